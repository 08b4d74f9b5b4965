#include "core/agent/Agent.h"
#include "core/runtime/ArgumentCheck.h"
#include "server/RestApi.h"

namespace clawd {

RestApi::Answered RestApi::task(const Asked& asked) {
    // Only the literal true counts, as its clients expect.
    const bool returnPartial = asked.body["returnPartial"] == true;
    const auto accepted = m_services.submitTask(asked.body["task"], returnPartial, {"rest", "REST client"});
    if (accepted)
        return HttpResponse::json(*accepted);
    QJsonObject json{{"error", accepted.error().sentence()}, {"code", wireName(accepted.error().code)}};
    if (accepted.error().code == ErrorCode::Busy)
        json["state"] = m_services.status(true);
    return HttpResponse::json(json, json.contains("state") ? 409 : 400);
}

RestApi::Answered RestApi::taskLogs(const Asked& /*asked*/) {
    return HttpResponse::json(m_services.agent.log().summaries());
}

RestApi::Answered RestApi::currentTaskLog(const Asked& asked) {
    const auto state = m_services.agent.state();
    if (asked.request.path.split('/', Qt::SkipEmptyParts).last() != "current")
        return HttpResponse::error(404, "There is no such route; try /task-logs/current.");
    const QJsonArray lines = state ? state->logLines() : m_services.agent.log().latest();
    return state || !lines.isEmpty() ? HttpResponse::json(lines)
                                     : HttpResponse::error(404, "No task has run yet.");
}

} // namespace clawd
