#include "core/backends/atspi/MenuWatcher.h"

#include "core/backends/atspi/Protocol.h"

namespace clawd {

void MenuWatcher::ensureWatching(const Context& context) {
    const std::scoped_lock lock(m_startMutex);
    if (m_watching)
        return;
    auto connection = m_bus.connect(context);
    if (!connection)
        return;
    (*connection)->subscribe(atspi::objectEvents + QByteArray(",member='StateChanged',arg0='showing'"));
    (*connection)
        ->call(atspi::registryObject, atspi::registry, "RegisterEvent", {"object:state-changed:showing"}, {});
    if (!(*connection)->finish(context))
        return;
    m_watching = true;
    m_thread = std::jthread([this, owned = std::move(*connection)](const std::stop_token& stop) {
        watch(*owned, stop);
        m_watching = false;
    });
}

void MenuWatcher::watch(BusConnection& connection, const std::stop_token& stop) {
    const std::stop_callback onStop(stop, [&] { connection.hangUp(); });
    while (const auto signal = connection.nextMessage()) {
        const ObjectRef source = signal->source();
        const bool showing = signal->is("StateChanged") && signal->argument(1).integer();
        const std::scoped_lock lock(m_mutex);
        m_menus.removeAll(source);
        if (showing)
            m_menus = m_menus.mid(m_menus.size() - 7) << source;
    }
}

QList<ObjectRef> MenuWatcher::recentMenus() {
    const std::scoped_lock lock(m_mutex);
    return m_menus;
}

} // namespace clawd
