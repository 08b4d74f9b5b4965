#pragma once

#include "core/backends/atspi/AccessibilityBus.h"
#include "core/backends/atspi/TopLevels.h"
#include "core/backends/atspi/TreeCache.h"
#include "core/ports/reading/TreeReader.h"
#include "core/ports/reading/WindowReader.h"

#include <QCache>

#include <condition_variable>
#include <thread>

namespace clawd {

// Holds a TreeCache for each of the large windows that were read last, until reading pauses. Safe to call from
// any thread.
class TreeCaches {
public:
    // Without `screen` nothing is cached.
    TreeCaches(AccessibilityBus& bus, WindowReader* screen) : m_bus(bus), m_screen(screen) {}

    // The window's cache, with its stale elements marked. Null if the window must be read whole and without
    // one. A cache that is not given back is dropped.
    Result<std::shared_ptr<TreeCache>> take(const Window& window, const TopLevel& topLevel, bool hasPopups,
                                            TreeScope reach, const Context& context);
    // Call it after each read that gave the whole tree, with a cache or with null.
    void giveBack(WindowId window, std::shared_ptr<TreeCache> cache, qsizetype elementCount);

    void forget(WindowId window, const ScreenRect& area);
    void noteInput() { m_lastInput = Clock::now(); }

private:
    struct Entry {
        std::shared_ptr<TreeCache> cache; // Null while a read has it.
        std::weak_ptr<TreeCache> lent;
        QList<ScreenPoint> forgotten;
        bool forgetsAll = false;
    };
    std::shared_ptr<TreeCache> open(const TopLevel& topLevel, const Context& context);
    void dropCachesWhenIdle(const std::stop_token& stop);

    AccessibilityBus& m_bus;
    WindowReader* const m_screen;
    std::atomic<Clock::time_point> m_lastInput;
    std::mutex m_mutex;
    QCache<WindowId, Entry> m_largeWindows{4};
    std::optional<Clock::time_point> m_dropAt;
    std::condition_variable_any m_wakeUp;
    std::jthread m_dropper;
};

} // namespace clawd
