#include "server/LocalServer.h"

#include "core/base/Files.h"
#include "core/base/Mailbox.h"
#include "core/runtime/Manual.h"
#include "server/LineSplitter.h"
#include "server/McpSession.h"

#include <QLocalSocket>
#include <QTimer>

namespace clawd {
namespace {

constexpr Millis toolCheckInterval = 3s;

class LocalClient : public QObject {
public:
    LocalClient(const Services& services, std::atomic<int>& count, QLocalSocket* socket, QObject* parent)
        : QObject(parent), m_services(services), m_count(count), m_socket(socket) {
        ++m_count;
        socket->setParent(this);
        m_sendLine = [socket, mailbox = Mailbox(this)](const QByteArray& message) {
            mailbox.post([socket, line = QByteArray(message + '\n')] {
                // A client that asks without reading would fill our memory.
                if (socket->bytesToWrite() > 8 * LocalServer::longestLine)
                    return socket->abort();
                socket->write(line);
                socket->flush();
            });
        };
        m_send = [send = m_sendLine](const QJsonObject& message) { send(compactJson(message)); };
        connect(socket, &QIODevice::readyRead, this, [this] { readLines(); });
        connect(socket, &QLocalSocket::disconnected, this, &QObject::deleteLater);
    }

    ~LocalClient() override {
        m_call.request_stop();
        --m_count;
    }

private:
    void readLines() {
        const QString tooLong = "The message is larger than 8 MiB.";
        for (const std::optional<QByteArray>& line : m_lines.feed(m_socket->readAll())) {
            if (m_mcp && line)
                m_mcp->receive(*line, {m_sendLine});
            else if (m_mcp)
                m_sendLine(m_mcp->refusal(tooLong));
            else if (line)
                handleCommand(parseJsonObject(*line, {}).valueOr({}));
            else
                m_send({{"error", tooLong}});
        }
    }

    void handleCommand(const QJsonObject& message) {
        const QString command = message["command"].toString();
        if (command == "mcp")
            return beginMcp({.groups = message["groups"].toVariant().toStringList(),
                             .isCompact = message["compact"].toBool(),
                             .announcesChanges = true});
        if (command == "call") {
            const QString tool = message["tool"].toString();
            Call call{{"call", "clawdcursor " + message["as"].toString("call")},
                      tool,
                      message["arguments"].toObject(),
                      [send = m_send](const QString& text) {
                          send({{"progress", text}});
                      }};
            if (const auto own = m_services.personal.find(tool); own && message.contains("as"))
                call.unlisted = *own;
            m_call = m_services.dispatcher.submit(
                call, [send = m_send, tool](const ToolReply& reply) { send(reply.toJson(tool)); });
            return;
        }
        if (command == "task") {
            const auto accepted = m_services.submitTask(message["task"], message["returnPartial"].toBool(),
                                                        {"call", "clawdcursor task"});
            return m_send(accepted.valueOr({{"refused", accepted ? "" : accepted.error().sentence()}}));
        }
        if (command == "tools")
            return m_send({{"tools", schemasOf(m_services.registry)}});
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

    void beginMcp(const McpSession::Options& options) {
        if (const Status known = McpSession::checkGroups(m_services.registry, options.groups); !known)
            return m_send({{"error", known.error().message}});
        m_mcp = std::make_unique<McpSession>(m_services.registry, options,
                                             std::bind_front(&Dispatcher::submit, &m_services.dispatcher));
        // Another process may offer a flow, or change one.
        auto* check = new QTimer(this);
        check->callOnTimeout(this, [this] {
            if (const QByteArray notice = m_mcp->changeNotice(); !notice.isEmpty())
                m_sendLine(notice);
        });
        check->start(toolCheckInterval);
        m_send({{"ready", true}});
    }

    const Services& m_services;
    std::atomic<int>& m_count;
    QLocalSocket* m_socket;
    std::function<void(const QByteArray&)> m_sendLine;
    std::function<void(const QJsonObject&)> m_send;
    LineSplitter m_lines{LocalServer::longestLine};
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
