#include "server/bridge/EventStream.h"

#include "core/base/Context.h"
#include "core/base/Files.h"

#include <QTimer>

namespace clawd {
namespace {

constexpr qsizetype mostSubscribers = 32;
constexpr int largestBacklog = 32 * 1024;
constexpr Millis heartbeat = 5s;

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
    // Or the kernel would hide a reader that has stopped behind megabytes of buffer.
    socket->setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, largestBacklog / 2);
    auto* pulse = new QTimer(socket);
    pulse->callOnTimeout(socket, [socket] { sendOrDrop(*socket, ": heartbeat\n\n"); });
    pulse->start(heartbeat);
    m_subscribers << socket;
    return {};
}

void EventStream::publish(const QByteArray& name, const QJsonObject& data) {
    for (const auto& subscriber : std::as_const(m_subscribers))
        if (subscriber)
            sendOrDrop(*subscriber, eventFrame(name, data));
}

} // namespace clawd
