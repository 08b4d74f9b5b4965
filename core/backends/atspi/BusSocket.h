#pragma once

#include "core/backends/atspi/BusMessage.h"
#include "core/base/Context.h"

namespace clawd {

// The stream of one D-Bus connection, which moves many messages with each system call.
class BusSocket {
public:
    // The descriptor of a connection that libdbus has opened and authenticated.
    static Result<int> open(const QByteArray& address, const Context& context);
    explicit BusSocket(int descriptor) : m_descriptor(descriptor) {}
    ~BusSocket();
    Q_DISABLE_COPY_MOVE(BusSocket)

    // What the other end has no room for goes out during later calls.
    void send(const QByteArray& messages);
    // Whether anything came. A negative time is for ever.
    bool receive(Millis timeout);
    // The next message that has come in whole.
    std::optional<BusMessage> take();

    bool isOpen() const { return m_open; }
    // From any thread: ends the connection, and with it a wait.
    void hangUp() const;

private:
    const int m_descriptor;
    bool m_open = true;
    QByteArray m_unsent;
    QByteArray m_unread;
};

// How long an application or the bus may keep silent.
constexpr Millis longestBusSilence = 2s;

} // namespace clawd
