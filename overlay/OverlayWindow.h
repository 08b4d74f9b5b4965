#pragma once

#include "core/ports/showing/OverlayAid.h"
#include "overlay/Figure.h"

#include <QRasterWindow>

namespace clawd {

Display displayOf(const QScreen& screen);

// The transparent window over one screen. It takes no input and no focus, and exists only where something is
// drawn.
class OverlayWindow : public QRasterWindow {
public:
    OverlayWindow(QScreen& screen, OverlayAid& aid);
    ~OverlayWindow() override;

    // Repaints what differs from the last call.
    void present(const Figures& figures, const OverlayAid::Surroundings& surroundings);

    // Nothing is drawn, and the screen has had time to show that.
    bool isUnused() const { return m_figures.isEmpty() && m_footprint.isEmpty(); }

private:
    void paintEvent(QPaintEvent* event) override;
    void repaintArea(const QRegion& area);
    void publishFootprint();

    OverlayAid& m_aid;
    const Display m_display;
    Figures m_figures;
    OverlayAid::Surroundings m_surroundings;
    QRegion m_shape;
    bool m_shapeIsSet = true;

    // A compositor shows a frame some time after we drew it, so the footprint keeps what was drawn lately.
    QRegion m_reach;
    QRegion m_recentReach;
    QRegion m_earlierReach;
    QRegion m_footprint;
    Clock::time_point m_recentSince = Clock::now();
};

} // namespace clawd
