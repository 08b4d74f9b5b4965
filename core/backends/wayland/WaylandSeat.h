#pragma once

#include "core/backends/compositor/Compositor.h"
#include "core/backends/wayland/Sheet.h"

namespace clawd {

class PointerCatcher;

// What the seats of wlroots and KWin share: a pointer that can only be watched by catching it.
class WaylandSeat : public Seat {
public:
    explicit WaylandSeat(const Sheet::Maker& sheets) : m_sheets(sheets) {}

    using Heard = std::function<void(const Compositor::PointerEvent&)>;
    Result<Subscription> watchPointer(Heard heard, bool swallows);
    Subscription clearTheWay() override;
    // Where we last put it or saw it.
    std::optional<QPointF> lastPoint();
    // Catches it for an instant, to see where it is.
    Result<QPointF> findPointer();

protected:
    WaylandLink& link() const { return m_sheets.link; }
    void notePoint(QPointF point);
    static uint32_t codeOf(InputEvent::Button button);

private:
    friend class PointerCatcher;
    void updateCatchers();

    const Sheet::Maker& m_sheets;
    std::mutex m_pointMutex;
    std::optional<QPointF> m_point;
    std::mutex m_turn; // Taken before the link's lock.
    QList<PointerCatcher*> m_catchers;
    int m_clearings = 0;
};

QList<Monitor> monitorsOf(WaylandLink& link);

} // namespace clawd
