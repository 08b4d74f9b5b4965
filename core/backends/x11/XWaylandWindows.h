#pragma once

#include "core/base/Context.h"
#include "core/model/Window.h"

#include <memory>
#include <mutex>

namespace clawd {

class XWindows;
template <typename Part>
class XReconnecting;

// The X11 windows of a Wayland desktop.
class XWaylandWindows {
public:
    explicit XWaylandWindows(QString display) : m_display(std::move(display)) {}

    // The windows, and the width of the screen that they lie on. Empty if XWayland cannot be reached.
    std::pair<WindowList, int> list();
    // Returns once the window's process has read all that XWayland has sent it.
    Status awaitInputTaken(const Window& window, const Context& context);
    static bool servesAt(const QString& display);

private:
    std::shared_ptr<XReconnecting<XWindows>> connection();

    const QString m_display;
    std::mutex m_mutex;
    std::shared_ptr<XReconnecting<XWindows>> m_windows;
};

} // namespace clawd
