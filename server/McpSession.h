#pragma once

#include "core/runtime/Dispatcher.h"

namespace clawd {

// One MCP client's conversation, a JSON-RPC message at a time. It speaks the stateless protocol of
// 2026-07-28 and the handshake of earlier versions. Runs on the I/O thread.
class McpSession {
public:
    // As Dispatcher::submit.
    using Submit = std::function<std::stop_source(Call, std::function<void(const ToolReply&)>)>;
    // Gets a message without its line end, on any thread.
    using Send = std::function<void(const QByteArray&)>;

    // With `groups`, only tools of those categories exist.
    McpSession(const ToolRegistry& registry, QStringList groups, Submit submit, Send send);
    // Cancels the calls that are still running.
    ~McpSession();

    void receive(const QByteArray& line);
    // Answers a message that could not be read.
    void refuse(const QString& reason) const;

    static constexpr qsizetype longestBatch = 100;

private:
    using Answer = std::function<void(const QJsonObject&)>;

    QJsonObject errorMessage(const QJsonValue& id, int code, const QString& message) const;
    void handleBatch(const QJsonArray& messages);
    void take(const QJsonObject& message, const Answer& answer);
    void request(const QJsonValue& id, const QString& method, const QJsonObject& params, const Answer& answer);
    QJsonObject initialize(const QJsonObject& params);
    QJsonArray listTools() const;
    bool offers(const ToolSpec& tool) const { return m_groups.isEmpty() || m_groups.contains(tool.category); }
    void callTool(const QJsonValue& id, const QJsonObject& params, const QJsonObject& envelope,
                  const Answer& answer);

    const ToolRegistry& m_registry;
    const QStringList m_groups;
    const Submit m_submit;
    const Send m_send;
    Caller m_caller;
    QString m_version; // The last that the client used; empty until then.
    struct Running {
        std::mutex mutex;
        QHash<QString, std::shared_ptr<std::stop_source>> byId;
    };
    const std::shared_ptr<Running> m_running = std::make_shared<Running>();
};

} // namespace clawd
