#pragma once

#include "server/HttpServer.h"
#include "server/Services.h"

namespace clawd {

// The REST routes, and who may use them. Runs on the I/O thread.
class RestApi {
public:
    explicit RestApi(const Services& services) : m_services(services) {}

    void handle(const HttpRequest& request, HttpExchange exchange);

private:
    // An empty result means that a job will answer.
    using Answered = std::optional<HttpResponse>;
    struct Asked {
        const HttpRequest& request;
        QJsonObject body;
        bool hasToken;
        const HttpExchange& exchange;
    };
    Answered route(const HttpRequest& request, const HttpExchange& exchange);
    Answered submit(const Asked& asked, const QString& tool, const QJsonObject& arguments,
                    const std::function<HttpResponse(const ToolReply&)>& present);

    Answered health(const Asked& asked);
    Answered tools(const Asked& asked);
    Answered docs(const Asked& asked);
    Answered openApi(const Asked& asked);
    Answered status(const Asked& asked);
    Answered execute(const Asked& asked);
    Answered confirm(const Asked& asked);
    Answered abort(const Asked& asked);
    Answered stop(const Asked& asked);
    Answered logs(const Asked& asked);
    Answered screenshot(const Asked& asked);
    Answered action(const Asked& asked);
    Answered learn(const Asked& asked);
    Answered task(const Asked& asked);
    Answered taskLogs(const Asked& asked);
    Answered currentTaskLog(const Asked& asked);

    const Services& m_services;
    QString m_shownApproval;
};

} // namespace clawd
