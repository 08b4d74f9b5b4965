#pragma once

#include "core/base/Result.h"
#include "core/model/Frame.h"
#include "core/model/Window.h"

namespace clawd {

// A window's own pixels, whatever lies over it. Safe to call from any thread.
class WindowCamera {
public:
    virtual ~WindowCamera() = default;

    // Keeps these windows drawn in full, and lets go of all others. True if one is new, and so has yet to
    // paint what was covered.
    virtual Result<bool> hold(const QList<Window>& windows) = 0;
    // Of a window that is held.
    virtual Result<Frame> capture(const Window& window) = 0;
    virtual Result<ScreenPoint> pointer() = 0;
};

} // namespace clawd
