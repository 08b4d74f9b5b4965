#pragma once

#include "core/locate/Observer.h"
#include "core/ports/reading/WindowCamera.h"

#include <mutex>

namespace clawd {

// The window that a person means by "this": the frontmost application's that is larger than 100x80.
Result<Window> frontWindowOf(const WindowList& windows, const ScreenLayout& layout);

// A window's pixels with its open menus, or without them if another window covers it. `turn` guards the camera.
Result<Frame> captureWindow(const Observer& observer, WindowCamera& camera, std::mutex& turn,
                            const WindowList& windows, const Window& window, const Context& context);

} // namespace clawd
