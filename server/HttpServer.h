#pragma once

#include "core/base/Result.h"

#include <QHash>
#include <QJsonDocument>
#include <QObject>
#include <QUrlQuery>

#include <functional>
#include <stop_token>

namespace clawd {

struct HttpRequest {
    QByteArray method;
    QString path;
    QUrlQuery query;
    QHash<QByteArray, QByteArray> headers; // By lower-case name.
    QByteArray body;
};

struct HttpResponse {
    int status = 200;
    QByteArray contentType;
    QByteArray body;
    QList<std::pair<QByteArray, QByteArray>> headers;

    static HttpResponse json(const QJsonValue& value, int status = 200);
    static HttpResponse error(int status, const QString& message);
};

// One request's way back.
struct HttpExchange {
    // From any thread, at any later time; it does nothing once the client has gone.
    std::function<void(const HttpResponse&)> respond;
    // Asks that job to stop if the client leaves first. Only within the handler.
    std::function<void(const std::stop_source&)> cancelOnLeave;
};

// The only file that knows QHttpServer. It adds what Qt 6.4's lacks: limits on size and time, answers in
// order, and late answers that survive a client's leaving.
class HttpServer : public QObject {
public:
    using Handler = std::function<void(const HttpRequest&, const HttpExchange&)>;
    HttpServer(Handler handler, QObject* parent) : QObject(parent), m_handler(std::move(handler)) {}

    // On loopback only. Port 0 takes a free one. Returns the port.
    Result<quint16> listen(quint16 port);

    static constexpr qint64 largestBody = 8 * 1024 * 1024;

private:
    Handler m_handler;
};

} // namespace clawd
