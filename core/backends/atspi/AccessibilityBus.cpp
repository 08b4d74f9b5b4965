#include "core/backends/atspi/AccessibilityBus.h"

#include "core/backends/atspi/Protocol.h"
#include "core/base/Files.h"

namespace clawd {
namespace {

// The first call to the launcher starts it, and it starts the accessibility bus.
constexpr Millis launcherTimeout = 5s;
constexpr Millis launcherReactionTime = 100ms;

const ObjectRef launcher{"org.a11y.Bus", "/org/a11y/bus"};

bool isEnabled(BusConnection& session, const Context& context) {
    bool isOn = false;
    session.get(launcher, "org.a11y.Status", "IsEnabled",
                [&](const BusValue& reply) { isOn = reply.integer() != 0; });
    return session.finish(context, launcherTimeout) && isOn;
}

// Never ScreenReaderEnabled, which starts a screen reader.
Status setEnabled(BusConnection& session, bool isOn, const Context& context) {
    session.call(launcher, DBUS_INTERFACE_PROPERTIES, "Set",
                 {"org.a11y.Status", "IsEnabled", BusContainer{"v", {isOn}}}, {});
    return session.finish(context, launcherTimeout);
}

// It names the running instance, and the application's bus proxy has the same. Empty outside a Flatpak.
QByteArray flatpakInfoOf(qint64 pid) {
    return readFile(QString("/proc/%1/root/.flatpak-info").arg(pid)).valueOr({});
}

} // namespace

AccessibilityBus::AccessibilityBus(QByteArray sessionBus, std::function<QString()> announcedAddress)
    : m_sessionBus(std::move(sessionBus)), m_announcedAddress(std::move(announcedAddress)) {
    dbus_threads_init_default();
}

Status AccessibilityBus::switchOn(const Context& context) const {
    TRY_SET(const auto session, BusConnection::open(m_sessionBus, BusConnection::Peer::SessionBus, context));
    return setEnabled(*session, true, context);
}

Status AccessibilityBus::registerForEvents(BusConnection& connection, const QByteArrayList& kinds,
                                           const Context& context) const {
    const auto addListener = [&] {
        for (const QByteArray& kind : kinds)
            connection.call(atspi::registryObject, atspi::registry, "RegisterEvent", {kind.constData()}, {});
        return connection.finish(context);
    };
    return keepingSetting(addListener, context);
}

Status AccessibilityBus::followChanges(BusConnection& connection, const QByteArrayList& services,
                                       const Context& context) const {
    for (const QByteArray& service : services)
        connection.subscribe(atspi::objectEvents + (",sender='" + service + '\''));
    return registerForEvents(connection,
                             {"object:children-changed", "object:state-changed", "object:property-change",
                              "object:text-changed", "object:selection-changed", "object:bounds-changed",
                              "object:visible-data-changed", "object:active-descendant-changed"},
                             context);
}

Status AccessibilityBus::keepingSetting(const std::function<Status()>& addListener,
                                        const Context& context) const {
    const auto session = BusConnection::open(m_sessionBus, BusConnection::Peer::SessionBus, context);
    const bool wasOff = session && !isEnabled(**session, context);
    TRY(addListener());
    if (wasOff &&
        context.waitUntil([&] { return isEnabled(**session, context); }, launcherReactionTime).valueOr(false))
        return setEnabled(**session, false, context);
    return {};
}

// Asking also starts the bus.
Result<QByteArray> AccessibilityBus::askSessionBus(const Context& context) const {
    TRY_SET(const auto session, BusConnection::open(m_sessionBus, BusConnection::Peer::SessionBus, context));
    QByteArray address;
    session->call(launcher, "org.a11y.Bus", "GetAddress", {},
                  [&](const BusValue& reply) { address = reply.bytes(); });
    TRY(session->finish(context, launcherTimeout));
    return address;
}

Result<std::unique_ptr<BusConnection>> AccessibilityBus::connect(const Context& context) {
    if (auto connection =
            BusConnection::open(m_announcedAddress().toUtf8(), BusConnection::Peer::AccessibilityBus, context))
        return connection;
    if (auto connection = BusConnection::open(askSessionBus(context).valueOr({}),
                                              BusConnection::Peer::AccessibilityBus, context))
        return connection;
    TRY(context.check());
    return Error{ErrorCode::Unsupported, "There is no accessibility bus.",
                 "Install at-spi2-core, and start the desktop inside a D-Bus session (dbus-run-session)."};
}

std::unique_ptr<BusConnection> AccessibilityBus::takeIdle(const QByteArray& address) {
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_idle, [](const auto& idle) { return !idle.second || !idle.second->drainAndCheckOpen(); });
    const auto found = std::ranges::find_if(m_idle, [&](const auto& idle) { return idle.first == address; });
    return found == m_idle.end() ? nullptr : std::move(found->second);
}

std::shared_ptr<BusConnection>
AccessibilityBus::returnToPoolOnRelease(const QByteArray& address, std::unique_ptr<BusConnection> connection) {
    return {connection.release(), [this, address](BusConnection* returned) {
                const std::scoped_lock lock(m_mutex);
                m_idle.emplace_back(address, returned);
            }};
}

Result<std::shared_ptr<BusConnection>> AccessibilityBus::borrow(const Context& context) {
    auto connection = takeIdle({});
    if (!connection) {
        TRY_SET(connection, connect(context));
    }
    return returnToPoolOnRelease({}, std::move(connection));
}

QByteArray directAddressOf(BusConnection& connection, const QByteArray& service, const Context& context) {
    QByteArray address;
    connection.call({service, atspi::rootPath}, atspi::application, "GetApplicationBusAddress", {},
                    [&](const BusValue& reply) { address = reply.bytes(); });
    // Other kinds of address can reach the network, or start a program.
    const bool isLocal = connection.finish(context) && address.startsWith("unix:") && !address.contains(';');
    return isLocal ? address : QByteArray();
}

std::shared_ptr<BusConnection>
AccessibilityBus::borrowDirect(BusConnection& connection, const QByteArray& service, const Context& context) {
    const QByteArray address = directAddressOf(connection, service, context);
    if (address.isEmpty())
        return nullptr;
    if (auto idle = takeIdle(address))
        return returnToPoolOnRelease(address, std::move(idle));
    auto fresh = BusConnection::open(address, BusConnection::Peer::Application, context);
    return fresh ? returnToPoolOnRelease(address, std::move(*fresh)) : nullptr;
}

Result<QList<ObjectRef>> AccessibilityBus::rootsOf(BusConnection& connection, qint64 pid,
                                                   const Context& context) {
    TRY_SET(const auto all, clients(connection, context));
    QList<ObjectRef> roots;
    const QByteArray sandbox = flatpakInfoOf(pid);
    for (const Client& client : all)
        if (client.pid == pid || (!sandbox.isEmpty() && flatpakInfoOf(client.pid) == sandbox))
            roots << client.root;
    return roots;
}

Result<QList<AccessibilityBus::Client>> AccessibilityBus::clients(BusConnection& connection,
                                                                  const Context& context) {
    QList<Client> found;
    connection.call({atspi::registry, atspi::rootPath}, atspi::accessible, "GetChildren", {},
                    [&](const BusValue& reply) {
                        for (const BusValue& child : reply.items()) {
                            const ObjectRef root = child.object();
                            connection.call(busDaemon, DBUS_INTERFACE_DBUS, "GetConnectionUnixProcessID",
                                            {root.service.constData()}, [&found, root](const BusValue& pid) {
                                                found << Client{root, pid.integer()};
                                            });
                        }
                    });
    TRY(connection.finish(context));
    return found;
}

} // namespace clawd
