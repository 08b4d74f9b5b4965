#pragma once

#include "core/model/Frame.h"

namespace clawd {

// Finds and compares symbols, meaning icons and other small drawings, whatever their size and background.

// The separate drawings in an area, without the borders around them.
QList<ScreenRect> symbolsIn(const Frame& frame, const ScreenRect& area);
// All that is drawn in an area, with a margin of its background; the whole area if it is blank.
QImage symbolOf(const Frame& frame, const ScreenRect& area);
// The large icon that stands centred on a caption, however pale it is. Empty if there is none.
ScreenRect iconAbove(const Frame& frame, const ScreenRect& caption);
// For two results of `symbolOf`. A similar drawing is not the same.
bool isSameSymbol(const QImage& a, const QImage& b);

} // namespace clawd
