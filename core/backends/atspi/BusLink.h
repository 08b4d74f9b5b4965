#pragma once

#include "core/backends/atspi/BusMessage.h"
#include "core/base/Context.h"

#include <deque>
#include <unordered_map>

namespace clawd {

// A D-Bus connection that keeps many calls in flight, driven by the one thread that uses it.
class BusLink {
public:
    enum class Kind { Bus, Peer };
    static Result<std::unique_ptr<BusLink>> connect(const QByteArray& address, Kind kind,
                                                    const Context& context);
    ~BusLink();
    Q_DISABLE_COPY_MOVE(BusLink)

    // Gets an invalid value if the call failed. It may make further calls.
    using Handler = std::function<void(const BusValue&)>;

    void call(const ObjectRef& object, const char* interface, const char* method,
              std::initializer_list<BusArgument> arguments, Handler handler);
    // One property at a time: GetAll crashes Qt 5 applications.
    void get(const ObjectRef& object, const char* interface, const char* property, Handler handler);

    // Runs handlers until no call is left. `not_responding` after `patience` without any answer. Whatever
    // is unanswered when it returns is dropped.
    Status finish(const Context& context, Millis patience = 2s);

    // The next signal, if one comes in time. A negative time is for ever.
    BusMessage nextSignal(Millis timeout);
    bool isConnected() const;
    // From any thread: ends the connection, and with it a wait for a signal.
    void hangUp();

private:
    explicit BusLink(DBusConnection* connection);

    DBusConnection* m_connection;
    int m_socket = -1; // Our own descriptor, since libdbus closes its one at any time.

    std::deque<std::pair<BusMessage, Handler>> m_queued;
    std::unordered_map<dbus_uint32_t, Handler> m_inFlight;
};

inline const ObjectRef busDaemon{DBUS_SERVICE_DBUS, DBUS_PATH_DBUS};

} // namespace clawd
