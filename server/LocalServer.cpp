#include "server/LocalServer.h"

#include "core/base/Files.h"
#include "core/base/Mailbox.h"
#include "server/McpSession.h"

#include <QLocalSocket>

namespace clawd {
namespace {

class LocalClient : public QObject {
public:
    LocalClient(const Services& services, std::atomic<int>& count, QLocalSocket* socket, QObject* parent)
        : QObject(parent), m_services(services), m_count(count), m_socket(socket) {
        ++m_count;
        socket->setParent(this);
        m_send = [socket, mailbox = Mailbox(this)](const QJsonObject& message) {
            mailbox.post([socket, line = compactJson(message) + '\n'] {
                // A client that asks without reading would fill our memory.
                if (socket->bytesToWrite() > 8 * LocalServer::longestLine)
                    return socket->abort();
                socket->write(line);
                socket->flush();
            });
        };
        connect(socket, &QIODevice::readyRead, this, [this] { readLines(); });
        connect(socket, &QLocalSocket::disconnected, this, &QObject::deleteLater);
    }

    ~LocalClient() override {
        m_call.request_stop();
        --m_count;
    }

private:
    void readLines() {
        while (m_socket->bytesAvailable() > 0) {
            m_line += m_socket->readLine();
            const bool complete = m_line.endsWith('\n');
            if (m_line.size() > LocalServer::longestLine && !std::exchange(m_skipping, true))
                m_send(McpSession::errorMessage({}, -32600, "The message is larger than 8 MiB."));
            if (complete && !m_skipping)
                m_mcp ? m_mcp->receive(m_line) : obey(parseJsonObject(m_line, {}).valueOr({}));
            if (complete || m_skipping)
                m_line.clear();
            m_skipping &= !complete;
        }
    }

    void obey(const QJsonObject& message) {
        const QString command = message["command"].toString();
        if (command == "mcp")
            return beginMcp(message["groups"].toVariant().toStringList());
        if (command == "call") {
            const QString tool = message["tool"].toString();
            Call call{{"call", "clawdcursor " + message["as"].toString("call")},
                      tool,
                      message["arguments"].toObject(),
                      [send = m_send](const QString& text) {
                          send({{"progress", text}});
                      }};
            if (const auto own = m_services.personal.find(tool); own && message.contains("as"))
                call.unlisted = **own;
            m_call = m_services.dispatcher.submit(
                call, [send = m_send, tool](const ToolReply& reply) { send(reply.toJson(tool)); });
            return;
        }
        if (command == "task") {
            const auto accepted = m_services.submitTask(message["task"], message["returnPartial"].toBool(),
                                                        {"call", "clawdcursor task"});
            return m_send(accepted.valueOr({{"refused", accepted ? "" : accepted.error().sentence()}}));
        }
        if (command == "answer") {
            const bool taken = m_services.approvals.answer(
                message["id"].toString(), message["approved"].toBool() ? Answer::Once : Answer::Deny,
                "clawdcursor approve");
            return m_send({{"taken", taken}});
        }
        if (command == "paused") {
            m_services.endRecording();
            m_services.dispatcher.stopAll();
        }
        if (command == "paused" || command == "resumed")
            m_services.log.add("warn", QString("The user %1 actions from the command line").arg(command));
        if (command == "stay")
            m_services.keepRunning();
        if (command == "show")
            m_services.showWindow();
        m_send(m_services.status(true));
        if (command == "stop")
            m_services.shutDown();
    }

    void beginMcp(const QStringList& groups) {
        const QStringList known = m_services.registry.categories();
        for (const QString& group : groups)
            if (!known.contains(group))
                return m_send(
                    {{"error",
                      QString("There is no group \"%1\". The groups are: %2.").arg(group, known.join(", "))}});
        m_mcp = std::make_unique<McpSession>(m_services, groups, m_send);
        m_send({{"ready", true}});
    }

    const Services& m_services;
    std::atomic<int>& m_count;
    QLocalSocket* m_socket;
    std::function<void(const QJsonObject&)> m_send;
    QByteArray m_line;
    bool m_skipping = false;
    std::unique_ptr<McpSession> m_mcp;
    std::stop_source m_call;
};

} // namespace

LocalServer::LocalServer(const Services& services, std::atomic<int>& clientCount, QObject* parent)
    : QLocalServer(parent) {
    connect(this, &QLocalServer::newConnection, this, [this, &services, &clientCount] {
        while (QLocalSocket* socket = nextPendingConnection())
            new LocalClient(services, clientCount, socket, this);
    });
}

Status LocalServer::open(const QString& path) {
    setSocketOptions(UserAccessOption);
    if (!listen(path))
        return Error{ErrorCode::Unsupported, QString("Cannot listen on %1: %2.").arg(path, errorString())};
    return {};
}

} // namespace clawd
