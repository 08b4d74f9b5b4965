#include "server/HttpParser.h"

#include <QAbstractHttpServer>
#include <QHttpServerRequest>
#include <QMetaEnum>

#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0) && QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
#error "QHttpServer was a preview in Qt 6.5 to 6.7, with other signatures. Use Qt 6.4, or 6.8 and later."
#endif

namespace clawd {
namespace {

class Parser : public QAbstractHttpServer {
public:
    Parser(const OpenSockets& sockets, ParsedHttp onRequest, QObject* parent)
        : QAbstractHttpServer(parent), m_sockets(sockets), m_onRequest(std::move(onRequest)) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
        // We answer past Qt's responder, so Qt takes a connection for idle while its call runs.
        QHttpServerConfiguration limits = configuration();
        limits.setKeepAliveTimeout(std::chrono::years(1));
        setConfiguration(limits);
#endif
    }

private:
#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
    using Source = QTcpSocket*;
    static auto headersOf(const QHttpServerRequest& parsed) {
        return parsed.headers();
    }
    static bool isFrom(const QHttpServerRequest& /*parsed*/, Source source, const QTcpSocket* socket) {
        return source == socket;
    }
#else
    using Source = QHttpServerResponder&;
    static auto headersOf(const QHttpServerRequest& parsed) {
        return parsed.headers().toListOfPairs();
    }
    // A responder does not tell its socket.
    static bool isFrom(const QHttpServerRequest& parsed, Source /*source*/, const QTcpSocket* socket) {
        return socket->peerPort() == parsed.remotePort() && socket->peerAddress() == parsed.remoteAddress();
    }
#endif

    // Qt reuses the request object, so everything is copied out of it.
    bool handleRequest(const QHttpServerRequest& parsed, Source source) override {
        const char* method = QMetaEnum::fromType<QHttpServerRequest::Method>().valueToKey(int(parsed.method()));
        HttpRequest request{
            QByteArray(method).toUpper(), parsed.url().path(), parsed.query(), {}, parsed.body()};
        for (const auto& [name, value] : headersOf(parsed)) {
            QByteArray& all = request.headers[name.toLower()];
            all += (all.isEmpty() ? "" : ", ") + value;
        }
        // There is none if the client has left.
        const auto socket = std::ranges::find_if(
            m_sockets, [&](const QTcpSocket* one) { return one && isFrom(parsed, source, one); });
        if (socket != m_sockets.end())
            m_onRequest(*socket, request);
        return true;
    }

    // Only a WebSocket upgrade comes here, and Qt then closes the connection.
    void missingHandler(const QHttpServerRequest& /*parsed*/, Source /*source*/) override {}

    const OpenSockets& m_sockets;
    const ParsedHttp m_onRequest;
};

} // namespace

Status checkHttpIsBuiltIn() {
    return {};
}

void parseHttp(QTcpServer* listener, const OpenSockets& sockets, const ParsedHttp& onRequest, QObject* owner) {
    (new Parser(sockets, onRequest, owner))->bind(listener);
}

} // namespace clawd
