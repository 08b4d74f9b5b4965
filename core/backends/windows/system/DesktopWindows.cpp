#include "core/backends/windows/system/DesktopWindows.h"

#include "core/backends/windows/system/Capture.h"
#include "core/backends/windows/system/Input.h"
#include "core/backends/windows/system/WindowQuery.h"

namespace clawd::win {

Result<ScreenLayout> DesktopWindows::layout() {
    return queryLayout();
}

Result<WindowList> DesktopWindows::windows() {
    TRY(checkDesktopIsShown());
    return queryWindows();
}

Result<WindowId> DesktopWindows::windowAt(ScreenPoint point) {
    return queryWindowAt(point);
}

// A sent message overtakes input, so an answer does not show that the input was read. The pause lets the
// application begin on it, and the second message then waits for that work.
Status DesktopWindows::awaitInputTaken(const Window& window, const Context& context) {
    constexpr Millis deliveryTime = 15ms;
    TRY(checkResponds(window, context));
    TRY(context.pause(deliveryTime));
    return checkResponds(window, context);
}

Result<Frame> DesktopWindows::capture(const ScreenRect& area) {
    return captureScreen(area);
}

Status DesktopWindows::activate(const Window& window) {
    TRY(checkIsReachable(window));
    TRY_SET(const ScreenLayout screens, queryLayout());
    HWND handle = handleOf(window.id);
    constexpr int inset = 40;
    if (IsIconic(handle))
        ShowWindowAsync(handle, SW_RESTORE);
    else if (screens.onScreen(window.bounds).isEmpty())
        SetWindowPos(handle, nullptr, screens.primary().x + inset, screens.primary().y + inset, 0, 0,
                     SWP_NOSIZE | SWP_NOZORDER | SWP_ASYNCWINDOWPOS);
    // Windows lets a process change the front window if the last input was its own.
    sendEmptyInput();
    HWND front = IsWindowEnabled(handle) ? handle : GetLastActivePopup(handle);
    SetForegroundWindow(front);
    // A window may have the focus and still be covered.
    SetWindowPos(front, HWND_TOP, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_ASYNCWINDOWPOS);
    return {};
}

Status DesktopWindows::minimize(const Window& window) {
    TRY(checkIsReachable(window));
    ShowWindowAsync(handleOf(window.id), SW_MINIMIZE);
    return {};
}

} // namespace clawd::win
