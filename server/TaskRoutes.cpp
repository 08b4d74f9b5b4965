#include "core/agent/Agent.h"
#include "core/runtime/ArgumentCheck.h"
#include "server/RestApi.h"

#include <QThreadPool>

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

// Logs are read on another thread, since this one must not wait for the disk.
RestApi::Answered RestApi::taskLogs(const Asked& asked) {
    QThreadPool::globalInstance()->start([log = m_services.agent.log(), respond = asked.exchange.respond] {
        respond(HttpResponse::json(log.summaries()));
    });
    return std::nullopt;
}

RestApi::Answered RestApi::currentTaskLog(const Asked& asked) {
    if (asked.request.path.split('/', Qt::SkipEmptyParts).last() != "current")
        return HttpResponse::error(404, "There is no such route; try /task-logs/current.");
    if (const auto state = m_services.agent.state())
        return HttpResponse::json(state->logLines());
    QThreadPool::globalInstance()->start([log = m_services.agent.log(), respond = asked.exchange.respond] {
        const QJsonArray lines = log.latest();
        respond(lines.isEmpty() ? HttpResponse::error(404, "No task has run yet.") : HttpResponse::json(lines));
    });
    return std::nullopt;
}

} // namespace clawd
