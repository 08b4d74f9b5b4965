#pragma once

#include "core/backends/atspi/AccessibilityBus.h"

#include <thread>

namespace clawd {

// Qt lists a context menu under no parent; the only sign of one is an event when it opens. This keeps
// the last few objects that announced themselves so, and nothing of their content.
class MenuWatcher {
public:
    explicit MenuWatcher(AccessibilityBus& bus) : m_bus(bus) {}

    // Starts on first use, and again after the bus was restarted.
    void ensureWatching(const Context& context);
    QList<ObjectRef> recentMenus();

private:
    void watch(BusConnection& connection, const std::stop_token& stop);

    AccessibilityBus& m_bus;
    std::mutex m_startMutex;
    std::atomic<bool> m_watching = false;
    std::mutex m_mutex;
    QList<ObjectRef> m_menus;
    std::jthread m_thread;
};

} // namespace clawd
