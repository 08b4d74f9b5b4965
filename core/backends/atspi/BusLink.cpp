#include "core/backends/atspi/BusLink.h"

#include <QScopeGuard>

#include <thread>

namespace clawd {

Result<std::unique_ptr<BusLink>> BusLink::connect(const QByteArray& address, Kind kind,
                                                  const Context& context) {
    TRY_SET(const int descriptor, BusSocket::open(address, context));
    std::unique_ptr<BusLink> link(new BusLink(descriptor));
    if (kind == Kind::Bus) {
        link->call(busDaemon, DBUS_INTERFACE_DBUS, "Hello", {}, {});
        TRY(link->finish(context));
    }
    return link;
}

void BusLink::call(const ObjectRef& object, const char* interface, const char* method,
                   std::initializer_list<BusArgument> arguments, Handler handler) {
    m_lastSerial = std::max(m_lastSerial + 1, 1U);
    if (QByteArray message = methodCall(m_lastSerial, object, interface, method, arguments); !message.isEmpty())
        m_queued.push_back({m_lastSerial, std::move(message), std::move(handler)});
}

void BusLink::get(const ObjectRef& object, const char* interface, const char* property, Handler handler) {
    call(object, DBUS_INTERFACE_PROPERTIES, "Get", {interface, property}, std::move(handler));
}

void BusLink::sendQueued() {
    constexpr size_t mostInFlight = 256;
    QByteArray messages;
    for (; !m_queued.empty() && m_inFlight.size() < mostInFlight; m_queued.pop_front()) {
        Call& next = m_queued.front();
        messages += next.message;
        m_inFlight.emplace(next.serial, std::move(next.handler));
    }
    m_socket.send(messages);
}

Status BusLink::finish(const Context& context, Millis timeout) {
    const auto dropRest = qScopeGuard([this] {
        m_queued.clear();
        m_inFlight.clear();
    });
    auto lastAnswer = Clock::now();
    while (!m_queued.empty() || !m_inFlight.empty()) {
        if (!m_socket.isOpen())
            return Error{ErrorCode::Unsupported, "The accessibility bus closed the connection.", "Try again."};
        sendQueued();
        // Waking us for each answer would cost the application more than answering does. None is this quick.
        constexpr auto shortestAnswer = 4us;
        constexpr size_t worthSleeping = 8;
        if (m_inFlight.size() >= worthSleeping)
            std::this_thread::sleep_for(shortestAnswer * m_inFlight.size());
        m_socket.receive(20ms);
        while (const auto reply = m_socket.take()) {
            auto waiting = m_inFlight.extract(reply->repliesTo());
            if (!waiting)
                continue;
            lastAnswer = Clock::now();
            if (waiting.mapped())
                waiting.mapped()(reply->value());
        }
        TRY(context.check());
        if (Clock::now() - lastAnswer > timeout)
            return Error{ErrorCode::NotResponding, "The application is not responding."};
    }
    return {};
}

std::optional<BusMessage> BusLink::nextSignal() {
    for (; m_socket.isOpen(); m_socket.receive(-1ms))
        while (auto message = m_socket.take())
            if (message->isSignal())
                return message;
    return std::nullopt;
}

bool BusLink::isConnected() {
    // What waits in an idle connection answers nobody, and would hide its end.
    do {
        while (m_socket.take()) {
        }
    } while (m_socket.receive(0ms));
    return m_socket.isOpen();
}

} // namespace clawd
