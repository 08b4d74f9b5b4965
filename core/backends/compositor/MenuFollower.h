#pragma once

#include "core/backends/compositor/CompositorWindows.h"
#include "core/ports/reading/TreeReader.h"

#include <thread>

namespace clawd {

// An open menu closes when any other surface gets a click, so the pointer cannot be caught while one is open.
// This suspends catching meanwhile, and infers clicks from how menus open and close under the pointer.
class MenuFollower {
public:
    // `isExplained` says whether keys or our own input may have changed the menus at that time.
    MenuFollower(Compositor& compositor, CompositorWindows& windows, TreeReader& trees,
                 std::function<void(const InputEvent&)> onEvent,
                 std::function<bool(Clock::time_point)> isExplained);

private:
    void follow(const Context& context);
    std::optional<ScreenPoint> pointerIn(const WindowList& windows, const QList<Window>& menus,
                                         const Context& context);
    void reportClick(ScreenPoint point, Clock::time_point time);

    Compositor& m_compositor;
    CompositorWindows& m_windows;
    TreeReader& m_trees;
    const std::function<void(const InputEvent&)> m_onEvent;
    const std::function<bool(Clock::time_point)> m_isExplained;
    std::jthread m_thread;
};

} // namespace clawd
