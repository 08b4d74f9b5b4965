#pragma once

#include "core/guides/GuideStore.h"
#include "core/runtime/Dispatcher.h"

namespace clawd {

class Agent;

// What POST /confirm may approve. It may always deny.
enum class ApprovalMode { Tasks, Api, Dialog };

// What the protocols need of the host. All of it is safe to use from the I/O thread, and none of it waits.
struct Services {
    const ToolRegistry& registry;
    Dispatcher& dispatcher;
    Approvals& approvals;
    const Lease& lease;
    const Permission& permission;
    ActivityLog& log;
    const GuideStore& guides;
    Agent& agent;
    // What the command line may ask for besides the tools. Of these, other clients reach only `step`.
    const ToolRegistry& personal;
    ApprovalMode approvalMode;
    std::function<void()> shutDown;
    // A host that was started on demand is asked to stay.
    std::function<void()> keepRunning;
    // A second launch asks for the window.
    std::function<void()> showWindow = [] {};
    // Called on a pause, which must end any watching of the keyboard.
    std::function<void()> endRecording = [] {};

    // `detailed` adds the pending approval, which may hold text from the screen.
    QJsonObject status(bool detailed) const;
    // Gives the reply of POST /task.
    Result<QJsonObject> submitTask(const QJsonValue& task, bool returnPartial, const Caller& caller) const;
};

} // namespace clawd
