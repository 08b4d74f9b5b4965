#pragma once

#include "core/backends/windows/system/Conversions.h"
#include "core/base/Context.h"
#include "core/model/ScreenLayout.h"

// Top-level windows and monitors, in physical pixels: the program's manifest asks for per-monitor scaling.
namespace clawd::win {

// Every clawdcursor overlay has this property, with one of these values.
constexpr const wchar_t* overlayProperty = L"clawdcursor-overlay";
enum class OverlayMark : quintptr { None, HiddenFromCaptures, Captured };
OverlayMark overlayMarkOf(HWND window);

// An application that has not answered a message after this long counts as hung.
constexpr Millis answerTimeout = 2500ms;

QString classOf(HWND window);
qint64 processOf(HWND window);
// Topmost first, hidden ones too.
QList<HWND> topLevelWindows();
GUITHREADINFO inputStateOf(HWND window);

Result<ScreenLayout> queryLayout();
WindowList queryWindows();
WindowId queryWindowAt(ScreenPoint point);

// Fails while the lock screen or a User Account Control prompt has the screen.
Status checkDesktopIsShown();
// Fails too if Windows keeps us from the window because it runs with more rights.
Status checkIsReachable(const Window& window);
// Fails if the window's thread takes no messages. One that has closed passes.
Status checkResponds(const Window& window, const Context& context);

} // namespace clawd::win
