#pragma once

#include "core/backends/wayland/WaylandSeat.h"

#include <wayland-cursor.h>

#include <deque>

namespace clawd {

// No client may watch the pointer over another's window. This lays sheets over the screens, hears what the
// person does on them, and then does the same to the application underneath. A drag is repeated once it has
// ended.
class PointerCatcher {
public:
    PointerCatcher(WaylandSeat& seat, WaylandSeat::Heard heard, bool swallows)
        : m_seat(seat), m_heard(std::move(heard)), m_swallows(swallows) {}
    ~PointerCatcher();
    Q_DISABLE_COPY_MOVE(PointerCatcher)

    Status spread();
    void setCatching(bool catching);

private:
    // These three run on the link's thread.
    void enter(uint32_t serial, wl_surface* surface);
    void moveTo(wl_fixed_t x, wl_fixed_t y);
    void hear(const InputEvent& event);

    void passOn(const std::stop_token& stop);
    Status repeat(const QList<Compositor::PointerEvent>& events);

    WaylandSeat& m_seat;
    const WaylandSeat::Heard m_heard;
    const bool m_swallows;
    std::vector<std::unique_ptr<Sheet>> m_sheets;
    Proxy<wl_pointer> m_pointer{nullptr, wl_pointer_release};
    Proxy<wl_cursor_theme> m_theme{nullptr, wl_cursor_theme_destroy};
    Proxy<wl_surface> m_cursor{nullptr, wl_surface_destroy};
    const Sheet* m_under = nullptr;
    QPointF m_point;
    QPointF m_rolled;

    std::mutex m_mutex;
    std::condition_variable_any m_grown;
    std::deque<Compositor::PointerEvent> m_events;
    std::jthread m_thread;
};

} // namespace clawd
