#pragma once

#include "server/Services.h"

namespace clawd {

// One MCP client's conversation, a JSON-RPC message at a time. It speaks the stateless protocol of
// 2026-07-28 and the handshake of earlier versions. Runs on the I/O thread.
class McpSession {
public:
    // `send` may be called from any thread. With `groups`, only tools of those categories exist.
    McpSession(const Services& services, QStringList groups, std::function<void(const QJsonObject&)> send);
    // Cancels the calls that are still running.
    ~McpSession();

    void receive(const QByteArray& line);

    static QJsonObject errorMessage(const QJsonValue& id, int code, const QString& message);

private:
    void request(const QJsonValue& id, const QString& method, const QJsonObject& params);
    QJsonObject initialize(const QJsonObject& params);
    QJsonArray listTools() const;
    bool offers(const ToolSpec& tool) const { return m_groups.isEmpty() || m_groups.contains(tool.category); }
    void callTool(const QJsonValue& id, const QJsonObject& params, const QJsonObject& envelope);

    const Services& m_services;
    const QStringList m_groups;
    const std::function<void(const QJsonObject&)> m_send;
    Caller m_caller;
    struct Running {
        std::mutex mutex;
        QHash<QString, std::stop_source> byId;
    };
    const std::shared_ptr<Running> m_running = std::make_shared<Running>();
};

} // namespace clawd
