#include "core/backends/dbus/BusSocket.h"

#include <QScopeGuard>

#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace clawd {
namespace {

bool shouldRetry(ssize_t result) {
    return result < 0 && (errno == EAGAIN || errno == EINTR);
}

ssize_t sendWithFile(int socket, QByteArray& bytes, int file) {
    iovec data{bytes.data(), size_t(bytes.size())};
    msghdr message{.msg_iov = &data, .msg_iovlen = 1};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof file)> control{};
    if (file >= 0) {
        message.msg_control = control.data();
        message.msg_controllen = control.size();
        cmsghdr* header = CMSG_FIRSTHDR(&message);
        header->cmsg_len = CMSG_LEN(sizeof file);
        header->cmsg_level = SOL_SOCKET;
        header->cmsg_type = SCM_RIGHTS;
        std::memcpy(CMSG_DATA(header), &file, sizeof file);
    }
    return sendmsg(socket, &message, MSG_DONTWAIT | MSG_NOSIGNAL);
}

} // namespace

Result<int> BusSocket::connect(const QByteArray& address, Millis timeout, const Context& context) {
    DBusError problem = DBUS_ERROR_INIT;
    DBusConnection* connection = dbus_connection_open_private(address.constData(), &problem);
    if (!connection) {
        const Error error{ErrorCode::Unsupported, QString("%1: %2").arg(problem.name, problem.message)};
        dbus_error_free(&problem);
        return error;
    }
    const auto release = qScopeGuard([connection] {
        dbus_connection_close(connection);
        dbus_connection_unref(connection);
    });
    const auto isHandshakeOver = [connection] {
        return !dbus_connection_read_write(connection, stopCheckInterval.count()) ||
               dbus_connection_get_is_authenticated(connection);
    };
    TRY_SET(const bool answered, context.waitUntil(isHandshakeOver, timeout, Millis::zero()));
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

void BusSocket::append(const EncodedMessage& message) {
    m_unsent += message.bytes;
    if (message.file >= 0)
        m_unsentFile = message.file;
}

void BusSocket::flush() {
    if (m_unsent.isEmpty())
        return;
    const ssize_t sent = sendWithFile(m_descriptor, m_unsent, m_unsentFile);
    if (shouldRetry(sent))
        return;
    // A failed connection is left for `receive` to notice, so that what has already arrived is still read.
    m_unsent.remove(0, sent < 0 ? m_unsent.size() : sent);
    m_unsentFile = -1;
}

bool BusSocket::receive(Millis timeout) {
    flush();
    pollfd wanted{m_descriptor, short(m_unsent.isEmpty() ? POLLIN : POLLIN | POLLOUT)};
    if (!m_open || ::poll(&wanted, 1, int(timeout.count())) <= 0)
        return false;
    std::array<char, 65536> block;
    const ssize_t received = ::recv(m_descriptor, block.data(), block.size(), MSG_DONTWAIT);
    if (received > 0)
        m_unread.append(block.data(), received);
    else
        m_open = shouldRetry(received);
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
        m_unread.clear(); // Frees the memory that a long message took.
    return message;
}

void BusSocket::hangUp() const {
    ::shutdown(m_descriptor, SHUT_RDWR);
}

} // namespace clawd
