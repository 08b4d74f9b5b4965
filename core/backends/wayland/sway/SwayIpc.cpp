#include "core/backends/wayland/sway/SwayIpc.h"

#include <QFile>
#include <QtEndian>

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace clawd {

namespace {

// sway answers at once, unless it has hung.
constexpr std::chrono::seconds swayReplyTimeout{5};

const QByteArray ipcMagic = "i3-ipc";
const Error swayNotResponding{ErrorCode::NotResponding, "sway is not responding."};

} // namespace

Result<std::unique_ptr<SwayIpc>> SwayIpc::open(const QString& socket) {
    std::unique_ptr<SwayIpc> ipc(new SwayIpc(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)));
    sockaddr_un address{AF_UNIX};
    qstrncpy(address.sun_path, QFile::encodeName(socket).constData(), sizeof address.sun_path);
    if (connect(ipc->m_socket, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0)
        return Error{ErrorCode::Unsupported, QString("Cannot reach sway at %1.").arg(socket),
                     "Check SWAYSOCK."};
    const timeval timeout{swayReplyTimeout.count(), 0};
    setsockopt(ipc->m_socket, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    return ipc;
}

SwayIpc::~SwayIpc() {
    close(m_socket);
}

Result<QJsonDocument> SwayIpc::askOnce(const QString& socket, Type type, const QByteArray& payload) {
    TRY_SET(const auto ipc, open(socket));
    return ipc->ask(type, payload);
}

Status SwayIpc::run(const QString& socket, const QString& command) {
    TRY_SET(const QJsonDocument reply, askOnce(socket, RunCommand, command.toUtf8()));
    if (!reply[0]["success"].toBool())
        return Error{ErrorCode::Unsupported, QString("sway refused: %1").arg(reply[0]["error"].toString())};
    return {};
}

Result<QJsonDocument> SwayIpc::ask(Type type, const QByteArray& payload) {
    const std::array<uint32_t, 2> header{uint32_t(payload.size()), type};
    const QByteArray message =
        ipcMagic + QByteArray(reinterpret_cast<const char*>(header.data()), sizeof header) + payload;
    if (send(m_socket, message.constData(), message.size(), MSG_NOSIGNAL) != message.size())
        return swayNotResponding;
    return receive();
}

Result<QJsonDocument> SwayIpc::nextEvent() {
    pollfd waiting{m_socket, POLLIN};
    while (poll(&waiting, 1, -1) < 0)
        continue;
    return receive();
}

Result<QJsonDocument> SwayIpc::receive() const {
    const auto fill = [this](QByteArray& bytes) {
        return recv(m_socket, bytes.data(), bytes.size(), MSG_WAITALL) == bytes.size();
    };
    QByteArray header(ipcMagic.size() + 8, 0);
    if (!fill(header) || !header.startsWith(ipcMagic))
        return swayNotResponding;
    QByteArray payload(qFromUnaligned<uint32_t>(header.constData() + ipcMagic.size()), 0);
    if (!fill(payload))
        return swayNotResponding;
    return QJsonDocument::fromJson(payload);
}

void SwayIpc::hangUp() const {
    shutdown(m_socket, SHUT_RDWR);
}

} // namespace clawd
