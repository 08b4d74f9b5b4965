#include "core/backends/wayland/WaylandSeat.h"

#include "core/backends/wayland/PointerCatcher.h"

#include <linux/input-event-codes.h>

namespace clawd {

QList<Monitor> monitorsOf(WaylandConnection& link) {
    const auto lock = link.lock();
    QList<Monitor> monitors;
    for (const WaylandConnection::Output& output : link.outputs())
        monitors << Monitor{output.area, output.density()};
    return monitors;
}

uint32_t WaylandSeat::codeOf(InputEvent::Button button) {
    if (button == InputEvent::Button::Left)
        return BTN_LEFT;
    return button == InputEvent::Button::Right ? BTN_RIGHT : BTN_MIDDLE;
}

void WaylandSeat::notePoint(QPointF point) {
    const std::scoped_lock lock(m_pointMutex);
    m_point = point;
}

std::optional<QPointF> WaylandSeat::lastPoint() {
    const std::scoped_lock lock(m_pointMutex);
    return m_point;
}

// Only the newest catcher is active, since its surfaces lie on top.
void WaylandSeat::updateCatchers() {
    if (m_catchers.isEmpty())
        return;
    for (PointerCatcher* catcher : std::as_const(m_catchers))
        catcher->setCatching(m_suspensions == 0 && catcher == m_catchers.last());
    (void)nudge();
}

Subscription WaylandSeat::suspendPointerWatch() {
    const auto count = [this](int change) {
        const std::scoped_lock stateLock(m_stateMutex);
        const bool wasSuspended = m_suspensions > 0;
        m_suspensions += change;
        if (wasSuspended != (m_suspensions > 0))
            updateCatchers();
    };
    count(1);
    return {this, [count](void*) { count(-1); }};
}

Result<Subscription> WaylandSeat::watchPointer(PointerHandler onEvent, bool swallows) {
    auto catcher = std::make_unique<PointerCatcher>(*this, std::move(onEvent), swallows);
    TRY(catcher->coverScreens());
    const std::scoped_lock stateLock(m_stateMutex);
    m_catchers << catcher.get();
    updateCatchers();
    return Subscription(catcher.release(), [this](PointerCatcher* ended) {
        std::unique_lock stateLock(m_stateMutex);
        m_catchers.removeOne(ended);
        stateLock.unlock();
        delete ended;
        stateLock.lock();
        updateCatchers();
        (void)nudge();
    });
}

Result<QPointF> WaylandSeat::findPointer() {
    std::unique_lock stateLock(m_stateMutex);
    const bool isWatched = !m_catchers.isEmpty();
    stateLock.unlock();
    if (!isWatched)
        TRY(watchPointer([](const Compositor::SeatEvent&) {}, false));
    if (const auto point = lastPoint())
        return *point;
    return Error{ErrorCode::Unsupported, "The compositor did not say where the pointer is."};
}

} // namespace clawd
