#pragma once

#include "core/backends/compositor/CompositorWindows.h"
#include "core/ports/reading/TreeReader.h"

#include <thread>

namespace clawd {

// An open menu closes if anything else gets a click, so the pointer cannot be caught there. This clears the way
// while one is open, and tells clicks from how menus open and close under the pointer.
class MenuFollower {
public:
    // `isExplained` says whether keys or our own input may have changed the menus at that time.
    MenuFollower(Compositor& compositor, CompositorWindows& windows, TreeReader& trees,
                 std::function<void(const InputEvent&)> heard,
                 std::function<bool(Clock::time_point)> isExplained);

private:
    void follow(const Context& context);
    std::optional<ScreenPoint> pointerIn(const WindowList& windows, const QList<Window>& menus,
                                         const Context& context);
    void tellClick(ScreenPoint point, Clock::time_point time);

    Compositor& m_compositor;
    CompositorWindows& m_windows;
    TreeReader& m_trees;
    const std::function<void(const InputEvent&)> m_heard;
    const std::function<bool(Clock::time_point)> m_isExplained;
    std::jthread m_thread;
};

} // namespace clawd
