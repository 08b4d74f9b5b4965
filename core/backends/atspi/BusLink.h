#pragma once

#include "core/backends/atspi/BusSocket.h"

#include <deque>
#include <unordered_map>

namespace clawd {

// A D-Bus connection that keeps many calls in flight, driven by the one thread that uses it.
class BusLink {
public:
    enum class Kind { Bus, Peer };
    static Result<std::unique_ptr<BusLink>> connect(const QByteArray& address, Kind kind,
                                                    const Context& context);

    // Gets an invalid value if the call failed. It may make further calls.
    using Handler = std::function<void(const BusValue&)>;

    void call(const ObjectRef& object, const char* interface, const char* method,
              std::initializer_list<BusArgument> arguments, Handler handler);
    // One property at a time: GetAll crashes Qt 5 applications.
    void get(const ObjectRef& object, const char* interface, const char* property, Handler handler);

    // Runs handlers until no call is left. `not_responding` after `timeout` without any answer. Whatever
    // is unanswered when it returns is dropped.
    Status finish(const Context& context, Millis timeout = longestBusSilence);

    // Waits for it. None once the connection has ended.
    std::optional<BusMessage> nextSignal();
    bool isConnected();
    // From any thread: ends the connection, and with it a wait for a signal.
    void hangUp() const { m_socket.hangUp(); }

private:
    explicit BusLink(int descriptor) : m_socket(descriptor) {}
    void sendQueued();

    struct Call {
        quint32 serial = 0;
        QByteArray message;
        Handler handler;
    };
    BusSocket m_socket;
    quint32 m_lastSerial = 0;
    std::deque<Call> m_queued;
    std::unordered_map<quint32, Handler> m_inFlight;
};

inline const ObjectRef busDaemon{DBUS_SERVICE_DBUS, DBUS_PATH_DBUS};

} // namespace clawd
