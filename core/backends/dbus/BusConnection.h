#pragma once

#include "core/backends/dbus/BusSocket.h"

#include <deque>
#include <unordered_map>

namespace clawd {

// How long an application or the accessibility bus may go without answering before it counts as hung.
constexpr Millis applicationTimeout = 2s;
// The same for the session bus and the compositor on it, which may be busy encoding a screenshot.
constexpr Millis sessionTimeout = 10s;

inline const ObjectRef busDaemon{DBUS_SERVICE_DBUS, DBUS_PATH_DBUS};

// A D-Bus connection that can keep many calls in flight. It needs no event loop: the one thread that uses it
// also drives it.
class BusConnection {
public:
    // What is at the other end. `Application` is an application's own socket, with no bus in between.
    enum class Peer { SessionBus, AccessibilityBus, Application };
    static Result<std::unique_ptr<BusConnection>> open(const QByteArray& address, Peer peer,
                                                       const Context& context = {});

    // Gets the reply, whose value is invalid if the call failed. It may make further calls.
    using Handler = std::function<void(const BusMessage&)>;

    // These two only queue a call, for `finish` to send.
    void call(const ObjectRef& object, const char* interface, const char* method,
              std::initializer_list<BusArgument> arguments, Handler handler);
    // Reads one property. There is no way to read all at once, because GetAll crashes Qt 5 applications.
    void get(const ObjectRef& object, const char* interface, const char* property, Handler handler);
    // Sends the calls and runs their handlers until none is left. Fails with `not_responding` after `timeout`
    // without any reply. Calls that are unanswered when it returns are dropped.
    Status finish(const Context& context, Millis timeout = applicationTimeout);

    // Makes one call and waits for its reply. The message of an error reply begins with its D-Bus name.
    Result<BusMessage> ask(const ObjectRef& object, const char* interface, const char* method,
                           const std::vector<BusArgument>& arguments = {}, Millis timeout = sessionTimeout);
    Result<QByteArray> ownerOf(const QByteArray& service);
    // Queues a request for the signals that match a rule, such as "member='Changed'".
    void subscribe(const QByteArray& rule);

    // The next signal or incoming call. None if the time runs out or the connection ends.
    std::optional<BusMessage> nextMessage(Millis timeout = BusSocket::noTimeout);
    void reply(const BusMessage& call, const std::vector<BusArgument>& arguments = {});
    void broadcast(const char* interface, const char* signal, const std::vector<BusArgument>& arguments);

    // The unique name that the bus gave this connection.
    const QByteArray& name() const { return m_name; }
    // Discards unread messages, since the end of the connection shows only after them.
    bool drainAndCheckOpen();
    // Ends the connection, and with it any wait. Safe to call from any thread.
    void hangUp() const { m_socket.hangUp(); }

private:
    BusConnection(int descriptor, Peer peer) : m_socket(descriptor), m_peer(peer) {}
    quint32 nextSerial() { return m_lastSerial = std::max(m_lastSerial + 1, 1U); }
    void queueCall(const ObjectRef& object, const char* interface, const char* method, BusArguments arguments,
                   Handler handler);
    void sendQueued();
    // Hands replies to their handlers, and keeps other messages for `nextMessage`. True if a call was answered.
    bool dispatchReceived();

    struct QueuedCall {
        quint32 serial = 0;
        EncodedMessage message;
        Handler handler;
    };
    BusSocket m_socket;
    const Peer m_peer;
    QByteArray m_name;
    quint32 m_lastSerial = 0;
    std::deque<QueuedCall> m_queued;
    std::unordered_map<quint32, Handler> m_inFlight;
    std::deque<BusMessage> m_incoming;
};

} // namespace clawd
