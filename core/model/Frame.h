#pragma once

#include "core/model/Geometry.h"

#include <QImage>

namespace clawd {

// A picture of part of the desktop, one image pixel per desktop pixel, in QImage::Format_RGB32.
struct Frame {
    QImage image;
    ScreenPoint origin; // Where its top left pixel lies.

    ScreenRect bounds() const { return {origin.x, origin.y, image.width(), image.height()}; }
    // The part of the area that it shows. Its image is null if there is none.
    Frame cropped(const ScreenRect& area) const {
        const ScreenRect part = area.intersected(bounds());
        if (part.isEmpty())
            return {};
        return {image.copy(part.toQRect().translated(-origin.x, -origin.y)), {part.x, part.y}};
    }
};

} // namespace clawd
