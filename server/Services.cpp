#include "server/Services.h"
#include "core/agent/Agent.h"
#include "core/runtime/ArgumentCheck.h"

#include <QJsonArray>

namespace clawd {

Result<QJsonObject> Services::submitTask(const QJsonValue& task, bool returnPartial,
                                         const Caller& caller) const {
    TRY_SET(
        const Arguments arguments,
        checkArguments({Agent::taskParam()}, {{"task", task.isString() ? task.toString().trimmed() : task}}));
    if (lease.isHeld() && !agent.isBusy())
        return Error{ErrorCode::Busy, "Another caller is acting.", "Try again shortly."};
    TRY(agent.start(arguments["task"].toString(), returnPartial, caller));
    return QJsonObject{{"accepted", true}, {"task", arguments["task"]}, {"returnPartial", returnPartial}};
}

QJsonObject Services::status(bool detailed) const {
    const QJsonObject task = agent.status(detailed);
    const auto pending = approvals.pending();
    const QString activity = lease.isHeld() ? "acting" : "idle";
    QJsonObject json{
        {"status", pending ? "waiting_confirm" : activity}, {"stepsCompleted", 0}, {"stepsTotal", 0}};
    for (const QString& key : task.keys())
        if (key != "status" || !pending)
            json[key] = task[key];
    if (detailed)
        json["paused"] = permission.isPaused();
    if (detailed && pending)
        json["pending"] = QJsonObject{{"id", pending->id},
                                      {"description", pending->description()},
                                      {"caller", pending->caller},
                                      {"reason", pending->reason},
                                      {"appliesTo", QJsonArray::fromStringList(pending->appliesTo)}};
    return json;
}

} // namespace clawd
