#include "app/host/Host.h"

#include "app/host/Checkup.h"
#include "app/host/ModelSetup.h"
#include "core/base/Files.h"
#include "core/base/Mailbox.h"
#include "core/tools/PointingTools.h"
#include "server/Token.h"

#include <QCoreApplication>

namespace clawd {

namespace {

std::function<Trail()> traceWith(Recorder& recorder) {
    return [end = recorder.trace()] {
        const Draft draft = end();
        return Trail{draft.app, draft.sealed({}, {}).valueOr({}), draft.texts, draft.passwords};
    };
}

} // namespace

Host::Host(HostRecord record, std::unique_ptr<Backends> backends, const ModelWish& model)
    : m_record(std::move(record)), m_backends(std::move(backends)), m_settings(dataPath("settings.json")),
      m_permission(m_record.name), m_log(dataPath("activity/" + m_record.name + ".jsonl")),
      m_presenter(m_approvals),
      m_observer(m_backends->readPorts(), [this] { return m_settings.load().valueOr({}).ocrLanguages; }),
      m_locator(m_observer, m_ids),
      m_gate(m_permission, m_settings, m_observer.readPorts().conventions, m_approvals),
      m_desktop(m_observer, m_backends->actionPorts()),
      m_guides(dataPath("guides")), m_toolServices{m_observer,    m_ids,        m_locator, m_gate,
                                                   m_desktop,     m_dispatcher, m_guides,  m_browser.reader,
                                                   m_pageLocator, m_pageSurface},
      m_recorder(m_toolServices, m_backends->inputWatcher()), m_replayer(m_toolServices, m_backends->secrets()),
      m_guidedRuns(m_toolServices, m_replayer, m_backends->inputWatcher(), m_showing.board()),
      m_modelFlags(model), m_model(ModelSetup(m_settings, model).makeModel()),
      m_agent({m_toolServices, m_registry, *m_model, m_settings, m_approvals, m_permission,
               [this] { return traceWith(m_recorder); }},
              dataPath("task-logs")),
      m_dispatcher(m_registry, m_permission, m_gate, m_log), m_frontends(services()) {
    addDesktopTools(m_registry, m_toolServices);
    addPointingTools(m_registry, m_toolServices, m_showing.board());
    m_showing.preview(m_gate);
    m_replayer.onAim(std::bind_front(&Showing::followReplay, &m_showing));
    m_presenter.changed.add(&m_presenter, std::bind_front(&Showing::followApproval, &m_showing));
    m_bar.placed.add(&m_bar, std::bind_front(&Showing::followBar, &m_showing));
    addRecorderTools(m_registry, m_recorderServices);
    addPersonalCommands(m_personal, m_recorderServices);
    addBrowserTools(m_registry, m_toolServices);
    m_agent.addTool(m_registry);
    m_dispatcher.reportTo(m_feed);
}

Host::~Host() {
    m_record.remove();
    // Callers learn that they were stopped, while there is still a socket to tell them by.
    m_dispatcher.drain();
}

Services Host::services() {
    const ApprovalMode mode = m_record.approvals == "api"      ? ApprovalMode::Api
                              : m_record.approvals == "dialog" ? ApprovalMode::Dialog
                                                               : ApprovalMode::Tasks;
    return {m_registry,
            m_dispatcher,
            m_approvals,
            m_gate.lease(),
            m_permission,
            m_log,
            m_guides,
            m_agent,
            m_personal,
            mode,
            [this, mailbox = Mailbox(&m_presenter)] { mailbox.post([this] { m_end(); }); },
            [this] { m_onDemand = m_endsWithWindow = false; },
            [this, mailbox = Mailbox(&m_presenter)] { mailbox.post([this] { showWindow(); }); },
            [this] { m_recorder.stop(); }};
}

UiServices Host::uiServices() {
    const QString ownDisplay = Backends::ownDisplay();
    return {.observer = m_observer,
            .probe = m_backends->probe(),
            .camera = m_backends->camera(),
            .watcher = m_backends->inputWatcher(),
            .ids = m_ids,
            .registry = m_registry,
            .dispatcher = m_dispatcher,
            .feed = m_feed,
            .log = m_log,
            .approvals = m_approvals,
            .permission = m_permission,
            .settings = m_settings,
            .board = m_showing.board(),
            .recorderServices = m_recorderServices,
            .runs = m_runs,
            .assistant = m_assisting.kit(),
            .port = m_record.port,
            .privateName = m_record.virtualSize.isEmpty() ? QString() : m_record.name,
            .onOwnDisplay = ownDisplay == m_record.display,
            .stopKey = m_stopKey,
            .clientCount = [this] { return m_frontends.localClientCount(); },
            .setPaused = [this](bool paused) { return setPaused(paused, "in the window"); },
            .checkUp = [this] { return checkUp(m_record, m_backends->system().admission()); },
            .admit = Backends::admitSelf,
            .token = [](bool rotate) { return rotate ? token::rotate() : token::current(); },
            .watchKey = std::bind_front(&Backends::watchKey, ownDisplay)};
}

void Host::windowWasDismissed() {
    if (!m_endsWithWindow)
        return;
    if (m_frontends.localClientCount() == 0)
        return QCoreApplication::exit();
    m_onDemand = true;
    m_idleCheck.start(1s);
}

Status Host::start(const QStringList& displays, bool onDemand) {
    TRY_SET(const Settings settings, m_settings.load());
    m_stopKey = settings.stopKey;
    m_recorder.ignoreKey(m_stopKey);
    for (const QString& display : displays) {
        const Status watched = watchStopKey(display);
        if (watched)
            continue;
        // Until a compositor lets us in nothing can act there, and the window must open to mend that.
        if (!Backends::isWayland(display) || (display == m_record.display && m_backends->system().admission()))
            return watched.error();
        qWarning("The Stop key does not work on all of %s. %s", qPrintable(display),
                 qPrintable(watched.error().sentence()));
        // XWayland hears it while one of its windows has the focus, such as ours.
        (void)watchStopKey(qEnvironmentVariable("DISPLAY"));
    }
    // Qt applications join the accessibility bus only if it is there when they start.
    if (const Status trees = m_backends->readPorts().trees.available(); !trees)
        qWarning("%s", qPrintable(trees.error().sentence()));

    auto port = m_frontends.serveRest(m_record.port);
    if (!port && onDemand)
        port = m_frontends.serveRest(0);
    TRY_SET(m_record.port, port);
    TRY(startBridge());
    m_record.pid = QCoreApplication::applicationPid();
    // Not under HOME or TMPDIR, whose paths may be too long for a socket.
    m_record.socket = m_socketFolder.filePath("host");
    TRY(m_frontends.serveLocal(m_record.socket));
    TRY(m_record.write());
    m_log.add("info", "The host started on " + m_record.address());

    m_onDemand = onDemand;
    m_idleCheck.callOnTimeout([this] { endIfIdle(); });
    if (onDemand)
        m_idleCheck.start(1s);
    return {};
}

Status Host::watchStopKey(const QString& display) {
    auto watch = Backends::watchKey(display, m_stopKey, [this] { pauseByKey(); });
    if (!watch && display == m_record.display)
        QTimer::singleShot(2s, &m_presenter, [this, display] { (void)watchStopKey(display); });
    TRY_SET(m_stopKeys.emplace_back(), std::move(watch));
    return {};
}

Status Host::startBridge() {
    auto port = m_frontends.serveBridge(m_record.bridgePort, m_showing.forBridge(m_observer));
    if (!port && !m_record.needsThatBridgePort) {
        qWarning("%s The bridge takes a free port.", qPrintable(port.error().message));
        port = m_frontends.serveBridge(0, m_showing.forBridge(m_observer));
    }
    TRY_SET(m_record.bridgePort, port);
    return {};
}

Status Host::setPaused(bool paused, const QString& means) {
    // Stop ends a recording, and no more than that unless a caller is acting.
    if (paused && m_recorder.stop() && !m_gate.lease().isHeld())
        return {};
    const bool changes = m_permission.isPaused() != paused;
    Status saved = m_permission.setPaused(paused);
    if (paused) {
        m_dispatcher.stopAll();
        m_showing.quieten();
    }
    if (changes)
        m_log.add("warn", QString("The user %1 actions %2").arg(paused ? "paused" : "resumed", means));
    return saved;
}

void Host::pauseByKey() {
    const bool wasPaused = m_permission.isPaused();
    const Status saved = setPaused(true, "with the Stop key");
    if (wasPaused || !m_permission.isPaused())
        return;
    qWarning("Paused by the Stop key. `clawdcursor resume` allows actions again. %s",
             saved ? "" : qPrintable(saved.error().message));
}

void Host::endIfIdle() {
    constexpr Millis timeout = 5min;
    if (m_frontends.localClientCount() > 0 || m_window.isVisible() ||
        m_recorder.state().phase == Recorder::Phase::Recording)
        m_lastClient = Clock::now();
    if (m_onDemand && Clock::now() - m_lastClient > timeout && m_dispatcher.idleTime() > timeout)
        QCoreApplication::exit();
}

} // namespace clawd
