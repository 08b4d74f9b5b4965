#pragma once

#include "core/model/Frame.h"

#include <optional>

namespace clawd {

constexpr int widestCaret = 2;

// Where there is no tree: the inside of the box that a label stands in, to the left of, or above.
std::optional<ScreenRect> findFieldByLabel(const Frame& window, const ScreenRect& label);
// The inside of the box of one line that holds the point, whatever is written in it.
std::optional<ScreenRect> findFieldAt(const Frame& window, ScreenPoint point);
// How far from its left edge the box is written on; 0 if it shows no more than a caret.
int writtenWidthOf(const Frame& window, const ScreenRect& box);

} // namespace clawd
