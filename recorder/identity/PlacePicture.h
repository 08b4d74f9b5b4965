#pragma once

#include "core/model/Frame.h"

namespace clawd {

// A place with no name is known by what is drawn around it.

// `scale` is that of the window, against the recording. The picture is transparent outside `within`, and where
// the pointer was drawn.
QImage pictureOfPlace(const Frame& frame, ScreenPoint point, double scale, const ScreenRect& within,
                      const ScreenRect& pointer);
// Whether both show the same outlines. Colours may differ, as in another theme or under the pointer.
bool isSamePlace(const QImage& recorded, const QImage& now);

} // namespace clawd
