#include "server/bridge/EventStream.h"

#include "core/base/Context.h"
#include "core/base/Files.h"

#include <QTimer>

namespace clawd {
namespace {

constexpr qsizetype mostSubscribers = 32;
constexpr int largestBacklog = 32 * 1024;
// Shows a subscriber that the stream is alive, and us that a subscriber has gone.
constexpr Millis heartbeatInterval = 5s;

QByteArray eventFrame(const QByteArray& name, const QJsonObject& data) {
    return "event: " + name + "\ndata: " + compactJson(data) + "\n\n";
}

void sendOrDrop(QTcpSocket& subscriber, const QByteArray& bytes) {
    if (subscriber.bytesToWrite() > largestBacklog)
        subscriber.abort();
    else if (subscriber.state() == QAbstractSocket::ConnectedState)
        subscriber.write(bytes);
}

} // namespace

Status EventStream::subscribe(const HttpExchange& exchange, HttpResponse head, const QJsonObject& greeting) {
    m_subscribers.removeAll(nullptr);
    if (m_subscribers.size() >= mostSubscribers)
        return Error{ErrorCode::Busy, QString("There are %1 subscribers already.").arg(mostSubscribers)};
    head.contentType = "text/event-stream";
    head.body = eventFrame("ready", greeting);
    QTcpSocket* socket = exchange.stream(head);
    // With the default buffer of several megabytes, we would not notice a subscriber that has stopped reading.
    socket->setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, largestBacklog / 2);
    auto* pulse = new QTimer(socket);
    pulse->callOnTimeout(socket, [socket] { sendOrDrop(*socket, ": heartbeat\n\n"); });
    pulse->start(heartbeatInterval);
    m_subscribers << socket;
    return {};
}

void EventStream::publish(const QByteArray& name, const QJsonObject& data) {
    for (const auto& subscriber : std::as_const(m_subscribers))
        if (subscriber)
            sendOrDrop(*subscriber, eventFrame(name, data));
}

} // namespace clawd
