#pragma once

#include "core/base/Context.h"
#include "core/model/Frame.h"
#include "core/model/ScreenLayout.h"
#include "core/model/Window.h"

namespace clawd {

// Screens, windows and pixels. Safe to call from any thread.
class WindowReader {
public:
    virtual ~WindowReader() = default;

    virtual Result<ScreenLayout> layout() = 0;
    virtual Result<WindowList> windows() = 0;
    // Also follows a person's mouse, at the price that the application sees the pointer leave and return.
    virtual Result<CursorArtifact> findCursorArtifact() { return CursorArtifact(); }
    // The window that a click at the point would reach; 0 for the bare desktop.
    virtual Result<WindowId> windowAt(ScreenPoint point) = 0;
    // Returns once the application has taken in all input sent so far, where the window system can tell.
    virtual Status awaitInputTaken(const Window& window, const Context& context) = 0;
    virtual Result<Frame> capture(const ScreenRect& area) = 0;
};

} // namespace clawd
