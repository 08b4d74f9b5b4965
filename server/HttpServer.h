#pragma once

#include "core/base/Result.h"

#include <QHash>
#include <QJsonDocument>
#include <QObject>
#include <QUrlQuery>

#include <functional>
#include <stop_token>

class QTcpSocket;

namespace clawd {

struct HttpRequest {
    QByteArray method;
    QString path;
    QUrlQuery query;
    QHash<QByteArray, QByteArray> headers; // By lower-case name.
    QByteArray body;

    // Checks Host and Origin, since any web page can reach loopback, even under its own name by DNS rebinding.
    Status isFromLocalProgram() const;
};

struct HttpResponse {
    int status = 200;
    QByteArray contentType;
    QByteArray body;
    QList<std::pair<QByteArray, QByteArray>> headers;
    bool closes = false; // The connection ends with it.

    static HttpResponse json(const QJsonValue& value, int status = 200);
    static HttpResponse error(int status, const QString& message);
};

// How to answer one request.
struct HttpExchange {
    // From any thread, at any later time; it does nothing once the client has gone.
    std::function<void(const HttpResponse&)> respond;
    // Asks that job to stop if the client leaves first. Only within the handler.
    std::function<void(const std::stop_source&)> cancelOnLeave;
    // Sends a response that has no end, and gives the socket to write the rest to. Only within the handler.
    std::function<QTcpSocket*(const HttpResponse&)> stream;
};

// Adds what QHttpServer lacks: limits on size and time, answers in order, and late answers that survive a
// client's leaving.
class HttpServer : public QObject {
public:
    using Handler = std::function<void(const HttpRequest&, const HttpExchange&)>;
    // Builds the response to a request that never reaches the handler.
    using Refusal = HttpResponse (*)(int status, const QString& message);
    HttpServer(Handler handler, QObject* parent, Refusal refusal = HttpResponse::error)
        : QObject(parent), m_handler(std::move(handler)), m_refusal(refusal) {}

    // On loopback only. Port 0 takes a free one. Returns the port.
    Result<quint16> listen(quint16 port);

    static constexpr qint64 largestBody = 8 * 1024 * 1024;

private:
    Handler m_handler;
    Refusal m_refusal;
};

} // namespace clawd
