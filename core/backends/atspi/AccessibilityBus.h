#pragma once

#include "core/backends/dbus/BusConnection.h"

#include <QHash>

#include <mutex>

namespace clawd {

// The address of the application's own socket. Empty if it offers none that is safe to open.
QByteArray directAddressOf(BusConnection& connection, const QByteArray& service, const Context& context);

// Finds the accessibility bus, lends out connections to it, and knows which process is which client.
class AccessibilityBus {
public:
    // `announcedAddress` gives the address that the display publishes. If that fails, the session bus is asked.
    AccessibilityBus(QByteArray sessionBus, std::function<QString()> announcedAddress);

    // A connection for the calling thread alone, which goes back to the pool when released.
    Result<std::shared_ptr<BusConnection>> borrow(const Context& context);
    // The same, but straight to an application, which saves the third of the work that the bus would do. Null
    // if the application offers no socket.
    std::shared_ptr<BusConnection> borrowDirect(BusConnection& connection, const QByteArray& service,
                                                const Context& context);
    // A connection that is not pooled.
    Result<std::unique_ptr<BusConnection>> connect(const Context& context);

    // Sets IsEnabled, by which Qt and Chromium decide at their start whether to offer a tree.
    Status switchOn(const Context& context) const;

    // Applications send only the kinds of event that someone has registered for, until that connection closes.
    Status registerForEvents(BusConnection& connection, const QByteArrayList& kinds,
                             const Context& context) const;

    // The connection then receives these applications' events about changes in their trees.
    Status followChanges(BusConnection& connection, const QByteArrayList& services,
                         const Context& context) const;

    // From at-spi2-core 2.61 on, a new listener switches accessibility on in the user's settings, for good.
    // This undoes that.
    Status keepingSetting(const std::function<Status()>& addListener, const Context& context) const;

    struct Client {
        ObjectRef root;
        qint64 pid = 0;
    };
    // Asks only the registry and the bus, so a hung application cannot hold it up.
    Result<QList<Client>> clients(BusConnection& connection, const Context& context);
    Result<QList<ObjectRef>> rootsOf(BusConnection& connection, qint64 pid, const Context& context);

private:
    Result<QByteArray> askSessionBus(const Context& context) const;

    std::unique_ptr<BusConnection> takeIdle(const QByteArray& address);
    std::shared_ptr<BusConnection> returnToPoolOnRelease(const QByteArray& address,
                                                         std::unique_ptr<BusConnection> connection);

    const QByteArray m_sessionBus;
    const std::function<QString()> m_announcedAddress;
    std::mutex m_mutex;
    // Idle connections, each with the address of its application, or an empty one if it leads to the bus.
    std::vector<std::pair<QByteArray, std::unique_ptr<BusConnection>>> m_idle;
};

} // namespace clawd
