#pragma once

#include <QRect>

class QScreen;

namespace clawd {

// A screen in desktop pixels, which is how the overlay counts. Only its windows use Qt's logical ones.
struct Display {
    QRect area;
    qreal scale = 1;

    static Display of(const QScreen& screen);
    static Display nearest(QPoint point);
};

QPoint pointerPosition();

} // namespace clawd
