#include "overlay/Display.h"

#include <QCursor>
#include <QGuiApplication>
#include <QScreen>

#include <algorithm>

namespace clawd {

// Qt keeps each screen's corner in desktop pixels, and scales from there.
Display Display::of(const QScreen& screen) {
    const qreal scale = screen.devicePixelRatio();
    return {{screen.geometry().topLeft(), screen.geometry().size() * scale}, scale};
}

Display Display::nearest(QPoint point) {
    const auto distance = [point](const QScreen* screen) {
        const QRect area = of(*screen).area;
        return std::max({area.left() - point.x(), point.x() - area.right(), 0}) +
               std::max({area.top() - point.y(), point.y() - area.bottom(), 0});
    };
    return of(*std::ranges::min(QGuiApplication::screens(), {}, distance));
}

QPoint pointerPosition() {
    const QPoint logical = QCursor::pos();
    const QScreen* screen = QGuiApplication::screenAt(logical);
    const Display display = Display::of(screen ? *screen : *QGuiApplication::primaryScreen());
    return display.area.topLeft() + (logical - display.area.topLeft()) * display.scale;
}

} // namespace clawd
