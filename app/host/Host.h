#pragma once

#include "app/host/AssistantBackends.h"
#include "app/host/Backends.h"
#include "app/host/HostRecord.h"
#include "app/host/HostWindow.h"
#include "app/host/UserFeedback.h"
#include "app/inspect/UiServices.h"
#include "app/ui/ApprovalPresenter.h"
#include "app/ui/recordings/RunBar.h"
#include "core/agent/Agent.h"
#include "core/guides/KeptSecrets.h"
#include "core/tools/BrowserTools.h"
#include "core/tools/Tools.h"
#include "recorder/RecorderTools.h"
#include "runs/host/RunTools.h"
#include "server/Frontends.h"

#include <QCoreApplication>
#include <QTimer>

namespace clawd {

// Everything that serves one desktop, wired together. Lives on the GUI thread.
class Host {
public:
    Host(HostRecord record, std::unique_ptr<Backends> backends, const ModelChoice& model = {});
    ~Host();

    // Listens, watches the Stop key on the served desktop and on the user's, and publishes the record. A host
    // that a client started does without a port that is taken, and ends five minutes after its last client.
    Status start(bool onDemand);

    const HostRecord& record() const { return m_record; }

    // Makes the window if there is none yet, and brings it to the front.
    MainWindow& showWindow() { return m_window.show(); }
    // For a host that was started for its window's sake: it ends with the window, or once its clients leave.
    void endWithWindow() { m_endsWithWindow = true; }
    // Replaces what `stop` does, which by default is to end the program.
    void setStopHandler(std::function<void()> end) { m_end = std::move(end); }
    // Told of `stop` at once, on the I/O thread, even if the GUI thread is blocked. Set it before `start`.
    void setStopListener(std::function<void()> listener) { m_stopListener = std::move(listener); }

    // Adds the reason why the host must end to its activity log.
    void logFailure(const Error& error) { m_log.add("error", error.sentence()); }

    UiServices uiServices();
    Status setPaused(bool paused, const QString& means);

private:
    Services services();
    bool servesOwnDesktop() const { return m_record.desktop.name == m_platform.ownDesktop().name; }
    QString privateName() const { return m_record.desktop.isPrivate ? m_record.name : QString(); }
    Status startStopKey(const DesktopAddress& desktop);
    Status watchStopKey(const DesktopAddress& desktop);
    Status startHttp(bool onDemand);
    void windowWasDismissed();
    void pauseByKey();
    void endIfIdle();

    Platform& m_platform = Platform::current();
    HostRecord m_record;
    const std::unique_ptr<Backends> m_backends;
    const std::shared_ptr<WindowCamera> m_camera = m_backends->desktop().makeCamera(); // For the window.
    const SettingsFile m_settings;
    Permission m_permission;
    ActivityLog m_log;
    Approvals m_approvals;
    ApprovalPresenter m_presenter;
    UserFeedback m_feedback{m_record, m_backends->desktop()};
    const Observer m_observer;
    ActivityFeed m_feed{m_observer};
    ElementIds m_ids;
    const Locator m_locator;
    Gate m_gate;
    DesktopSurface m_desktop;
    ToolRegistry m_registry;
    ToolRegistry m_commandLineTools;
    GuideStore m_guides;
    KeptSecrets m_keptSecrets{m_guides, m_backends->secrets()};

    const Backends::Browser m_browser = m_backends->makeBrowser(privateName());
    PageLocator m_pageLocator{m_browser.reader, m_ids};
    PageSurface m_pageSurface{m_pageLocator, m_browser.driver};
    const ToolServices m_toolServices;
    Recorder m_recorder;
    Replayer m_replayer;
    GuidedRunController m_guidedRuns;
    const RecorderServices m_recorderServices{m_toolServices, m_recorder, m_replayer, m_guidedRuns};
    RunTools m_runTools{m_recorderServices, m_settings, m_approvals};
    const ModelChoice m_modelFlags;
    const std::unique_ptr<LanguageModel> m_model;
    Agent m_agent;
    AssistantBackends m_assistant{{m_toolServices, m_agent, *m_model, m_feedback, m_settings,
                                   m_backends->secrets(), m_approvals, m_permission},
                                  m_backends->desktop().makeCamera(),
                                  m_modelFlags};
    std::atomic<bool> m_onDemand = false;
    std::atomic<bool> m_endsWithWindow = false;
    Dispatcher m_dispatcher;
    const Platform::SocketName m_socket = m_platform.reserveSocketName();
    Frontends m_frontends;
    QList<Subscription> m_stopKeys;
    QTimer m_idleCheck;
    Clock::time_point m_lastClient = Clock::now();
    KeyChord m_stopKey;
    RunMonitor m_runs{m_recorderServices, [this] { return setPaused(true, "with the bar's Stop button"); }};
    RunBar m_bar{m_runs, servesOwnDesktop()};
    std::function<void()> m_stopListener = [] {};
    std::function<void()> m_end = [] { QCoreApplication::exit(); };
    HostWindow m_window{*this, m_modelFlags, [this] { windowWasDismissed(); }};
};

} // namespace clawd
