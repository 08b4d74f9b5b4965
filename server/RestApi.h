#pragma once

#include "runs/RunProcesses.h"
#include "server/HttpServer.h"
#include "server/McpOverHttp.h"

namespace clawd {

// The REST routes, and who may use them. Runs on the I/O thread.
class RestApi {
public:
    explicit RestApi(const Services& services) : m_services(services) {}

    void handle(const HttpRequest& request, HttpExchange exchange);

private:
    // An empty result means that a job will answer.
    using MaybeResponse = std::optional<HttpResponse>;
    struct RouteCall {
        const HttpRequest& request;
        QJsonObject body;
        bool hasToken;
        const HttpExchange& exchange;
    };
    MaybeResponse route(const HttpRequest& request, const HttpExchange& exchange);
    MaybeResponse submit(const RouteCall& routed, const QString& tool, const QJsonObject& arguments,
                         const std::function<HttpResponse(const ToolReply&)>& present);

    MaybeResponse health(const RouteCall& routed);
    MaybeResponse tools(const RouteCall& routed);
    MaybeResponse docs(const RouteCall& routed);
    MaybeResponse openApi(const RouteCall& routed);
    MaybeResponse status(const RouteCall& routed);
    MaybeResponse execute(const RouteCall& routed);
    MaybeResponse mcp(const RouteCall& routed);
    MaybeResponse confirm(const RouteCall& routed);
    MaybeResponse abort(const RouteCall& routed);
    MaybeResponse stop(const RouteCall& routed);
    MaybeResponse logs(const RouteCall& routed);
    MaybeResponse screenshot(const RouteCall& routed);
    MaybeResponse action(const RouteCall& routed);
    MaybeResponse step(const RouteCall& routed);
    MaybeResponse learn(const RouteCall& routed);
    MaybeResponse task(const RouteCall& routed);
    MaybeResponse taskLogs(const RouteCall& routed);
    MaybeResponse currentTaskLog(const RouteCall& routed);

    MaybeResponse run(const RouteCall& routed);
    MaybeResponse test(const RouteCall& routed);
    MaybeResponse runs(const RouteCall& routed);
    MaybeResponse stopRun(const RouteCall& routed);
    MaybeResponse startRun(const QString& command, Result<Arguments> arguments, const QString& operandKey);

    const Services& m_services;
    McpOverHttp m_mcp{m_services};
    RunProcesses m_runs;
    QString m_shownApproval;
};

} // namespace clawd
