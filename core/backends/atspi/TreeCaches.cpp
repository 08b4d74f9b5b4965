#include "core/backends/atspi/TreeCaches.h"

namespace clawd {
namespace {

// A smaller window is read whole in about the time that it takes to find out what has changed in it.
constexpr qsizetype fewestCachedElements = 60;
// Applications send events for as long as a cache exists, so none is kept at rest.
constexpr Millis idleTime = 25s;
constexpr qsizetype mostForgottenPoints = 16;

} // namespace

Result<std::shared_ptr<TreeCache>> TreeCaches::take(const Window& window, const TopLevel& topLevel,
                                                    bool hasPopups, TreeScope reach, const Context& context) {
    std::unique_lock lock(m_mutex);
    Entry* entry = m_largeWindows.object(window.id);
    // Swing's events cannot be relied on.
    if (!entry || topLevel.toolkit == Toolkit::Swing)
        return std::shared_ptr<TreeCache>();
    // Whoever looks out of view has missed something, which may be the cache's fault.
    if (reach == TreeScope::Offscreen || window.minimized) {
        entry->forgetsAll = true;
        return std::shared_ptr<TreeCache>();
    }
    if (!entry->cache && !entry->lent.expired())
        return std::shared_ptr<TreeCache>();
    std::shared_ptr<TreeCache> cache = std::move(entry->cache);
    entry->lent = cache;
    const bool forgetsAll = std::exchange(entry->forgetsAll, false);
    TreeCache::Situation situation{.window = window,
                                   .hasPopups = hasPopups,
                                   .forgotten = std::exchange(entry->forgotten, {}),
                                   .lastInput = forgetsAll ? Clock::now() : m_lastInput.load(),
                                   .mustShowLastInput = forgetsAll || reach != TreeScope::AsDrawn};
    lock.unlock();

    if (!cache || cache->root() != topLevel.object)
        cache = open(topLevel, context);
    if (!cache)
        return cache;
    const Status heard = cache->takeEvents(context);
    if (!heard && heard.error().code != ErrorCode::Unsupported)
        return heard.error();
    const auto windows = m_screen->windows();
    auto frame = m_screen->capture(window.bounds);
    if (!heard || !windows || !frame)
        return std::shared_ptr<TreeCache>();
    situation.frame = std::move(*frame);
    situation.covered = windows->coveredPartOf(window);
    cache->markStale(situation);
    return cache;
}

std::shared_ptr<TreeCache> TreeCaches::open(const TopLevel& topLevel, const Context& context) {
    auto events = m_bus.connect(context);
    if (!events || !m_bus.followChanges(**events, {topLevel.object.service}, context))
        return nullptr;
    return std::make_shared<TreeCache>(topLevel.object, topLevel.toolkit, std::move(*events));
}

void TreeCaches::giveBack(WindowId window, std::shared_ptr<TreeCache> cache, qsizetype elementCount) {
    const std::scoped_lock lock(m_mutex);
    if (!m_screen || elementCount < fewestCachedElements) {
        m_largeWindows.remove(window);
        return;
    }
    Entry* entry = m_largeWindows.object(window);
    // Its cache starts with the next read, since events must be followed from before a walk.
    if (!entry)
        m_largeWindows.insert(window, new Entry);
    if (!entry || !cache || entry->cache)
        return;
    entry->cache = std::move(cache);
    m_dropAt = Clock::now() + idleTime;
    if (!m_dropper.joinable())
        m_dropper = std::jthread(std::bind_front(&TreeCaches::dropCachesWhenIdle, this));
    m_wakeUp.notify_one();
}

void TreeCaches::forget(WindowId window, const ScreenRect& area) {
    const std::scoped_lock lock(m_mutex);
    if (Entry* entry = m_largeWindows.object(window)) {
        entry->forgetsAll |= area.isEmpty() || entry->forgotten.size() >= mostForgottenPoints;
        if (!entry->forgetsAll)
            entry->forgotten << area.centre();
    }
}

void TreeCaches::dropCachesWhenIdle(const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    while (m_wakeUp.wait(lock, stop, [this] { return m_dropAt.has_value(); })) {
        const Clock::time_point end = m_dropAt.value_or(Clock::now());
        m_dropAt.reset();
        m_wakeUp.wait_for(lock, stop, end - Clock::now(), [] { return false; });
        if (!m_dropAt)
            for (const WindowId window : m_largeWindows.keys())
                m_largeWindows.object(window)->cache.reset();
    }
}

} // namespace clawd
