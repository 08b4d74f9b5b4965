#include "core/backends/atspi/BusLink.h"

#include <QScopeGuard>
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace clawd {

Result<std::unique_ptr<BusLink>> BusLink::connect(const QByteArray& address, Kind kind,
                                                  const Context& context) {
    DBusError problem = DBUS_ERROR_INIT;
    DBusConnection* connection = dbus_connection_open_private(address.constData(), &problem);
    if (!connection) {
        const Error error{ErrorCode::Unsupported, QString::fromUtf8(problem.message)};
        dbus_error_free(&problem);
        return error;
    }
    std::unique_ptr<BusLink> link(new BusLink(connection));
    if (kind == Kind::Bus) {
        link->call(busDaemon, DBUS_INTERFACE_DBUS, "Hello", {}, {});
        TRY(link->finish(context));
    }
    return link;
}

BusLink::BusLink(DBusConnection* connection) : m_connection(connection) {
    if (dbus_connection_get_socket(connection, &m_socket))
        m_socket = fcntl(m_socket, F_DUPFD_CLOEXEC, 0);
}

BusLink::~BusLink() {
    ::close(m_socket);
    dbus_connection_close(m_connection);
    dbus_connection_unref(m_connection);
}

void BusLink::call(const ObjectRef& object, const char* interface, const char* method,
                   std::initializer_list<BusArgument> arguments, Handler handler) {
    if (BusMessage message = methodCall(object, interface, method, arguments))
        m_queued.emplace_back(std::move(message), std::move(handler));
}

void BusLink::get(const ObjectRef& object, const char* interface, const char* property, Handler handler) {
    call(object, DBUS_INTERFACE_PROPERTIES, "Get", {interface, property}, std::move(handler));
}

Status BusLink::finish(const Context& context, Millis patience) {
    const auto dropRest = qScopeGuard([this] {
        m_queued.clear();
        m_inFlight.clear();
    });
    constexpr size_t mostInFlight = 256;
    auto lastAnswer = Clock::now();
    while (!m_queued.empty() || !m_inFlight.empty()) {
        for (; !m_queued.empty() && m_inFlight.size() < mostInFlight; m_queued.pop_front()) {
            dbus_uint32_t serial = 0;
            dbus_connection_send(m_connection, m_queued.front().first.get(), &serial);
            m_inFlight.emplace(serial, std::move(m_queued.front().second));
        }
        if (!dbus_connection_read_write(m_connection, 20))
            return Error{ErrorCode::Unsupported, "The accessibility bus closed the connection.", "Try again."};
        while (const BusMessage reply{dbus_connection_pop_message(m_connection)}) {
            auto waiting = m_inFlight.extract(dbus_message_get_reply_serial(reply.get()));
            if (!waiting)
                continue;
            lastAnswer = Clock::now();
            if (waiting.mapped())
                waiting.mapped()(BusValue(reply.get()));
        }
        TRY(context.check());
        if (Clock::now() - lastAnswer > patience)
            return Error{ErrorCode::NotResponding, "The application is not responding."};
    }
    return {};
}

BusMessage BusLink::nextSignal(Millis timeout) {
    if (dbus_connection_get_dispatch_status(m_connection) == DBUS_DISPATCH_COMPLETE)
        dbus_connection_read_write(m_connection, int(timeout.count()));
    BusMessage message(dbus_connection_pop_message(m_connection));
    return message && dbus_message_get_type(message.get()) == DBUS_MESSAGE_TYPE_SIGNAL ? std::move(message)
                                                                                       : nullptr;
}

void BusLink::hangUp() {
    ::shutdown(m_socket, SHUT_RDWR);
}

bool BusLink::isConnected() const {
    return dbus_connection_read_write(m_connection, 0) && dbus_connection_get_is_connected(m_connection);
}

} // namespace clawd
