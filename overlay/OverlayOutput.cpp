#include "overlay/OverlayOutput.h"

namespace clawd {

Display OverlayOutput::displayNear(QPoint point) {
    const auto distance = [point](const Display& display) {
        const QRect area = display.area;
        return std::max({area.left() - point.x(), point.x() - area.right(), 0}) +
               std::max({area.top() - point.y(), point.y() - area.bottom(), 0});
    };
    return std::ranges::min(displays(), {}, distance);
}

} // namespace clawd
