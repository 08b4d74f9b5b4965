#pragma once

#include "core/backends/windows/native/Win32.h"
#include "core/model/Window.h"

// Between Windows' windows and rectangles, and ours.
namespace clawd::win {

inline HWND handleOf(WindowId window) {
    return reinterpret_cast<HWND>(window);
}
inline WindowId idOf(HWND window) {
    return reinterpret_cast<WindowId>(window);
}

inline ScreenRect rectOf(const RECT& rect) {
    return {int(rect.left), int(rect.top), int(rect.right - rect.left), int(rect.bottom - rect.top)};
}

} // namespace clawd::win
