#include "core/backends/atspi/BusSocket.h"

#include <QScopeGuard>
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace clawd {
namespace {

bool isPassingFailure(ssize_t result) {
    return result < 0 && (errno == EAGAIN || errno == EINTR);
}

} // namespace

Result<int> BusSocket::open(const QByteArray& address, const Context& context) {
    DBusError problem = DBUS_ERROR_INIT;
    DBusConnection* connection = dbus_connection_open_private(address.constData(), &problem);
    if (!connection) {
        const Error error{ErrorCode::Unsupported, QString::fromUtf8(problem.message)};
        dbus_error_free(&problem);
        return error;
    }
    const auto release = qScopeGuard([connection] {
        dbus_connection_close(connection);
        dbus_connection_unref(connection);
    });
    const auto isOver = [connection] {
        return !dbus_connection_read_write(connection, 20) || dbus_connection_get_is_authenticated(connection);
    };
    TRY_SET(const bool answered, context.waitUntil(isOver, longestBusSilence, 0ms));
    if (!answered)
        return Error{ErrorCode::NotResponding, "The application is not responding."};
    int descriptor = -1;
    if (dbus_connection_get_is_authenticated(connection) && dbus_connection_get_socket(connection, &descriptor))
        descriptor = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    if (descriptor < 0)
        return Error{ErrorCode::Unsupported, "The connection was refused."};
    return descriptor;
}

BusSocket::~BusSocket() {
    ::close(m_descriptor);
}

void BusSocket::send(const QByteArray& messages) {
    m_unsent += messages;
    if (m_unsent.isEmpty())
        return;
    // A connection that has failed shows in the next read, after what had still come in.
    const ssize_t sent =
        ::send(m_descriptor, m_unsent.constData(), m_unsent.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (!isPassingFailure(sent))
        m_unsent.remove(0, sent < 0 ? m_unsent.size() : sent);
}

bool BusSocket::receive(Millis timeout) {
    send({});
    pollfd wanted{m_descriptor, short(m_unsent.isEmpty() ? POLLIN : POLLIN | POLLOUT)};
    if (!m_open || ::poll(&wanted, 1, int(timeout.count())) <= 0)
        return false;
    std::array<char, 65536> block;
    const ssize_t received = ::recv(m_descriptor, block.data(), block.size(), MSG_DONTWAIT);
    if (received > 0)
        m_unread.append(block.data(), received);
    else
        m_open = isPassingFailure(received);
    return received > 0;
}

std::optional<BusMessage> BusSocket::take() {
    const auto size = BusMessage::sizeOfFirst(m_unread);
    m_open &= size.has_value();
    if (!size || *size > m_unread.size())
        return std::nullopt;
    BusMessage message(QByteArrayView(m_unread).first(*size));
    m_unread.remove(0, *size);
    if (m_unread.isEmpty())
        m_unread.clear(); // A long text must not leave its room behind.
    return message;
}

void BusSocket::hangUp() const {
    ::shutdown(m_descriptor, SHUT_RDWR);
}

} // namespace clawd
