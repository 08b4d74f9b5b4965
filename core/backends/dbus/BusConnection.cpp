#include "core/backends/dbus/BusConnection.h"

#include <QScopeGuard>

#include <thread>

namespace clawd {
namespace {

constexpr size_t mostCallsInFlight = 256;
// Waking us for each reply would cost the application more than replying does. So with many calls in flight we
// first sleep for the least time that they can take.
constexpr auto quickestReply = 4us;
constexpr size_t callsWorthSleepingFor = 8;

} // namespace

Result<std::unique_ptr<BusConnection>> BusConnection::open(const QByteArray& address, Peer peer,
                                                           const Context& context) {
    const Millis timeout = peer == Peer::SessionBus ? sessionTimeout : applicationTimeout;
    TRY_SET(const int descriptor, BusSocket::connect(address, timeout, context));
    std::unique_ptr<BusConnection> connection(new BusConnection(descriptor, peer));
    if (peer != Peer::Application) {
        connection->call(busDaemon, DBUS_INTERFACE_DBUS, "Hello", {},
                         [&](const BusValue& name) { connection->m_name = name.bytes(); });
        TRY(connection->finish(context, timeout));
    }
    return connection;
}

void BusConnection::queueCall(const ObjectRef& object, const char* interface, const char* method,
                              BusArguments arguments, Handler handler) {
    const quint32 serial = nextSerial();
    if (EncodedMessage message = encodeCall(serial, object, interface, method, arguments);
        !message.bytes.isEmpty())
        m_queued.push_back({serial, std::move(message), std::move(handler)});
}

void BusConnection::call(const ObjectRef& object, const char* interface, const char* method,
                         std::initializer_list<BusArgument> arguments, Handler handler) {
    queueCall(object, interface, method, arguments, std::move(handler));
}

void BusConnection::get(const ObjectRef& object, const char* interface, const char* property, Handler handler) {
    call(object, DBUS_INTERFACE_PROPERTIES, "Get", {interface, property}, std::move(handler));
}

void BusConnection::subscribe(const QByteArray& rule) {
    call(busDaemon, DBUS_INTERFACE_DBUS, "AddMatch", {QByteArray("type='signal'," + rule)}, {});
}

void BusConnection::sendQueued() {
    for (; !m_queued.empty() && m_inFlight.size() < mostCallsInFlight; m_queued.pop_front()) {
        QueuedCall& next = m_queued.front();
        m_socket.append(next.message);
        m_inFlight.emplace(next.serial, std::move(next.handler));
    }
    m_socket.flush();
}

bool BusConnection::dispatchReceived() {
    bool answered = false;
    while (auto message = m_socket.take()) {
        if (message->repliesTo() == 0) {
            m_incoming.push_back(std::move(*message));
        } else if (auto call = m_inFlight.extract(message->repliesTo())) {
            answered = true;
            if (call.mapped())
                call.mapped()(*message);
        }
    }
    return answered;
}

Status BusConnection::finish(const Context& context, Millis timeout) {
    const auto dropRest = qScopeGuard([this] {
        m_queued.clear();
        m_inFlight.clear();
    });
    auto lastReply = Clock::now();
    while (!m_queued.empty() || !m_inFlight.empty()) {
        if (!m_socket.isOpen())
            return Error{ErrorCode::Unsupported,
                         QString("The %1 bus closed the connection.")
                             .arg(m_peer == Peer::SessionBus ? "session" : "accessibility"),
                         "Try again."};
        sendQueued();
        if (m_inFlight.size() >= callsWorthSleepingFor)
            std::this_thread::sleep_for(quickestReply * m_inFlight.size());
        m_socket.receive(BusSocket::stopCheckInterval);
        if (dispatchReceived())
            lastReply = Clock::now();
        TRY(context.check());
        if (Clock::now() - lastReply > timeout)
            return Error{ErrorCode::NotResponding, "The application is not responding."};
    }
    return {};
}

Result<BusMessage> BusConnection::ask(const ObjectRef& object, const char* interface, const char* method,
                                      const std::vector<BusArgument>& arguments, Millis timeout) {
    std::optional<BusMessage> reply;
    queueCall(object, interface, method, arguments, [&](const BusMessage& message) { reply = message; });
    const Status finished = finish({}, timeout);
    if (!finished && finished.error().code == ErrorCode::NotResponding)
        return Error{ErrorCode::NotResponding, QString("%1 is not responding.").arg(QString(object.service))};
    TRY(finished);
    if (!reply)
        return Error{ErrorCode::InvalidArgument, QString("%1 is not a D-Bus object.").arg(object.handle())};
    TRY(reply->status());
    return *reply;
}

Result<QByteArray> BusConnection::ownerOf(const QByteArray& service) {
    TRY_SET(const BusMessage owner, ask(busDaemon, DBUS_INTERFACE_DBUS, "GetNameOwner", {service}));
    return owner.argument(0).bytes();
}

std::optional<BusMessage> BusConnection::nextMessage(Millis timeout) {
    const auto end = Clock::now() + timeout;
    while (m_incoming.empty()) {
        const bool isTimed = timeout != BusSocket::noTimeout;
        const Millis left = isTimed ? std::chrono::ceil<Millis>(end - Clock::now()) : timeout;
        if (!m_socket.isOpen() || (isTimed && left <= Millis::zero()))
            return std::nullopt;
        m_socket.receive(left);
        dispatchReceived();
    }
    BusMessage message = std::move(m_incoming.front());
    m_incoming.pop_front();
    return message;
}

void BusConnection::reply(const BusMessage& call, const std::vector<BusArgument>& arguments) {
    m_socket.append(encodeReply(nextSerial(), call, arguments));
    m_socket.flush();
}

void BusConnection::broadcast(const char* interface, const char* signal,
                              const std::vector<BusArgument>& arguments) {
    m_socket.append(encodeSignal(nextSerial(), interface, signal, arguments));
    m_socket.flush();
}

bool BusConnection::drainAndCheckOpen() {
    while (m_socket.receive(Millis::zero()))
        dispatchReceived();
    m_incoming.clear();
    return m_socket.isOpen();
}

} // namespace clawd
