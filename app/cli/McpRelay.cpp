#include "app/cli/HostClient.h"
#include "app/cli/McpConfig.h"
#include "app/cli/Terminal.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSocketNotifier>
#include <QTimer>

#include <unistd.h>

namespace clawd {
namespace {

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
    TRY(client.ask(host, {{"command", "mcp"}, {"groups", groups}}));

    QLocalSocket& socket = client.socket();
    QFile output;
    output.open(STDOUT_FILENO, QIODevice::WriteOnly | QIODevice::Unbuffered);
    OpenRequests open;
    QSocketNotifier input(STDIN_FILENO, QSocketNotifier::Read);
    QObject::connect(&input, &QSocketNotifier::activated, [&] {
        QByteArray bytes(64 * 1024, Qt::Uninitialized);
        bytes.truncate(std::max<ssize_t>(read(STDIN_FILENO, bytes.data(), bytes.size()), 0));
        // Closing our input is how a client leaves. Quick answers still go out; the rest is cancelled.
        if (bytes.isEmpty()) {
            input.setEnabled(false);
            bytes = "\n";
        }
        open.sent(bytes);
        socket.write(bytes);
        if (!input.isEnabled())
            QTimer::singleShot(open.isEmpty() ? 100 : 1500, qApp, [] { QCoreApplication::exit(); });
    });
    QObject::connect(&socket, &QIODevice::readyRead, &input, [&] {
        const QByteArray bytes = socket.readAll();
        open.received(bytes);
        if (output.write(bytes) < 0 || (!input.isEnabled() && open.isEmpty()))
            QCoreApplication::exit();
    });
    QObject::connect(&socket, &QLocalSocket::disconnected, &input, [] { QCoreApplication::exit(1); });
    if (QCoreApplication::exec() != 0)
        return Error{ErrorCode::Stopped, QString("The host %1 has ended.").arg(host.name)};
    return 0;
}

} // namespace clawd
