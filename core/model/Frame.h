#pragma once

#include "core/model/Geometry.h"

#include <QImage>

namespace clawd {

// A picture of part of the desktop, one image pixel per desktop pixel, in QImage::Format_RGB32.
struct Frame {
    QImage image;
    ScreenPoint origin; // Where its top left pixel lies.

    ScreenRect bounds() const { return {origin.x, origin.y, image.width(), image.height()}; }
    Frame cropped(const ScreenRect& area) const {
        return {image.copy(area.toQRect().translated(-origin.x, -origin.y)), {area.x, area.y}};
    }
};

} // namespace clawd
