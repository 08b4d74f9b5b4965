#pragma once

#include "core/model/Window.h"

namespace clawd {

// How one window's accessibility coordinates map to desktop pixels. Toolkits disagree: some count logical
// pixels, some count from the window, some include the title bar. So nothing is assumed; the map is
// measured by laying the window's reported extents over its real ones.
struct Placement {
    double scale = 1;
    QPointF offset;
    // How badly the two fit, in desktop pixels.
    double sizeError = 0;

    static Placement fit(const QRect& reported, const Window& window);

    ScreenRect toScreen(const QRect& reported) const;
};

} // namespace clawd
