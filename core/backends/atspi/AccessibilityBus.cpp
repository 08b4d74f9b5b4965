#include "core/backends/atspi/AccessibilityBus.h"

#include "core/backends/atspi/Protocol.h"

namespace clawd {
namespace {

const ObjectRef launcher{"org.a11y.Bus", "/org/a11y/bus"};

} // namespace

AccessibilityBus::AccessibilityBus(QByteArray sessionBus, std::function<QString()> announcedAddress)
    : m_sessionBus(std::move(sessionBus)), m_announcedAddress(std::move(announcedAddress)) {
    dbus_threads_init_default();
}

Status AccessibilityBus::switchOn(const Context& context) const {
    TRY_SET(const auto session, BusLink::connect(m_sessionBus, BusLink::Kind::Bus, context));
    // Never ScreenReaderEnabled, which starts a screen reader.
    session->call(launcher, DBUS_INTERFACE_PROPERTIES, "Set",
                  {"org.a11y.Status", "IsEnabled", Boxed<bool>{true}}, {});
    return session->finish(context, 5s);
}

// Asking also starts the bus.
Result<QByteArray> AccessibilityBus::askSessionBus(const Context& context) const {
    TRY_SET(const auto session, BusLink::connect(m_sessionBus, BusLink::Kind::Bus, context));
    QByteArray address;
    session->call(launcher, "org.a11y.Bus", "GetAddress", {},
                  [&](const BusValue& reply) { address = reply.bytes(); });
    TRY(session->finish(context, 5s));
    return address;
}

Result<std::unique_ptr<BusLink>> AccessibilityBus::connect(const Context& context) {
    if (auto link = BusLink::connect(m_announcedAddress().toUtf8(), BusLink::Kind::Bus, context))
        return link;
    if (auto link = BusLink::connect(askSessionBus(context).valueOr({}), BusLink::Kind::Bus, context))
        return link;
    TRY(context.check());
    return Error{ErrorCode::Unsupported, "There is no accessibility bus.",
                 "Install at-spi2-core, and start the desktop inside a D-Bus session (dbus-run-session)."};
}

std::unique_ptr<BusLink> AccessibilityBus::takeIdle(const QByteArray& address) {
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_idle, [](const auto& idle) { return !idle.second || !idle.second->isConnected(); });
    const auto found = std::ranges::find_if(m_idle, [&](const auto& idle) { return idle.first == address; });
    return found == m_idle.end() ? nullptr : std::move(found->second);
}

std::shared_ptr<BusLink> AccessibilityBus::lend(const QByteArray& address, std::unique_ptr<BusLink> link) {
    return {link.release(), [this, address](BusLink* returned) {
                const std::scoped_lock lock(m_mutex);
                m_idle.emplace_back(address, returned);
            }};
}

Result<std::shared_ptr<BusLink>> AccessibilityBus::borrow(const Context& context) {
    auto link = takeIdle({});
    if (!link) {
        TRY_SET(link, connect(context));
    }
    return lend({}, std::move(link));
}

QByteArray directAddressOf(BusLink& link, const QByteArray& service, const Context& context) {
    QByteArray address;
    link.call({service, atspi::rootPath}, atspi::application, "GetApplicationBusAddress", {},
              [&](const BusValue& reply) { address = reply.bytes(); });
    // Other kinds of address can reach the network, or start a program.
    const bool isLocal = link.finish(context) && address.startsWith("unix:") && !address.contains(';');
    return isLocal ? address : QByteArray();
}

std::shared_ptr<BusLink> AccessibilityBus::borrowDirect(BusLink& link, const QByteArray& service,
                                                        const Context& context) {
    const QByteArray address = directAddressOf(link, service, context);
    if (address.isEmpty())
        return nullptr;
    if (auto idle = takeIdle(address))
        return lend(address, std::move(idle));
    auto fresh = BusLink::connect(address, BusLink::Kind::Peer, context);
    return fresh ? lend(address, std::move(*fresh)) : nullptr;
}

Result<QList<ObjectRef>> AccessibilityBus::rootsOf(BusLink& link, qint64 pid, const Context& context) {
    TRY_SET(const auto all, clients(link, context));
    QList<ObjectRef> roots;
    for (const Client& client : all)
        if (client.pid == pid)
            roots << client.root;
    return roots;
}

Result<QList<AccessibilityBus::Client>> AccessibilityBus::clients(BusLink& link, const Context& context) {
    QList<Client> found;
    link.call({"org.a11y.atspi.Registry", atspi::rootPath}, atspi::accessible, "GetChildren", {},
              [&](const BusValue& reply) {
                  for (const BusValue& child : reply.items()) {
                      const ObjectRef root = child.object();
                      link.call(busDaemon, DBUS_INTERFACE_DBUS, "GetConnectionUnixProcessID",
                                {root.service.constData()}, [&found, root](const BusValue& pid) {
                                    found << Client{root, pid.integer()};
                                });
                  }
              });
    TRY(link.finish(context));
    return found;
}

} // namespace clawd
