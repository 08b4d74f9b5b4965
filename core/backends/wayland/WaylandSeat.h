#pragma once

#include "core/backends/compositor/Compositor.h"
#include "core/backends/wayland/LayerSurface.h"

namespace clawd {

class PointerCatcher;

// What the seats of wlroots and KWin share: a pointer that can only be watched by catching it.
class WaylandSeat : public Seat {
public:
    explicit WaylandSeat(const LayerSurface::Factory& layerFactory) : m_sheets(layerFactory) {}

    using PointerHandler = std::function<void(const Compositor::SeatEvent&)>;
    Result<Subscription> watchPointer(PointerHandler onEvent, bool swallows);
    Subscription suspendPointerWatch() override;
    // Where we last put or saw the pointer.
    std::optional<QPointF> lastPoint();
    // Catches the pointer for an instant, to see where it is.
    Result<QPointF> findPointer();

protected:
    WaylandConnection& link() const { return m_sheets.link; }
    // By the person, where the compositor tells. Called on the connection's thread.
    virtual Modifiers heldModifiers() const { return {}; }
    void notePoint(QPointF point);
    static uint32_t codeOf(InputEvent::Button button);

private:
    friend class PointerCatcher;
    void updateCatchers();

    const LayerSurface::Factory& m_sheets;
    std::mutex m_pointMutex;
    std::optional<QPointF> m_point;
    std::mutex m_stateMutex; // Taken before the connection's lock.
    QList<PointerCatcher*> m_catchers;
    int m_suspensions = 0;
};

QList<Monitor> monitorsOf(WaylandConnection& link);

} // namespace clawd
