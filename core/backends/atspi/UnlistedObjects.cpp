#include "core/backends/atspi/UnlistedObjects.h"

#include "core/backends/atspi/Protocol.h"

namespace clawd {

void UnlistedObjects::ensureWatching(const Context& context) {
    const std::scoped_lock lock(m_startMutex);
    if (m_watching)
        return;
    auto connection = m_bus.connect(context);
    if (!connection)
        return;
    for (const QByteArray state : {"showing", "focused"})
        (*connection)->subscribe(atspi::objectEvents + (",member='StateChanged',arg0='" + state + '\''));
    // GTK 2 announces a cell's editor only in this older way.
    (*connection)->subscribe("interface='org.a11y.atspi.Event.Focus'");
    if (!m_bus.registerForEvents(
            **connection, {"object:state-changed:showing", "object:state-changed:focused", "focus:"}, context))
        return;
    m_watching = true;
    m_thread = std::jthread([this, owned = std::move(*connection)](const std::stop_token& stop) {
        watch(*owned, stop);
        m_watching = false;
    });
}

void UnlistedObjects::watch(BusConnection& connection, const std::stop_token& stop) {
    const std::stop_callback onStop(stop, [&] { connection.hangUp(); });
    while (const auto signal = connection.nextMessage()) {
        const ObjectRef source = signal->source();
        const bool isSet = signal->is("Focus") || (signal->is("StateChanged") && signal->argument(1).integer());
        const std::scoped_lock lock(m_mutex);
        QList<ObjectRef>& recent =
            signal->is("Focus") || signal->argument(0).text() == "focused" ? m_focused : m_menus;
        recent.removeAll(source);
        if (isSet)
            recent = recent.mid(recent.size() - 7) << source;
    }
}

QList<ObjectRef> UnlistedObjects::recentMenus() {
    const std::scoped_lock lock(m_mutex);
    return m_menus;
}

QList<ObjectRef> UnlistedObjects::recentlyFocused(const QByteArray& service) {
    // A table announces its current cell after the editor that opens on it.
    constexpr qsizetype mostObjects = 3;
    const std::scoped_lock lock(m_mutex);
    QList<ObjectRef> objects(m_focused.rbegin(), m_focused.rend());
    objects.removeIf([&](const ObjectRef& object) { return object.service != service; });
    return objects.mid(0, mostObjects);
}

} // namespace clawd
