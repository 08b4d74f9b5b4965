#include "core/locate/FrontWindow.h"

#include <QScopeGuard>

namespace clawd {
namespace {

// A window has finished painting once this many captures in a row are alike. An animated one never does.
constexpr int equalCaptures = 3;
constexpr Millis repaintTimeout = 700ms;
constexpr Millis captureInterval = 40ms;

} // namespace

Result<Window> frontWindowOf(const WindowList& windows, const ScreenLayout& layout) {
    for (const Window& window : windows.all)
        if (window.isApplication() && !window.minimized && window.bounds.width > 100 &&
            window.bounds.height > 80 && !layout.onScreen(window.bounds).isEmpty())
            return window;
    return Error{ErrorCode::NotFound, "No application's window larger than 100x80 is on the screen."};
}

Result<Frame> captureWindow(const Observer& observer, WindowCamera& camera, std::mutex& turn,
                            const WindowList& windows, const Window& window, const Context& context) {
    const auto covers = [&](const Window& other) {
        return !other.minimized && windows.hostOf(other).id != window.id &&
               !other.frame.intersected(window.bounds).isEmpty();
    };
    if (std::none_of(windows.all.begin(), std::ranges::find(windows.all, window.id, &Window::id), covers))
        return observer.capture(window.bounds);

    // Once the camera holds a window, the application still has to paint the parts that were covered.
    const std::scoped_lock lock(turn);
    TRY(camera.hold({window}));
    const auto letGo = qScopeGuard([&] { (void)camera.hold({}); });
    (void)observer.readPorts().windows.awaitInputTaken(window, context);
    Result<Frame> latest = Frame();
    int unchanged = 0;
    const auto isStill = [&] {
        const QImage earlier = latest->image;
        latest = camera.capture(window);
        unchanged = latest && latest->image == earlier ? unchanged + 1 : 0;
        return !latest || unchanged == equalCaptures;
    };
    TRY(context.waitUntil(isStill, repaintTimeout, captureInterval));
    return latest;
}

} // namespace clawd
