#include "server/HttpServer.h"

#include "core/base/Context.h"
#include "core/base/Mailbox.h"
#include "server/HttpParser.h"

#include <QRegularExpression>
#include <QTimer>

namespace clawd {
namespace {

// Time for a client that is still sending to read its refusal.
constexpr Millis lingerAfterRefusal = 1s;

constexpr qint64 largestHead = 32 * 1024;
// Local clients send a request at once. One that does not would hold a connection for nothing.
constexpr Millis requestTimeout = 5s;
// Longer than HTTP libraries keep an unused connection, so that they are the ones to close it.
constexpr Millis idleTimeout = 120s;
constexpr int mostConnections = 256;
constexpr size_t mostPipelined = 64;

enum class ConnectionUse { KeepOpen, Close, Never };

QByteArray serialized(const HttpResponse& response, ConnectionUse ending) {
    static const QHash<int, QByteArray> reasons{{200, "OK"},
                                                {202, "Accepted"},
                                                {204, "No Content"},
                                                {207, "Multi-Status"},
                                                {400, "Bad Request"},
                                                {401, "Unauthorized"},
                                                {403, "Forbidden"},
                                                {404, "Not Found"},
                                                {405, "Method Not Allowed"},
                                                {408, "Request Timeout"},
                                                {409, "Conflict"},
                                                {413, "Content Too Large"},
                                                {431, "Request Header Fields Too Large"},
                                                {500, "Internal Server Error"},
                                                {503, "Service Unavailable"}};
    auto headers = response.headers;
    if (response.status != 204)
        headers.emplace_back("Content-Type", response.contentType);
    if (response.status != 204 && ending != ConnectionUse::Never)
        headers.emplace_back("Content-Length", QByteArray::number(response.body.size()));
    headers += {{"Cache-Control", "no-store"}, {"X-Content-Type-Options", "nosniff"}};
    if (ending != ConnectionUse::KeepOpen)
        headers.emplace_back("Connection", "close");
    QByteArray bytes =
        "HTTP/1.1 " + QByteArray::number(response.status) + ' ' + reasons.value(response.status) + "\r\n";
    for (const auto& [name, value] : headers)
        bytes += name + ": " + value + "\r\n";
    return bytes + "\r\n" + response.body;
}

class Connection : public QTcpSocket {
public:
    // Connected before Qt's parser is, so that `enforceLimits` sees every byte first.
    Connection(HttpServer::Refusal refusal, QObject* parent) : QTcpSocket(parent), m_refusal(refusal) {
        m_deadline.setSingleShot(true);
        m_deadline.start(requestTimeout);
        connect(&m_deadline, &QTimer::timeout, this, [this] {
            if (m_received > 0 && !m_refused)
                refuse(408, "The request was not complete within 5 seconds.");
            else
                abort();
        });
        connect(this, &QIODevice::readyRead, this, [this] { enforceLimits(); });
        connect(this, &QAbstractSocket::disconnected, this, [this] {
            for (auto& [number, job] : m_jobs)
                job.request_stop();
        });
    }

    // The base class would report the disconnection after our members are gone.
    ~Connection() override { abort(); }

    HttpExchange beginExchange(bool askedToClose) {
        m_received = 0;
        m_head.clear();
        m_deadline.stop();
        const quint64 number = m_requestCount++;
        if (m_requestCount - m_responseCount > mostPipelined)
            refuse(503, "Too many requests are waiting on this connection.");
        return {[this, number, askedToClose, mailbox = m_mailbox](const HttpResponse& response) {
                    const bool last = askedToClose || response.closes;
                    mailbox.post(
                        [this, number, last,
                         bytes = serialized(response, last ? ConnectionUse::Close : ConnectionUse::KeepOpen)] {
                            answer(number, bytes, last);
                        });
                },
                [this, number](const std::stop_source& job) { m_jobs.emplace(number, job); },
                [this](const HttpResponse& head) {
                    ignoreInput();
                    write(serialized(head, ConnectionUse::Never));
                    return this;
                }};
    }

    // Further input is read and dropped for a moment, since closing with unread input would discard the answer.
    void refuse(int status, const QString& message) {
        ignoreInput();
        write(serialized(m_refusal(status, message), ConnectionUse::Close));
        m_deadline.start(lingerAfterRefusal);
    }

    bool wasRefused() const { return m_refused; }

private:
    void ignoreInput() {
        m_refused = true;
        disconnect(this, &QIODevice::readyRead, nullptr, nullptr);
        connect(this, &QIODevice::readyRead, this, [this] {
            // Within the parser's transaction, what is skipped would be kept.
            if (isTransactionStarted())
                commitTransaction();
            skip(bytesAvailable());
        });
    }

    void enforceLimits() {
        // Qt 6.8 signals once more after each request, with nothing to read.
        if (bytesAvailable() == 0)
            return;
        if (m_received == 0)
            m_deadline.start(requestTimeout);
        const bool hadHead = m_head.contains("\r\n\r\n");
        if (!hadHead)
            m_head += peek(largestHead + 1 - m_head.size()).toLower();
        m_received += bytesAvailable();

        const qsizetype headSize = m_head.indexOf("\r\n\r\n");
        if (headSize < 0 && m_head.size() > largestHead)
            return refuse(431, "The request's headers are larger than 32 KiB.");
        const QByteArray head = hadHead || headSize < 0 ? QByteArray() : m_head.left(headSize + 2);
        static const QRegularExpression length(R"(\ncontent-length:\s*([0-9]+))");
        if (length.match(QString::fromLatin1(head)).captured(1).toDouble() > HttpServer::largestBody ||
            m_received > HttpServer::largestBody + largestHead)
            return refuse(413, "The request's body is larger than 8 MiB.");
        if (head.contains("\nupgrade: websocket"))
            return refuse(400, "WebSockets are not served here.");
        if (head.contains("\nexpect: 100-continue") && m_requestCount == m_responseCount)
            write("HTTP/1.1 100 Continue\r\n\r\n");
    }

    void answer(quint64 number, const QByteArray& bytes, bool last) {
        m_jobs.erase(number);
        m_ready.emplace(number, std::pair(bytes, last));
        while (auto next = m_ready.extract(m_responseCount)) {
            ++m_responseCount;
            if (m_refused || state() != ConnectedState)
                continue;
            write(next.mapped().first);
            flush();
            if (next.mapped().second)
                disconnectFromHost();
        }
        if (m_requestCount == m_responseCount && m_received == 0 && !m_refused)
            m_deadline.start(idleTimeout);
    }

    const HttpServer::Refusal m_refusal;
    const Mailbox m_mailbox{this};
    QTimer m_deadline;
    QByteArray m_head;
    qint64 m_received = 0;
    bool m_refused = false;
    quint64 m_requestCount = 0;
    quint64 m_responseCount = 0;
    std::map<quint64, std::pair<QByteArray, bool>> m_ready;
    std::map<quint64, std::stop_source> m_jobs;
};

class Listener : public QTcpServer {
public:
    explicit Listener(HttpServer::Refusal refusal) : m_refusal(refusal) {}

    const OpenSockets& sockets() const { return m_sockets; }

private:
    void incomingConnection(qintptr descriptor) override {
        m_sockets.removeAll(nullptr);
        auto connection = std::make_unique<Connection>(m_refusal, this);
        if (!connection->setSocketDescriptor(descriptor) || m_sockets.size() >= mostConnections)
            return;
        connection->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        m_sockets << connection.get();
        addPendingConnection(connection.release());
    }

    const HttpServer::Refusal m_refusal;
    OpenSockets m_sockets;
};

} // namespace

Status HttpRequest::isFromLocalProgram() const {
    static const QRegularExpression loopback(R"(\A(?:localhost|127\.0\.0\.1|\[::1\])(:[0-9]+)?\z)",
                                             QRegularExpression::CaseInsensitiveOption);
    const auto host = loopback.match(QString::fromLatin1(headers.value("host")));
    if (!host.hasMatch())
        return Error{ErrorCode::Denied, "The Host header must be 127.0.0.1 or localhost."};
    const QString origin = QString::fromLatin1(headers.value("origin"));
    if (headers.contains("origin") && origin != "http://localhost" + host.captured(1) &&
        origin != "http://127.0.0.1" + host.captured(1))
        return Error{ErrorCode::Denied, "Requests from another Origin are refused."};
    return {};
}

HttpResponse HttpResponse::json(const QJsonValue& value, int status) {
    const QJsonDocument document =
        value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject());
    return {status, "application/json; charset=utf-8", document.toJson(QJsonDocument::Compact)};
}

HttpResponse HttpResponse::error(int status, const QString& message) {
    return json(QJsonObject{{"error", message}}, status);
}

Result<quint16> HttpServer::listen(quint16 port) {
    auto listener = std::make_unique<Listener>(m_refusal);
    if (!listener->listen(QHostAddress::LocalHost, port))
        return Error{ErrorCode::Busy,
                     QString("Cannot listen on 127.0.0.1:%1: %2.").arg(port).arg(listener->errorString()),
                     "Choose another port with --port."};
    const quint16 taken = listener->serverPort();
    const auto serve = [handler = m_handler](QTcpSocket* socket, const HttpRequest& request) {
        auto* connection = static_cast<Connection*>(socket);
        const HttpExchange exchange =
            connection->beginExchange(request.headers.value("connection").toLower().contains("close"));
        if (!connection->wasRefused())
            handler(request, exchange);
    };
    const OpenSockets& sockets = listener->sockets();
    parseHttp(listener.release(), sockets, serve, this);
    return taken;
}

} // namespace clawd
