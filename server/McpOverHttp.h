#pragma once

#include "server/HttpServer.h"
#include "server/McpSession.h"
#include "server/Services.h"

namespace clawd {

// MCP's Streamable HTTP transport. A client that begins with `initialize` gets a session, and any other request
// stands alone. Runs on the I/O thread.
class McpOverHttp {
public:
    explicit McpOverHttp(const Services& services) : m_services(services) {}

    void handle(const HttpRequest& request, const QJsonObject& message, const HttpExchange& exchange);

    // Beyond these, the one that was used longest ago ends.
    static constexpr int mostSessions = 64;

private:
    Result<std::shared_ptr<McpSession>> newSession(const HttpRequest& request, const QString& callerId) const;

    const Services& m_services;
    QCache<QByteArray, std::shared_ptr<McpSession>> m_sessions{mostSessions};
};

} // namespace clawd
