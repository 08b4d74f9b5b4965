#include "core/backends/wayland/PointerCatcher.h"

#include <QScopeGuard>
#include <linux/input-event-codes.h>

namespace clawd {

namespace {

// The pause after each motion of a repeated drag: toolkits tell a drag from a click by motion over time.
constexpr Millis dragStepTime = 10ms;
// The pause before its release, in which the drop target can accept.
constexpr Millis dropTime = 40ms;

InputEvent::Button buttonOf(uint32_t code) {
    if (code == BTN_LEFT)
        return InputEvent::Button::Left;
    return code == BTN_RIGHT ? InputEvent::Button::Right : InputEvent::Button::Other;
}

Direction directionOf(QPoint wheel) {
    if (wheel.y() != 0)
        return wheel.y() < 0 ? Direction::Up : Direction::Down;
    return wheel.x() < 0 ? Direction::Left : Direction::Right;
}

} // namespace

Status PointerCatcher::coverScreens() {
    using Kind = InputEvent::Kind;
    static const wl_pointer_listener listener{
        [](void* self, wl_pointer*, uint32_t serial, wl_surface* surface, wl_fixed_t x, wl_fixed_t y) {
            static_cast<PointerCatcher*>(self)->enter(serial, surface);
            static_cast<PointerCatcher*>(self)->moveTo(x, y);
        },
        ignoreEvent,
        [](void* self, wl_pointer*, uint32_t, wl_fixed_t x, wl_fixed_t y) {
            static_cast<PointerCatcher*>(self)->moveTo(x, y);
        },
        [](void* self, wl_pointer*, uint32_t, uint32_t, uint32_t code, uint32_t down) {
            static_cast<PointerCatcher*>(self)->queueEvent(
                {.kind = down ? Kind::Down : Kind::Up, .button = buttonOf(code)});
        },
        [](void* data, wl_pointer*, uint32_t, uint32_t axis, wl_fixed_t distance) {
            auto* self = static_cast<PointerCatcher*>(data);
            constexpr qreal notch = 15;
            qreal& scrolled = axis == WL_POINTER_AXIS_VERTICAL_SCROLL ? self->m_wheelDistance.ry()
                                                                      : self->m_wheelDistance.rx();
            scrolled += wl_fixed_to_double(distance);
            while (std::abs(scrolled) >= notch) {
                const int sign = scrolled > 0 ? 1 : -1;
                scrolled -= sign * notch;
                self->queueEvent(
                    {.kind = Kind::Wheel,
                     .wheel = axis == WL_POINTER_AXIS_VERTICAL_SCROLL ? QPoint(0, sign) : QPoint(sign, 0)});
            }
        },
        ignoreEvent,
        ignoreEvent,
        ignoreEvent,
        ignoreEvent};
    WaylandConnection& link = m_seat.link();
    auto lock = link.lock();
    for (const WaylandConnection::Output& output : link.outputs()) {
        TRY_SET(auto layer, m_seat.m_sheets.make(lock, output));
        m_sheets.push_back(std::move(layer));
    }
    m_theme.reset(wl_cursor_theme_load(qgetenv("XCURSOR_THEME").constData(), 24, link.memory()));
    m_cursor.reset(wl_compositor_create_surface(m_seat.m_sheets.compositor));
    m_pointer.reset(wl_seat_get_pointer(link.seat()));
    wl_pointer_add_listener(m_pointer.get(), &listener, this);
    m_thread = std::jthread([this](const std::stop_token& stop) { deliverEvents(stop); });
    return link.sync(lock);
}

PointerCatcher::~PointerCatcher() {
    m_thread = {};
    auto lock = m_seat.link().lock();
    m_pointer.reset();
    m_cursor.reset();
    m_theme.reset();
    m_sheets.clear();
    (void)m_seat.link().sync(lock);
}

void PointerCatcher::setCatching(bool catching) {
    auto lock = m_seat.link().lock();
    for (const auto& layer : m_sheets)
        layer->setTakesInput(catching);
    (void)m_seat.link().sync(lock);
}

void PointerCatcher::enter(uint32_t serial, wl_surface* surface) {
    const auto found = std::ranges::find(m_sheets, surface, &LayerSurface::surface);
    m_hoveredLayer = found == m_sheets.end() ? nullptr : found->get();
    wl_cursor* arrow = m_hoveredLayer && m_theme
                           ? wl_cursor_theme_get_cursor(m_theme.get(), m_swallows ? "crosshair" : "left_ptr")
                           : nullptr;
    if (!arrow)
        return;
    wl_cursor_image* image = arrow->images[0];
    wl_pointer_set_cursor(m_pointer.get(), serial, m_cursor.get(), int(image->hotspot_x),
                          int(image->hotspot_y));
    wl_surface_attach(m_cursor.get(), wl_cursor_image_get_buffer(image), 0, 0);
    wl_surface_damage(m_cursor.get(), 0, 0, int(image->width), int(image->height));
    wl_surface_commit(m_cursor.get());
}

void PointerCatcher::moveTo(wl_fixed_t x, wl_fixed_t y) {
    if (!m_hoveredLayer)
        return;
    m_point = m_hoveredLayer->area().topLeft() + QPointF(wl_fixed_to_double(x), wl_fixed_to_double(y));
    m_seat.notePoint(m_point);
    queueEvent({.kind = InputEvent::Kind::Move});
}

void PointerCatcher::queueEvent(const InputEvent& event) {
    if (!m_hoveredLayer)
        return;
    const std::scoped_lock lock(m_mutex);
    m_events.push_back({event, m_point});
    m_events.back().event.time = Clock::now();
    m_events.back().event.chord.modifiers = m_seat.heldModifiers();
    m_eventQueued.notify_all();
}

void PointerCatcher::deliverEvents(const std::stop_token& stop) {
    using Kind = InputEvent::Kind;
    QList<Compositor::SeatEvent> gesture;

    for (std::unique_lock lock(m_mutex); m_eventQueued.wait(lock, stop, [this] { return !m_events.empty(); });
         lock.lock()) {
        const Compositor::SeatEvent next = m_events.front();
        m_events.pop_front();
        lock.unlock();
        m_onEvent(next);
        const Kind kind = next.event.kind;
        // A release can be lost, as to the lock screen, so each press begins anew.
        if (kind == Kind::Down)
            gesture.clear();
        if (m_swallows || (gesture.isEmpty() && kind != Kind::Down && kind != Kind::Wheel))
            continue;
        gesture << next;
        if (kind == Kind::Up || gesture.first().event.kind == Kind::Wheel)
            (void)repeat(std::exchange(gesture, {}));
    }
}

Status PointerCatcher::repeat(const QList<Compositor::SeatEvent>& events) {
    const CoordinateMap coordinates(monitorsOf(m_seat.link()));
    const auto suspension = m_seat.suspendPointerWatch();
    TRY(m_seat.moveTo(events.first().point, coordinates));
    const InputEvent& first = events.first().event;
    const auto release = qScopeGuard([&] {
        if (first.kind == InputEvent::Kind::Down)
            (void)m_seat.setButton(first.button, false);
    });
    // A long drag is repeated in a third of a second at most.
    const qsizetype stride = events.size() / 30 + 1;
    const bool isDrag = std::ranges::any_of(
        events, [&](const auto& one) { return (one.point - events.first().point).manhattanLength() > 3; });
    for (qsizetype index = 0; index < events.size(); ++index) {
        const InputEvent& event = events[index].event;
        if (isDrag && index > 0 && (index % stride == 0 || event.kind != InputEvent::Kind::Move)) {
            TRY(m_seat.moveTo(events[index].point, coordinates));
            (void)Context().pause(event.kind == InputEvent::Kind::Move ? dragStepTime : dropTime);
        }
        if (event.kind == InputEvent::Kind::Wheel)
            TRY(m_seat.turnWheel(directionOf(event.wheel), 1));
        else if (event.kind == InputEvent::Kind::Down)
            TRY(m_seat.setButton(event.button, true));
    }
    return {};
}

} // namespace clawd
