#include "core/backends/x11/XWaylandWindows.h"

#include "core/backends/x11/XWindowQuery.h"

namespace clawd {

XWaylandWindows::XWaylandWindows(QString display) : m_display(std::move(display)) {}

XWaylandWindows::~XWaylandWindows() = default;

std::pair<WindowList, int> XWaylandWindows::list() {
    const std::scoped_lock lock(m_mutex);
    if (!m_x || !m_x->alive()) {
        auto opened = XConnection::open(m_display);
        if (!opened)
            return {};
        m_x = std::move(*opened);
        // Unread events would pile up.
        m_x->listen([](const xcb_generic_event_t&) {});
    }
    const auto root = m_x->await(xcb_get_geometry_reply, xcb_get_geometry(m_x->raw(), m_x->root()));
    return {queryWindows(*m_x), root ? root->width : 0};
}

bool XWaylandWindows::servesAt(const QString& display) {
    const auto x = XConnection::open(display);
    return x && (*x)->isXWayland();
}

} // namespace clawd
