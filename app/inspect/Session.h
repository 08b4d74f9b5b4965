#pragma once

#include "app/inspect/ActivityModel.h"
#include "app/inspect/HostState.h"
#include "app/inspect/Inspector.h"
#include "app/inspect/assistant/PushToTalk.h"
#include "app/inspect/recordings/Editor.h"
#include "app/inspect/recordings/Library.h"

namespace clawd {

// The state that the window's panes share. It outlives them, and lives on the GUI thread.
struct Session {
    explicit Session(Desk hostDesk);
    ~Session();

    const Desk desk;
    Inspection inspection;
    Inspector inspector{desk, inspection};
    HostState host{desk};
    ActivityModel activity;
    Library library{desk.studio.bench.guides};
    Editor editor{desk};
    Conversation conversation{desk};
    PushToTalk talk{desk, conversation};
    Notifier<> actionBegan;
    Notifier<> activityChanged;
    Notifier<QString> settingsWanted; // With the name of a page.
};

} // namespace clawd
