#pragma once

#include "core/backends/x11/XConnection.h"
#include "core/model/Window.h"

namespace clawd {

// Questions about windows, asked on the caller's connection so that they work under its server grab.

WindowList queryWindows(XConnection& x);
WindowId queryWindowAt(XConnection& x, ScreenPoint point);
WindowId queryFocusedWindow(XConnection& x);

} // namespace clawd
