#pragma once

#include "core/model/Mark.h"
#include "core/ports/showing/OverlayCanvas.h"
#include "overlay/Motion.h"

#include <QRegion>

#include <functional>
#include <memory>

class QPainter;

namespace clawd {

// A shape at one moment, ready to paint in desktop pixels.
struct Figure {
    QRegion reach; // Covers every pixel that it paints.
    // Without a compositor, the window is cut to `solid`, and that is filled with `edge` before painting.
    QRegion solid;
    QColor edge;
    std::function<void(QPainter&, bool blends)> paint;
};
using Figures = QList<std::shared_ptr<const Figure>>;

Figure cursorFigure(const Pose& pose, const QColor& accent, qreal scale);
Figure dotFigure(QPoint centre, const QColor& accent, qreal scale);
Figure boxFigure(const Mark& mark, qreal scale);
Figure strokeFigure(const Mark& mark, qreal scale);
// The mark's caption, beside the area that it is about.
Figure captionFigure(const Mark& mark, const QRect& subject, const Display& display);

} // namespace clawd
