#pragma once

#include "app/inspect/McpClients.h"
#include "app/inspect/assistant/AssistantServices.h"
#include "app/inspect/recordings/RunMonitor.h"
#include "core/locate/ElementIds.h"
#include "core/model/Finding.h"
#include "core/ports/reading/InputWatcher.h"
#include "core/ports/reading/TreeProbe.h"
#include "core/ports/reading/WindowCamera.h"
#include "core/ports/showing/MarkBoard.h"
#include "core/runtime/ActivityFeed.h"
#include "core/runtime/Dispatcher.h"

namespace clawd {

// What the window needs of its host, which outlives it. It holds no action ports, and acts only through the
// dispatcher.
struct UiServices {
    const Observer& observer;
    TreeProbe& probe;
    WindowCamera& camera;
    InputWatcher& watcher;
    ElementIds& ids;
    const ToolRegistry& registry;
    Dispatcher& dispatcher;
    ActivityFeed& feed;
    const ActivityLog& log;
    const Approvals& approvals;
    const Permission& permission;
    const SettingsFile& settings;
    MarkBoard& board;
    const RecorderServices& recorderServices;
    RunMonitor& runs;
    const AssistantServices& assistant;

    int port = 0;
    QString privateName;      // Empty on a real desktop.
    bool onOwnDisplay = true; // The window is on the desktop that it inspects.
    bool isWatched = false;   // Computer Use chose this private desktop.
    KeyChord stopKey;
    QString program; // For the commands that the window starts.
    McpLaunch mcpLaunch;
    bool canStartPrivateDesktop = false;

    std::function<int()> clientCount;
    // These may wait, so they are for workers.
    std::function<Status(bool)> setPaused;
    std::function<QList<Finding>()> diagnose;
    std::function<Status()> admit; // As `doctor --fix`.
    std::function<Result<QByteArray>(bool rotate)> token;
    std::function<Result<Subscription>(const KeyChord&, std::function<void()> pressed,
                                       std::function<void()> released)>
        watchKey;
};

} // namespace clawd
