#pragma once

#include "core/backends/dbus/BusMessage.h"
#include "core/base/Context.h"

namespace clawd {

// The stream of one D-Bus connection, which moves many messages with each system call.
class BusSocket {
public:
    static constexpr Millis noTimeout = -1ms;
    // How long one wait for data lasts when a stop must be noticed in between.
    static constexpr Millis stopCheckInterval = 20ms;

    // Has libdbus connect and authenticate, which is all that it does for us. Returns the socket's descriptor.
    static Result<int> connect(const QByteArray& address, Millis timeout, const Context& context);
    explicit BusSocket(int descriptor) : m_descriptor(descriptor) {}
    ~BusSocket();
    Q_DISABLE_COPY_MOVE(BusSocket)

    void append(const EncodedMessage& message);
    // Never blocks. What the other end has no room for goes out during later calls.
    void flush();
    // True if any bytes arrived in time.
    bool receive(Millis timeout);
    // The next message that has come in whole.
    std::optional<BusMessage> take();

    bool isOpen() const { return m_open; }
    // Ends the connection, and with it any wait. Safe to call from any thread.
    void hangUp() const;

private:
    const int m_descriptor;
    bool m_open = true;
    QByteArray m_unsent;
    int m_unsentFile = -1; // Goes out with the next bytes.
    QByteArray m_unread;
};

} // namespace clawd
