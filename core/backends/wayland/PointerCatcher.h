#pragma once

#include "core/backends/wayland/WaylandSeat.h"

#include <wayland-cursor.h>

#include <deque>

namespace clawd {

// A Wayland client cannot watch the pointer over another client's window. So this lays transparent surfaces
// over the screens, reports what the person does on them, and repeats it to the application underneath. A drag
// is repeated once it has ended.
class PointerCatcher {
public:
    PointerCatcher(WaylandSeat& seat, WaylandSeat::PointerHandler onEvent, bool swallows)
        : m_seat(seat), m_onEvent(std::move(onEvent)), m_swallows(swallows) {}
    ~PointerCatcher();
    Q_DISABLE_COPY_MOVE(PointerCatcher)

    Status coverScreens();
    void setCatching(bool catching);

private:
    // These three run on the connection's thread.
    void enter(uint32_t serial, wl_surface* surface);
    void moveTo(wl_fixed_t x, wl_fixed_t y);
    void queueEvent(const InputEvent& event);

    void deliverEvents(const std::stop_token& stop);
    Status repeat(const QList<Compositor::SeatEvent>& events);

    WaylandSeat& m_seat;
    const WaylandSeat::PointerHandler m_onEvent;
    const bool m_swallows;
    std::vector<std::unique_ptr<LayerSurface>> m_sheets;
    Proxy<wl_pointer> m_pointer{nullptr, wl_pointer_release};
    Proxy<wl_cursor_theme> m_theme{nullptr, wl_cursor_theme_destroy};
    Proxy<wl_surface> m_cursor{nullptr, wl_surface_destroy};
    const LayerSurface* m_hoveredLayer = nullptr;
    QPointF m_point;
    QPointF m_wheelDistance;

    std::mutex m_mutex;
    std::condition_variable_any m_eventQueued;
    std::deque<Compositor::SeatEvent> m_events;
    std::jthread m_thread;
};

} // namespace clawd
