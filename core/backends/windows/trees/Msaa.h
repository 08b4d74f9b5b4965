#pragma once

#include "core/backends/windows/trees/Control.h"

namespace clawd::win {

// Through Microsoft Active Accessibility. None unless the window has an IAccessible of its own.
std::optional<Element> readMsaa(Control& control);

} // namespace clawd::win
