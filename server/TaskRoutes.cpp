#include "core/agent/Agent.h"
#include "core/runtime/ArgumentCheck.h"
#include "server/RestApi.h"

#include <QThreadPool>

namespace clawd {

RestApi::MaybeResponse RestApi::task(const RouteCall& routed) {
    // Only the literal true counts, as its clients expect.
    const bool returnPartial = routed.body["returnPartial"] == true;
    const auto accepted = m_services.submitTask(routed.body["task"], returnPartial, {"rest", "REST client"});
    if (accepted)
        return HttpResponse::json(*accepted);
    QJsonObject json{{"error", accepted.error().sentence()}, {"code", wireName(accepted.error().code)}};
    if (accepted.error().code == ErrorCode::Busy)
        json["state"] = m_services.status(true);
    return HttpResponse::json(json, json.contains("state") ? 409 : 400);
}

// Logs are read on another thread, since this one must not wait for the disk.
RestApi::MaybeResponse RestApi::taskLogs(const RouteCall& routed) {
    QThreadPool::globalInstance()->start([log = m_services.agent.log(), respond = routed.exchange.respond] {
        respond(HttpResponse::json(log.summaries()));
    });
    return std::nullopt;
}

RestApi::MaybeResponse RestApi::currentTaskLog(const RouteCall& routed) {
    if (routed.request.path.split('/', Qt::SkipEmptyParts).last() != "current")
        return HttpResponse::error(404, "There is no such route; try /task-logs/current.");
    if (const auto state = m_services.agent.state())
        return HttpResponse::json(state->logLines());
    QThreadPool::globalInstance()->start([log = m_services.agent.log(), respond = routed.exchange.respond] {
        const QJsonArray lines = log.latest();
        respond(lines.isEmpty() ? HttpResponse::error(404, "No task has run yet.") : HttpResponse::json(lines));
    });
    return std::nullopt;
}

} // namespace clawd
