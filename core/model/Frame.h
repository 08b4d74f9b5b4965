#pragma once

#include "core/model/Geometry.h"

#include <QImage>

namespace clawd {

// A picture of part of the desktop, one image pixel per desktop pixel, in QImage::Format_RGB32.
struct Frame {
    QImage image;
    ScreenPoint origin; // Where its top left pixel lies.
};

} // namespace clawd
