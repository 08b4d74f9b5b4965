#pragma once

#include "core/base/Context.h"
#include "overlay/OverlayOutput.h"

namespace clawd {

// Each figure as a picture on the window system's canvas. A figure that stays is painted once.
class SpriteOutput : public OverlayOutput {
public:
    explicit SpriteOutput(OverlayCanvas& canvas) : m_canvas(canvas) {}
    ~SpriteOutput() override { m_canvas.show({}); }
    Q_DISABLE_COPY_MOVE(SpriteOutput)

    Status available() override;
    QList<Display> displays() override { return m_surroundings.displays; }
    QPoint pointer() override { return m_surroundings.pointer; }
    void present(const Figures& figures, const QRect& keptClear) override;

private:
    OverlayCanvas::Sprite paint(const Figure& figure) const;

    OverlayCanvas& m_canvas;
    OverlayCanvas::Surroundings m_surroundings;
    Clock::time_point m_surroundingsReadAt;
    QRegion m_allowed;
    Figures m_figures;
    QList<OverlayCanvas::Sprite> m_sprites; // One for each figure.
};

} // namespace clawd
