#include "core/backends/compositor/CompositorWatcher.h"

#include "core/backends/compositor/MenuFollower.h"

#include <mutex>

namespace clawd {

namespace {

// A menu may open or close this long after the key that caused it.
constexpr Millis menuDelayAfterKey = 400ms;
// The same after input of our own, which itself counts as ours for a little longer than it lasts.
constexpr Millis menuDelayAfterOwnInput = 300ms;

} // namespace

Result<Subscription> CompositorWatcher::watchSeat(std::function<void(const InputEvent&)> onEvent,
                                                  bool swallows) {
    TRY_SET(const CoordinateMap coordinates, m_windows.coordinates());
    const auto placing = [coordinates, onEvent = std::move(onEvent)](const Compositor::SeatEvent& raw) {
        InputEvent event = raw.event;
        event.point = coordinates.toDesktop(raw.point);
        onEvent(event);
    };
    return m_compositor.watchInput(placing, swallows);
}

Result<Subscription> CompositorWatcher::intercept(const std::function<void(const InputEvent&)>& onEvent) {
    return watchSeat(onEvent, true);
}

Result<Subscription> CompositorWatcher::watch(std::function<void(const InputEvent&)> onEvent) {
    struct Watch {
        std::mutex mutex;
        std::atomic<Clock::time_point> lastKey;
        Subscription seat;
        Subscription keys;
        std::optional<MenuFollower> menus;
    };
    const auto watch = std::make_shared<Watch>();
    const auto pass = [this, &state = *watch, onEvent = std::move(onEvent)](const InputEvent& event) {
        if (event.kind == InputEvent::Kind::Key)
            state.lastKey = event.time;
        const std::scoped_lock lock(state.mutex);
        if (!m_input.mayBeOurs(event.time))
            onEvent(event);
    };
    if (!m_compositor.traits().watchesKeys) {
        TRY_SET(watch->keys, m_keys.watch(pass));
    }
    TRY_SET(watch->seat, watchSeat(pass, false));
    if (!m_compositor.traits().watchesMenus)
        watch->menus.emplace(
            m_compositor, m_windows, m_trees, pass, [this, &state = *watch](Clock::time_point time) {
                return state.lastKey.load() > time - menuDelayAfterKey ||
                       m_input.mayBeOurs(time - menuDelayAfterOwnInput) || m_input.mayBeOurs(time);
            });
    return Subscription(watch);
}

} // namespace clawd
