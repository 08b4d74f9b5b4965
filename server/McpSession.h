#pragma once

#include "core/runtime/Dispatcher.h"

namespace clawd {

// One MCP client's conversation, a JSON-RPC message at a time. It speaks the stateless protocol of
// 2026-07-28 and the handshake of earlier versions. Runs on the I/O thread.
class McpSession {
public:
    // As Dispatcher::submit.
    using Submit = std::function<std::stop_source(Call, std::function<void(const ToolReply&)>)>;
    // Where what belongs to one message goes.
    struct Channel {
        // Gets a message without its line end, on any thread. Its last copy ends when nothing more will come.
        std::function<void(const QByteArray&)> send;
        // Gets the means to stop a call, before `receive` returns.
        std::function<void(const std::stop_source&)> started = [](const std::stop_source&) {};
    };
    struct Options {
        QStringList groups; // If there are any, only tools of those categories exist.
        bool isCompact = false;
        bool isStructured = false;     // Each result also has the reply as JSON.
        bool announcesChanges = false; // Its owner sends `changeNotice`.
        QString callerId;              // Empty for one of its own.
    };

    static Status checkGroups(const ToolRegistry& registry, const QStringList& groups);
    McpSession(const ToolRegistry& registry, Options options, Submit submit);
    // Cancels the calls that are still running.
    ~McpSession();

    void receive(const QByteArray& line, const Channel& channel);
    // The answer to a message that could not be read.
    QByteArray refusal(const QString& reason) const;
    // Empty unless the tools have changed since the client listed them, and its protocol has such a notice.
    QByteArray changeNotice();

    static constexpr qsizetype longestBatch = 100;

    static constexpr int parseError = -32700;
    static constexpr int invalidRequest = -32600;
    static constexpr int methodNotFound = -32601;
    static constexpr int invalidParams = -32602;
    static constexpr int unsupportedVersion = -32022;

private:
    using Answer = std::function<void(const QJsonObject&)>;

    QJsonObject errorMessage(const QJsonValue& id, int code, const QString& message) const;
    void handleBatch(const QJsonArray& messages, const Channel& channel);
    void take(const QJsonObject& message, const Answer& answer, const Channel& channel);
    void request(const QJsonValue& id, const QString& method, const QJsonObject& params, const Answer& answer,
                 const Channel& channel);
    QJsonObject initialize(const QJsonObject& params);
    QJsonArray listTools() const;
    bool offers(const ToolSpec& tool) const {
        return m_options.groups.isEmpty() || m_options.groups.contains(tool.category);
    }
    void callTool(const QJsonValue& id, const QJsonObject& params, const QJsonObject& envelope,
                  const Answer& answer, const Channel& channel);

    const ToolRegistry& m_registry;
    const Options m_options;
    const Submit m_submit;
    Caller m_caller;
    QString m_version; // The last that the client used; empty until then.
    QJsonArray m_listed;
    struct Running {
        std::mutex mutex;
        QHash<QString, std::shared_ptr<std::stop_source>> byId;
    };
    const std::shared_ptr<Running> m_running = std::make_shared<Running>();
};

} // namespace clawd
