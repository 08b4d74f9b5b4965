#include "app/cli/HostClient.h"
#include "app/cli/McpConfig.h"
#include "app/cli/Terminal.h"
#include "core/ports/platform/Platform.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTimer>

namespace clawd {
namespace {

// Once the client has closed our input: the time for an answer to a malformed line, which has no id to wait
// for, and the time for open requests, after which they are cancelled.
constexpr Millis graceWhenAnswered = 100ms;
constexpr Millis graceForOpenRequests = 1500ms;

// Tells when every request that went in has been answered, so that `echo request | clawdcursor mcp` works.
class OpenRequests {
public:
    void sent(const QByteArray& bytes) {
        for (const QJsonObject& message : completeMessages(m_sent, bytes)) {
            if (message.contains("method") && message.contains("id"))
                m_ids << message["id"];
            else if (message["method"] == "notifications/cancelled")
                m_ids.removeAll(message["params"]["requestId"]);
        }
    }
    void received(const QByteArray& bytes) {
        for (const QJsonObject& message : completeMessages(m_received, bytes))
            m_ids.removeOne(message["id"]);
    }
    bool isEmpty() const { return m_ids.isEmpty(); }

private:
    static QList<QJsonObject> completeMessages(QByteArray& partial, const QByteArray& more) {
        partial += more;
        if (!more.contains('\n'))
            return {};
        QByteArrayList lines = partial.split('\n');
        partial = lines.takeLast();
        QList<QJsonObject> messages;
        for (const QByteArray& line : lines) {
            const QJsonDocument json = QJsonDocument::fromJson(line);
            for (const QJsonValue message : json.isArray() ? json.array() : QJsonArray{json.object()})
                messages << message.toObject();
        }
        return messages;
    }

    QByteArray m_sent;
    QByteArray m_received;
    QList<QJsonValue> m_ids;
};

} // namespace

Result<int> runMcp(const Invocation& invocation) {
    if (invocation.flags.isSet("print-config"))
        return printMcpConfig(invocation.flags);
    QJsonArray groups;
    for (const QString& group : invocation.flags.value("groups").split(',', Qt::SkipEmptyParts))
        groups << group.trimmed().toLower();
    TRY_SET(const HostRecord host, ensureHost(invocation.desktop(), invocation.flags.value("virtual")));
    HostClient client;
    TRY(client.ask(host,
                   {{"command", "mcp"}, {"groups", groups}, {"compact", invocation.flags.isSet("compact")}}));

    QLocalSocket& socket = client.socket();
    QFile output;
    if (!output.open(stdout, QIODevice::WriteOnly | QIODevice::Unbuffered))
        return Error{ErrorCode::Unsupported, "Standard output is closed."};
    OpenRequests open;
    bool inputEnded = false;
    QObject relay;
    Platform::current().terminal().onInput(&relay, [&](const QByteArray& received) {
        // A client leaves by closing our input. Its last line may lack a line end.
        inputEnded = received.isEmpty();
        const QByteArray bytes = inputEnded ? QByteArray("\n") : received;
        open.sent(bytes);
        socket.write(bytes);
        if (inputEnded)
            QTimer::singleShot(open.isEmpty() ? graceWhenAnswered : graceForOpenRequests, &relay,
                               [] { QCoreApplication::exit(); });
    });
    QObject::connect(&socket, &QIODevice::readyRead, &relay, [&] {
        const QByteArray bytes = socket.readAll();
        open.received(bytes);
        if (output.write(bytes) < 0 || !output.flush() || (inputEnded && open.isEmpty()))
            QCoreApplication::exit();
    });
    QObject::connect(&socket, &QLocalSocket::disconnected, &relay, [] { QCoreApplication::exit(1); });
    if (QCoreApplication::exec() != 0)
        return Error{ErrorCode::Stopped, QString("The host %1 has ended.").arg(host.name)};
    return 0;
}

} // namespace clawd
