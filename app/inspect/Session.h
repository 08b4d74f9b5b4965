#pragma once

#include "app/inspect/ActivityModel.h"
#include "app/inspect/HostState.h"
#include "app/inspect/Inspector.h"
#include "app/inspect/assistant/PushToTalk.h"
#include "app/inspect/recordings/GuideCatalog.h"
#include "app/inspect/recordings/RecordingEditor.h"
#include "app/inspect/runs/OpenRun.h"

namespace clawd {

enum class MainView { Jobs, Runs, Inspect };

// The state that the window's panes share. It outlives them, and lives on the GUI thread.
struct Session {
    explicit Session(UiServices hostUiServices);
    ~Session();

    const UiServices uiServices;
    Inspection inspection;
    Inspector inspector{uiServices, inspection};
    HostState host{uiServices};
    ActivityModel activity;
    GuideCatalog library{uiServices.recorderServices.tools.guides};
    RecordingEditor editor{uiServices};
    RunHistory history{uiServices};
    OpenRun openRun{uiServices.recorderServices.tools.guides, library, history};
    Conversation conversation{uiServices};
    PushToTalk talk{uiServices, conversation};
    Notifier<MainView> viewWanted;
    Notifier<QString, QString> handlerWanted; // For that guide's job of that name.
    Notifier<QString, QString> lessonWanted;  // Likewise, for Show me.
    Notifier<> actionBegan;
    Notifier<> activityChanged;
    Notifier<QString> settingsWanted; // With the name of a page.
};

} // namespace clawd
