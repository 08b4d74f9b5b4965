#pragma once

#include "core/model/Frame.h"

#include <optional>

namespace clawd {

// Where there is no tree: the inside of the box that a label stands in, to the left of, or above.
std::optional<ScreenRect> findFieldByLabel(const Frame& window, const ScreenRect& label);

} // namespace clawd
