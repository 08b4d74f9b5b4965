#pragma once

#include "core/model/Geometry.h"

#include "core/base/Result.h"
#include <QImage>
#include <QRegion>

namespace clawd {

// A screen in desktop pixels, which is how the overlay counts.
struct Display {
    QRect area;
    qreal scale = 1;
};

// Where no window may lie over the others, the window system shows pictures in the overlay's place. They take
// no input, and captures leave them out. For the GUI thread; all in desktop pixels.
class OverlayCanvas {
public:
    virtual ~OverlayCanvas() = default;

    struct Surroundings {
        QList<Display> displays;
        QPoint pointer;
        QRegion keepClear; // The dialogs of every clawdcursor host on this desktop.
    };
    virtual Result<Surroundings> surroundings() = 0;

    struct Sprite {
        QImage image; // In QImage::Format_ARGB32_Premultiplied.
        QPoint corner;
    };
    // In place of those before, from the bottom up. An image that is shown again is not sent again.
    virtual void show(const QList<Sprite>& sprites) = 0;
};

} // namespace clawd
