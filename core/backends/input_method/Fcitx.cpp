#include "core/backends/input_method/Fcitx.h"

#include "core/backends/dbus/BusConnection.h"

namespace clawd {

Result<Subscription> suspendFcitx(const QByteArray& sessionBus, const Context& context) {
    TRY_SET(const std::shared_ptr<BusConnection> bus,
            BusConnection::open(sessionBus, BusConnection::Peer::SessionBus, context));
    // A call to the well-known name would start it.
    TRY_SET(const QByteArray owner, bus->ownerOf("org.fcitx.Fcitx5"));
    const auto ask = [bus, owner](const char* method) {
        return bus->ask({owner, "/controller"}, "org.fcitx.Fcitx.Controller1", method, {}, applicationTimeout);
    };
    constexpr int composing = 2;
    TRY_SET(const BusMessage state, ask("State"));
    if (state.argument(0).integer() != composing)
        return Subscription();
    TRY(ask("Deactivate"));
    return Subscription(bus.get(), [ask](void*) { (void)ask("Activate"); });
}

} // namespace clawd
