#include "app/host/Host.h"

#include "app/host/Diagnostics.h"
#include "app/host/ModelSetup.h"
#include "core/base/Files.h"
#include "core/base/Mailbox.h"
#include "core/base/Native.h"
#include "core/tools/PointingTools.h"
#include "recorder/OfferedFlows.h"
#include "server/HttpParser.h"
#include "server/Token.h"

#include <QCoreApplication>

namespace clawd {

namespace {

// A host that a client started stays this long after its last use, so that the next call is quick.
constexpr Millis onDemandIdleTimeout = 5min;
// Often enough to see a client that connects only briefly.
constexpr Millis idleCheckInterval = 1s;
// The Stop key starts to work this soon after the user has admitted us to the desktop.
constexpr Millis stopKeyRetryInterval = 2s;

ApprovalMode approvalModeNamed(const QString& name) {
    if (name == "api")
        return ApprovalMode::Api;
    return name == "dialog" ? ApprovalMode::Dialog : ApprovalMode::Tasks;
}

std::function<TaskTrace()> traceWith(Recorder& recorder) {
    return [end = recorder.trace()] {
        const Draft draft = end();
        TaskTrace trace{draft.app, draft.toFlow({}, {}, false), draft.texts, draft.passwords};
        // A flow has parameters for its choices too, and none for a text that has become a variable.
        trace.texts.removeIf(
            [&](QMap<QString, QString>::iterator text) { return !trace.recording.parameter(text.key()); });
        for (const Parameter& parameter : std::as_const(trace.recording.parameters))
            if (!trace.texts.contains(parameter.name) && parameter.type != ValueType::Boolean)
                trace.texts[parameter.name] = parameter.fallback;
        return trace;
    };
}

} // namespace

Host::Host(HostRecord record, std::unique_ptr<Backends> backends, const ModelChoice& model)
    : m_record(std::move(record)), m_backends(std::move(backends)), m_settings(dataPath("settings.json")),
      m_permission(m_record.name), m_log(dataPath("activity/" + m_record.name + ".jsonl")),
      m_presenter(m_approvals),
      m_observer(m_backends->readPorts(), [this] { return m_settings.load().valueOr({}).ocrLanguages; }),
      m_locator(m_observer, m_ids),
      m_gate(m_permission, m_settings, m_observer.readPorts().conventions, m_approvals),
      m_desktop(m_observer, m_ids, m_backends->actionPorts()),
      m_guides(dataPath("guides")), m_toolServices{m_observer,    m_ids,        m_locator, m_gate,
                                                   m_desktop,     m_dispatcher, m_guides,  m_browser.reader,
                                                   m_pageLocator, m_pageSurface},
      m_recorder(m_toolServices, m_backends->inputWatcher()), m_replayer(m_toolServices, m_keptSecrets),
      m_guidedRuns(m_toolServices, m_replayer, m_backends->inputWatcher(), m_feedback.board()),
      m_modelFlags(model), m_model(ModelSetup(m_settings, model).makeModel()),
      m_agent({m_toolServices, m_registry, *m_model, m_settings, m_approvals, m_permission,
               [this] { return traceWith(m_recorder); }},
              dataPath("task-logs")),
      m_dispatcher(m_registry, m_permission, m_gate, m_log), m_frontends(services()) {
    addDesktopTools(m_registry, m_toolServices);
    addPointingTools(m_registry, m_toolServices, m_feedback.board());
    m_feedback.outlineTyping(m_gate);
    m_replayer.onStepGeometry(std::bind_front(&UserFeedback::followReplay, &m_feedback));
    m_presenter.changed.add(&m_presenter, std::bind_front(&UserFeedback::followApproval, &m_feedback));
    m_bar.placed.add(&m_bar, std::bind_front(&UserFeedback::followBar, &m_feedback));
    m_bar.addRecordingButtons(uiServices());
    addRecorderTools(m_registry, m_recorderServices);
    m_registry.setChangingTools([this] { return offeredFlowTools(m_recorderServices, m_settings); });
    addCommandLineTools(m_commandLineTools, m_recorderServices);
    m_runTools.addTo(m_commandLineTools);
    addBrowserTools(m_registry, m_toolServices);
    m_agent.addTool(m_registry);
    m_dispatcher.reportTo(m_feed);
}

Host::~Host() {
    m_record.remove();
    // Running calls are stopped while their sockets are still open, so that their callers get a reply.
    m_dispatcher.drain();
}

Services Host::services() {
    return {m_registry,
            m_dispatcher,
            m_approvals,
            m_gate.lease(),
            m_permission,
            m_log,
            m_guides,
            m_agent,
            m_commandLineTools,
            approvalModeNamed(m_record.approvals),
            [this, mailbox = Mailbox(&m_presenter)] {
                m_stopListener();
                mailbox.post([this] { m_end(); });
            },
            [this] { m_onDemand = m_endsWithWindow = false; },
            [this, mailbox = Mailbox(&m_presenter)] { mailbox.post([this] { showWindow(); }); },
            [this] { m_recorder.stop(); }};
}

UiServices Host::uiServices() {
    const QString program = native::programBesideUs("clawdcursor");
    QStringList mcp{"mcp", "--compact"};
    if (m_record.desktop.isPrivate)
        mcp << "--desktop=" + m_record.name;
    return {.observer = m_observer,
            .probe = m_backends->desktop().probe(),
            .camera = *m_camera,
            .watcher = m_backends->inputWatcher(),
            .ids = m_ids,
            .registry = m_registry,
            .dispatcher = m_dispatcher,
            .feed = m_feed,
            .log = m_log,
            .approvals = m_approvals,
            .permission = m_permission,
            .settings = m_settings,
            .board = m_feedback.board(),
            .recorderServices = m_recorderServices,
            .runs = m_runs,
            .assistant = m_assistant.services(),
            .port = m_record.port,
            .privateName = privateName(),
            .onOwnDisplay = servesOwnDesktop(),
            .stopKey = m_stopKey,
            .program = program,
            .mcpLaunch = {program, mcp, m_platform.sessionVariables()},
            .canStartPrivateDesktop = bool(m_platform.canStartPrivateDesktop()),
            .clientCount = [this] { return m_frontends.localClientCount(); },
            .setPaused = [this](bool paused) { return setPaused(paused, "in the window"); },
            .diagnose = [this] { return diagnose(m_record, m_backends->desktop().admission()); },
            .admit = std::bind_front(&Platform::requestAdmission, &m_platform),
            .token = [](bool rotate) { return rotate ? token::rotate() : token::current(); },
            .watchKey = std::bind_front(&Platform::watchKey, &m_platform, m_platform.ownDesktop())};
}

void Host::windowWasDismissed() {
    if (!m_endsWithWindow)
        return;
    if (m_frontends.localClientCount() == 0)
        return QCoreApplication::exit();
    m_onDemand = true;
    m_idleCheck.start(idleCheckInterval);
}

Status Host::start(bool onDemand) {
    TRY_SET(const Settings settings, m_settings.load());
    m_stopKey = settings.stopKey;
    m_recorder.ignoreKey(m_stopKey);
    m_recorder.recoverDraft(m_record.name);
    m_keptSecrets.removeUnusedInBackground();
    if (!servesOwnDesktop())
        TRY(startStopKey(m_platform.ownDesktop()));
    TRY(startStopKey(m_record.desktop));
    // Qt applications join the accessibility bus only if it is there when they start.
    if (const Status trees = m_backends->readPorts().trees.available(); !trees)
        qWarning("%s", qPrintable(trees.error().sentence()));

    TRY(startHttp(onDemand));
    m_record.pid = QCoreApplication::applicationPid();
    m_record.socket = m_socket.name;
    TRY(m_frontends.serveLocal(m_record.socket));
    TRY(m_record.write());
    m_log.add("info", "The host started on " + m_record.address());

    m_onDemand = onDemand;
    m_idleCheck.callOnTimeout([this] { endIfIdle(); });
    if (onDemand)
        m_idleCheck.start(idleCheckInterval);
    return {};
}

Status Host::startStopKey(const DesktopAddress& desktop) {
    const Status watched = watchStopKey(desktop);
    if (watched)
        return {};
    // Nothing can act on a desktop that has not admitted us, and our window must open so that the user can fix
    // that.
    const bool isServed = desktop.name == m_record.desktop.name;
    if (!m_platform.needsAdmission(desktop) || (isServed && m_backends->desktop().admission()))
        return watched.error();
    qWarning("The Stop key does not work on all of %s. %s", qPrintable(desktop.name),
             qPrintable(watched.error().sentence()));
    // The nested desktop hears the key while one of its windows, such as ours, has the focus.
    if (const DesktopAddress nested = m_platform.nestedDesktopOf(desktop); nested.name != desktop.name)
        (void)watchStopKey(nested);
    return {};
}

Status Host::watchStopKey(const DesktopAddress& desktop) {
    auto watch = m_platform.watchKey(desktop, m_stopKey, [this] { pauseByKey(); }, {});
    if (!watch && desktop.name == m_record.desktop.name)
        QTimer::singleShot(stopKeyRetryInterval, &m_presenter,
                           [this, desktop] { (void)watchStopKey(desktop); });
    TRY_SET(m_stopKeys.emplace_back(), std::move(watch));
    return {};
}

Status Host::startHttp(bool onDemand) {
    if (const Status http = checkHttpIsBuiltIn(); !http) {
        qWarning("%s", qPrintable(http.error().sentence()));
        m_record.port = m_record.bridgePort = 0;
        return {};
    }
    auto port = m_frontends.serveRest(m_record.port);
    if (!port && onDemand)
        port = m_frontends.serveRest(0);
    TRY_SET(m_record.port, port);

    port = m_frontends.serveBridge(m_record.bridgePort, m_feedback.forBridge(m_observer));
    if (!port && !m_record.isBridgePortRequired) {
        qWarning("%s The bridge takes a free port.", qPrintable(port.error().message));
        port = m_frontends.serveBridge(0, m_feedback.forBridge(m_observer));
    }
    TRY_SET(m_record.bridgePort, port);
    return {};
}

Status Host::setPaused(bool paused, const QString& means) {
    // Stop ends a recording, and does no more than that unless a caller has acted in it.
    if (paused && !m_recorder.hasCallerActed() && m_recorder.stop())
        return {};
    const bool changes = m_permission.isPaused() != paused;
    Status saved = m_permission.setPaused(paused);
    if (paused) {
        m_dispatcher.stopAll();
        m_recorder.stop();
        m_feedback.clearCallersOutput();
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
    if (m_frontends.localClientCount() > 0 || m_window.isVisible() ||
        m_recorder.state().phase == Recorder::Phase::Recording)
        m_lastClient = Clock::now();
    if (m_onDemand && Clock::now() - m_lastClient > onDemandIdleTimeout &&
        m_dispatcher.idleTime() > onDemandIdleTimeout)
        QCoreApplication::exit();
}

} // namespace clawd
