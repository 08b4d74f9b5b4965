#pragma once

#include "core/model/Window.h"

namespace clawd {

// Fills in `process` and `ours`, from the window's process id and class.
void nameProcess(Window& window);

} // namespace clawd
