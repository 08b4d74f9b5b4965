#include "core/backends/x11/XWaylandWindows.h"

#include "core/backends/x11/XReconnecting.h"
#include "core/backends/x11/XWindows.h"

namespace clawd {

// The compositor starts XWayland again when it has ended, so here a new server is still the same desktop.
std::shared_ptr<XReconnecting<XWindows>> XWaylandWindows::connection() {
    const std::scoped_lock lock(m_mutex);
    const Status connected = m_windows ? m_windows->ensureConnected() : Status();
    if (!m_windows || (!connected && connected.error().code != ErrorCode::NotResponding))
        m_windows = std::make_shared<XReconnecting<XWindows>>(m_display);
    return m_windows;
}

std::pair<WindowList, int> XWaylandWindows::list() {
    const auto windows = connection();
    const auto width = windows->call(&XWindows::rootWidth);
    if (!width)
        return {};
    return {windows->call(&XWindows::windows).valueOr({}), *width};
}

// The compositor's id for a window is not its X11 id, but any window of the process shares its event queue.
Status XWaylandWindows::awaitInputTaken(const Window& window, const Context& context) {
    for (const Window& candidate : list().first.all)
        if (candidate.pid == window.pid && candidate.isApplication() && !candidate.minimized)
            return connection()->call(&XWindows::awaitInputTaken, candidate, context);
    return {};
}

bool XWaylandWindows::servesAt(const QString& display) {
    const auto x = XConnection::open(display);
    if (!x)
        return false;
    const auto guard = (*x)->guardAgainstHang();
    return (*x)->isXWayland();
}

} // namespace clawd
