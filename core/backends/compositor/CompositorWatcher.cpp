#include "core/backends/compositor/CompositorWatcher.h"

#include "core/backends/compositor/MenuFollower.h"

#include <mutex>

namespace clawd {

Result<Subscription> CompositorWatcher::watchPointer(std::function<void(const InputEvent&)> heard,
                                                     bool swallows) {
    TRY_SET(const Space space, m_windows.space());
    const auto placing = [space, heard = std::move(heard)](const Compositor::PointerEvent& raw) {
        InputEvent event = raw.event;
        event.point = space.toDesktop(raw.point);
        heard(event);
    };
    return m_compositor.watchPointer(placing, swallows);
}

Result<Subscription> CompositorWatcher::intercept(const std::function<void(const InputEvent&)>& heard) {
    return watchPointer(heard, true);
}

Result<Subscription> CompositorWatcher::watch(std::function<void(const InputEvent&)> heard) {
    struct Watch {
        std::mutex mutex;
        std::atomic<Clock::time_point> lastKey;
        Subscription pointer;
        Subscription keys;
        std::optional<MenuFollower> menus;
    };
    const auto watch = std::make_shared<Watch>();
    const auto pass = [this, &state = *watch, heard = std::move(heard)](const InputEvent& event) {
        if (event.kind == InputEvent::Kind::Key)
            state.lastKey = event.time;
        const std::scoped_lock lock(state.mutex);
        if (!m_input.mayBeOurs(event.time))
            heard(event);
    };
    TRY_SET(watch->keys, m_keys.watch(pass));
    TRY_SET(watch->pointer, watchPointer(pass, false));
    if (!m_compositor.traits().watchesMenus)
        watch->menus.emplace(m_compositor, m_windows, m_trees, pass,
                             [this, &state = *watch](Clock::time_point time) {
                                 return state.lastKey.load() > time - 400ms ||
                                        m_input.mayBeOurs(time - 300ms) || m_input.mayBeOurs(time);
                             });
    return Subscription(watch);
}

} // namespace clawd
