#pragma once

#include "server/HttpServer.h"

#include <QPointer>
#include <QTcpSocket>

namespace clawd {

// The subscribers of GET /events. Lives on the I/O thread.
class EventStream {
public:
    Status subscribe(const HttpExchange& exchange, HttpResponse head, const QJsonObject& greeting);
    void publish(const QByteArray& name, const QJsonObject& data);

private:
    QList<QPointer<QTcpSocket>> m_subscribers;
};

} // namespace clawd
