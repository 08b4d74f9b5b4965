#pragma once

#include "server/bridge/BridgeServices.h"

#include <QThread>

namespace clawd {

// The I/O thread and everything that listens on it. Work is never done there, so health, status and abort
// are answered whatever else is going on.
class Frontends {
public:
    explicit Frontends(Services services);
    ~Frontends();

    // Port 0 takes a free one. Returns the port.
    Result<quint16> serveRest(quint16 port);
    Result<quint16> serveBridge(quint16 port, const BridgeServices& services);
    Status serveLocal(const QString& socketPath);

    int localClientCount() const { return m_localClients; }

private:
    void onIoThread(const std::function<void()>& work);

    const Services m_services;
    std::atomic<int> m_localClients = 0;
    QThread m_thread;
    QObject* m_servers;
};

} // namespace clawd
