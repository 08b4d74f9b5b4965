#include "server/Frontends.h"

#include "server/LocalServer.h"
#include "server/RestApi.h"
#include "server/Token.h"
#include "server/bridge/Bridge.h"

namespace clawd {

Frontends::Frontends(Services services) : m_services(std::move(services)), m_servers(new QObject) {
    m_servers->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_servers, &QObject::deleteLater);
    m_thread.start();
}

Frontends::~Frontends() {
    // Answers that are already posted go out first.
    onIoThread([] {});
    m_thread.quit();
    m_thread.wait();
}

void Frontends::onIoThread(const std::function<void()>& work) {
    QMetaObject::invokeMethod(m_servers, work, Qt::BlockingQueuedConnection);
}

Result<quint16> Frontends::serveRest(quint16 port) {
    // Clients read the token as soon as /health answers.
    TRY(token::current());
    Result<quint16> taken = port;
    onIoThread([&] {
        auto* server =
            new HttpServer(std::bind_front(&RestApi::handle, std::make_shared<RestApi>(m_services)), m_servers);
        taken = server->listen(port);
    });
    return taken;
}

Result<quint16> Frontends::serveBridge(quint16 port, const BridgeServices& services) {
    Result<quint16> taken = port;
    onIoThread([&] {
        auto* bridge = new Bridge(m_services, services, m_servers);
        taken = bridge->listen(port);
        if (!taken)
            delete bridge;
    });
    if (!taken)
        return Error{taken.error().code, taken.error().message, "Choose another port with --bridge-port."};
    return taken;
}

Status Frontends::serveLocal(const QString& socketPath) {
    Status opened;
    onIoThread([&] { opened = (new LocalServer(m_services, m_localClients, m_servers))->open(socketPath); });
    return opened;
}

} // namespace clawd
