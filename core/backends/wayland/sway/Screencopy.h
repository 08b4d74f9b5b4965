#pragma once

#include "core/backends/compositor/Compositor.h"
#include "core/backends/wayland/WaylandConnection.h"

#include <wlr-screencopy-unstable-v1.h>

namespace clawd {

// The next frame of each monitor that shows part of the area.
Result<QList<Compositor::Picture>> copyScreens(WaylandConnection& link, zwlr_screencopy_manager_v1* manager,
                                               const QRect& area);

} // namespace clawd
