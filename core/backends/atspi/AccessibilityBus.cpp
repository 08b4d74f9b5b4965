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

Result<std::shared_ptr<BusLink>> AccessibilityBus::borrow(const Context& context) {
    std::unique_ptr<BusLink> link;
    {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_idle, [](const auto& idle) { return !idle->isConnected(); });
        if (!m_idle.empty()) {
            link = std::move(m_idle.back());
            m_idle.pop_back();
        }
    }
    if (!link) {
        TRY_SET(link, connect(context));
    }
    return std::shared_ptr<BusLink>(link.release(), [this](BusLink* returned) {
        const std::scoped_lock lock(m_mutex);
        m_idle.emplace_back(returned);
    });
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
