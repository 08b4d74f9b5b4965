#include "core/backends/windows/system/OverlayWindows.h"

#include "core/backends/windows/system/WindowQuery.h"

namespace clawd::win {

OverlayAid::Surroundings OverlayWindows::surroundings() {
    Surroundings found{.blends = true};
    // Our approval dialogs have no owner, and are our only windows with a title bar that stay on top.
    for (const Window& window : queryWindows().all) {
        const bool staysOnTop = (GetWindowLongW(handleOf(window.id), GWL_EXSTYLE) & WS_EX_TOPMOST) != 0;
        if (window.ours &&
            (window.kind == WindowKind::Dialog || (window.kind == WindowKind::Normal && staysOnTop)))
            found.keepClear += window.frame.toQRect();
    }
    return found;
}

void OverlayWindows::adopt(WindowId window) {
    constexpr DWORD excludeFromCapture = 0x11; // Since Windows 10, version 2004.
    const OverlayMark mark = SetWindowDisplayAffinity(handleOf(window), excludeFromCapture)
                                 ? OverlayMark::HiddenFromCaptures
                                 : OverlayMark::Captured;
    SetPropW(handleOf(window), overlayProperty, reinterpret_cast<HANDLE>(mark));
}

void OverlayWindows::release(WindowId window) {
    ShowWindow(handleOf(window), SW_HIDE);
    RemovePropW(handleOf(window), overlayProperty);
}

void OverlayWindows::cutTo(WindowId window, const QRegion& shape) {
    // The window takes the region. QWindow::setMask would take an empty one for the whole window.
    SetWindowRgn(handleOf(window), shape.isEmpty() ? CreateRectRgn(0, 0, 0, 0) : shape.toHRGN(), FALSE);
}

} // namespace clawd::win
