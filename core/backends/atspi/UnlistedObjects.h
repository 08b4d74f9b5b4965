#pragma once

#include "core/backends/atspi/AccessibilityBus.h"

#include <thread>

namespace clawd {

// No parent lists Qt's context menus, or the editor of a table's cell. The only sign of one is an event when it
// opens or takes the focus. This keeps the last few objects that announced themselves so, and nothing of their
// content.
class UnlistedObjects {
public:
    explicit UnlistedObjects(AccessibilityBus& bus) : m_bus(bus) {}

    // Starts on first use, and again after the bus was restarted.
    void ensureWatching(const Context& context);
    QList<ObjectRef> recentMenus();
    // The last ones that this application said had the focus, newest first.
    QList<ObjectRef> recentlyFocused(const QByteArray& service);

private:
    void watch(BusConnection& connection, const std::stop_token& stop);

    AccessibilityBus& m_bus;
    std::mutex m_startMutex;
    std::atomic<bool> m_watching = false;
    std::mutex m_mutex;
    QList<ObjectRef> m_menus;
    QList<ObjectRef> m_focused;
    std::jthread m_thread;
};

} // namespace clawd
