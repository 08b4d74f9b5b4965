#pragma once

#include "core/backends/x11/XConnection.h"
#include "core/model/Frame.h"

namespace clawd {

// Marks an overlay's window, and lists the rectangles where the screen may show something of it.
constexpr const char* overlayProperty = "_CLAWDCURSOR_OVERLAY";

bool hasCompositor(XConnection& x);

// Where an overlay may show in a picture just taken of the root window, puts in what lies under it, from
// the windows' own pixels. Hiding the overlay instead would flicker, and nothing says when a compositor is
// done.
void removeOverlays(XConnection& x, Frame& frame);

} // namespace clawd
