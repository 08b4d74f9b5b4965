#include "core/backends/wayland/WaylandSeat.h"

#include "core/backends/wayland/PointerCatcher.h"

#include <linux/input-event-codes.h>

namespace clawd {

QList<Monitor> monitorsOf(WaylandLink& link) {
    const auto lock = link.lock();
    QList<Monitor> monitors;
    for (const WaylandLink::Output& output : link.outputs())
        monitors << Monitor{output.area, output.density()};
    return monitors;
}

uint32_t WaylandSeat::codeOf(InputEvent::Button button) {
    return button == InputEvent::Button::Left    ? BTN_LEFT
           : button == InputEvent::Button::Right ? BTN_RIGHT
                                                 : BTN_MIDDLE;
}

void WaylandSeat::notePoint(QPointF point) {
    const std::scoped_lock lock(m_pointMutex);
    m_point = point;
}

std::optional<QPointF> WaylandSeat::lastPoint() {
    const std::scoped_lock lock(m_pointMutex);
    return m_point;
}

// Only the newest catches, since its sheets lie on top.
void WaylandSeat::updateCatchers() {
    if (m_catchers.isEmpty())
        return;
    for (PointerCatcher* catcher : std::as_const(m_catchers))
        catcher->setCatching(m_clearings == 0 && catcher == m_catchers.last());
    (void)nudge();
}

Subscription WaylandSeat::clearTheWay() {
    const auto count = [this](int change) {
        const std::scoped_lock turn(m_turn);
        const bool wasClear = m_clearings > 0;
        m_clearings += change;
        if (wasClear != (m_clearings > 0))
            updateCatchers();
    };
    count(1);
    return {this, [count](void*) { count(-1); }};
}

Result<Subscription> WaylandSeat::watchPointer(Heard heard, bool swallows) {
    auto catcher = std::make_unique<PointerCatcher>(*this, std::move(heard), swallows);
    TRY(catcher->spread());
    const std::scoped_lock turn(m_turn);
    m_catchers << catcher.get();
    updateCatchers();
    return Subscription(catcher.release(), [this](PointerCatcher* ended) {
        std::unique_lock lastTurn(m_turn);
        m_catchers.removeOne(ended);
        lastTurn.unlock();
        delete ended;
        lastTurn.lock();
        updateCatchers();
        (void)nudge();
    });
}

Result<QPointF> WaylandSeat::findPointer() {
    std::unique_lock turn(m_turn);
    const bool isWatched = !m_catchers.isEmpty();
    turn.unlock();
    if (!isWatched)
        TRY(watchPointer([](const Compositor::PointerEvent&) {}, false));
    if (const auto point = lastPoint())
        return *point;
    return Error{ErrorCode::Unsupported, "The compositor did not say where the pointer is."};
}

} // namespace clawd
