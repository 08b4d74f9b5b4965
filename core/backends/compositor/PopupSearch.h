#pragma once

#include "core/model/Frame.h"

#include <QList>
#include <optional>

namespace clawd {

// Where the outline of a popup of about that size is drawn, within the frame; the nearest of equally clear
// ones. The guess may count a shadow, and `scale` is the pixels for one unit of the application. Other popups
// have `taken` their places.
std::optional<ScreenRect> findOutline(const Frame& frame, const ScreenRect& guess, double scale,
                                      const QList<ScreenRect>& taken);

} // namespace clawd
