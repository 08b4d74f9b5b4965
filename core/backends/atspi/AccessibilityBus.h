#pragma once

#include "core/backends/dbus/BusConnection.h"

#include <QHash>

#include <mutex>

namespace clawd {

// Of the application's own socket. Empty if it offers none that is safe to open.
QByteArray directAddressOf(BusConnection& link, const QByteArray& service, const Context& context);

// Finds the accessibility bus, lends out connections to it, and knows which process is which client.
class AccessibilityBus {
public:
    // `announcedAddress` gives what the display says; the session bus is asked if that leads nowhere.
    AccessibilityBus(QByteArray sessionBus, std::function<QString()> announcedAddress);

    // A connection for the calling thread alone, which goes back to the pool when released.
    Result<std::shared_ptr<BusConnection>> borrow(const Context& context);
    // Likewise, straight to an application, which spares the bus a third of the work. Null if it offers none.
    std::shared_ptr<BusConnection> borrowDirect(BusConnection& link, const QByteArray& service,
                                                const Context& context);
    // One that is not pooled.
    Result<std::unique_ptr<BusConnection>> connect(const Context& context);

    // Sets IsEnabled, by which Qt and Chromium decide at their start whether to offer a tree.
    Status switchOn(const Context& context) const;

    struct Client {
        ObjectRef root;
        qint64 pid = 0;
    };
    // Asks only the registry and the bus, so a hung application cannot hold it up.
    Result<QList<Client>> clients(BusConnection& link, const Context& context);
    Result<QList<ObjectRef>> rootsOf(BusConnection& link, qint64 pid, const Context& context);

private:
    Result<QByteArray> askSessionBus(const Context& context) const;

    std::unique_ptr<BusConnection> takeIdle(const QByteArray& address);
    std::shared_ptr<BusConnection> lend(const QByteArray& address, std::unique_ptr<BusConnection> link);

    const QByteArray m_sessionBus;
    const std::function<QString()> m_announcedAddress;
    std::mutex m_mutex;
    // With the address of the application that each leads to; empty for the bus.
    std::vector<std::pair<QByteArray, std::unique_ptr<BusConnection>>> m_idle;
};

} // namespace clawd
