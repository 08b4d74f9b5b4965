#include "core/backends/windows/system/WindowQuery.h"

#include "core/backends/windows/native/Processes.h"
#include "core/backends/windows/rules/Programs.h"
#include "core/backends/windows/rules/WindowRules.h"

#include <array>

#include <dwmapi.h>

namespace clawd::win {
namespace {

// Windows keeps suspended applications and those of other virtual desktops "visible", and does not draw them.
DWORD cloakOf(HWND window) {
    DWORD cloak = 0;
    return SUCCEEDED(DwmGetWindowAttribute(window, DWMWA_CLOAKED, &cloak, sizeof cloak)) ? cloak : 0;
}

// A Store application draws in a frame that belongs to another process.
qint64 applicationOf(HWND window) {
    HWND content = classOf(window) == "ApplicationFrameWindow"
                       ? FindWindowExW(window, nullptr, L"Windows.UI.Core.CoreWindow", nullptr)
                       : nullptr;
    return processOf(content ? content : window);
}

void readPlace(HWND handle, const WINDOWINFO& info, Window& window) {
    window.surface = rectOf(info.rcWindow);
    RECT drawn{};
    const bool isKnown =
        SUCCEEDED(DwmGetWindowAttribute(handle, DWMWA_EXTENDED_FRAME_BOUNDS, &drawn, sizeof drawn));
    window.frame = isKnown ? rectOf(drawn) : window.surface;
    window.bounds = window.frame;
    if ((info.dwStyle & WS_CAPTION) != WS_CAPTION)
        return;
    // The menu bar lies outside the client area, and is the application's too.
    RECT content = info.rcClient;
    const int titleHeight = GetSystemMetricsForDpi(SM_CYCAPTION, GetDpiForWindow(handle));
    content.top = std::min(content.top, info.rcWindow.top + LONG(info.cyWindowBorders) + titleHeight);
    window.bounds = rectOf(content).intersected(window.frame);
}

std::optional<Window> describe(HWND handle, QHash<qint64, QString>& programs) {
    WINDOWINFO info{.cbSize = sizeof info};
    if (!IsWindowVisible(handle) || overlayMarkOf(handle) != OverlayMark::None || !GetWindowInfo(handle, &info))
        return std::nullopt;
    // GetWindowText would wait for our own GUI thread.
    std::array<wchar_t, 512> title{};
    const int length = InternalGetWindowText(handle, title.data(), title.size());
    Window window{.id = idOf(handle), .pid = applicationOf(handle)};
    window.title = QString::fromWCharArray(title.data(), length);
    readPlace(handle, info, window);

    const QString className = classOf(handle);
    const DWORD cloak = cloakOf(handle);
    const bool isOnOtherDesktop = cloak == DWM_CLOAKED_SHELL && !className.startsWith("Windows.UI.") &&
                                  window.pid == processOf(handle) && className != "ApplicationFrameWindow";
    window.minimized = IsIconic(handle) || isOnOtherDesktop;
    // Toolkits keep tiny windows for their own use.
    const bool isTiny = window.frame.width <= 10 || window.frame.height <= 10;
    if ((cloak != 0 && !isOnOtherDesktop) || className == "SysShadow" || (isTiny && !window.minimized))
        return std::nullopt;

    HWND owner = GetWindow(handle, GW_OWNER);
    RECT ownerPlace{};
    const bool hasOwner =
        IsWindowVisible(owner) && GetWindowRect(owner, &ownerPlace) && !IsRectEmpty(&ownerPlace);
    constexpr DWORD clickThrough = WS_EX_TRANSPARENT | WS_EX_LAYERED;
    window.kind = kindOf({.className = className,
                          .hasCaption = (info.dwStyle & WS_CAPTION) == WS_CAPTION,
                          .hasOwner = hasOwner,
                          .isPopup = (info.dwStyle & WS_POPUP) != 0,
                          .isTool = (info.dwExStyle & (WS_EX_TOOLWINDOW | WS_EX_NOACTIVATE)) != 0,
                          .letsClicksThrough = (info.dwExStyle & clickThrough) == clickThrough});
    window.owner = hasOwner ? idOf(owner) : 0;
    window.modal = window.kind == WindowKind::Dialog && !IsWindowEnabled(owner);
    if (!programs.contains(window.pid))
        programs[window.pid] = programName(programOf(window.pid));
    // A window's class is often its toolkit's, or new at each start.
    window.process = window.appClass = programs[window.pid];
    window.ours = window.pid == GetCurrentProcessId() || window.process == "clawdcursor";
    return window;
}

QString nameOfDesktop(HDESK desktop) {
    std::array<wchar_t, 256> name{};
    GetUserObjectInformationW(desktop, UOI_NAME, name.data(), sizeof name - sizeof name[0], nullptr);
    return QString::fromWCharArray(name.data());
}

} // namespace

OverlayMark overlayMarkOf(HWND window) {
    return OverlayMark(reinterpret_cast<quintptr>(GetPropW(window, overlayProperty)));
}

QString classOf(HWND window) {
    std::array<wchar_t, 257> name{};
    return QString::fromWCharArray(name.data(), GetClassNameW(window, name.data(), name.size()));
}

qint64 processOf(HWND window) {
    DWORD pid = 0;
    GetWindowThreadProcessId(window, &pid);
    return pid;
}

QList<HWND> topLevelWindows() {
    // EnumWindows leaves out Start, search and the notification centre.
    constexpr qsizetype mostWindows = 10'000;
    QList<HWND> all;
    for (HWND next = nullptr;
         (next = FindWindowExW(nullptr, next, nullptr, nullptr)) && all.size() < mostWindows;)
        if (!all.contains(next))
            all << next;
    return all;
}

GUITHREADINFO inputStateOf(HWND window) {
    GUITHREADINFO state{.cbSize = sizeof state};
    if (const DWORD thread = GetWindowThreadProcessId(window, nullptr))
        GetGUIThreadInfo(thread, &state);
    return state;
}

Result<ScreenLayout> queryLayout() {
    QList<ScreenRect> screens;
    const auto add = [](HMONITOR monitor, HDC, RECT*, LPARAM list) -> BOOL {
        auto& found = *reinterpret_cast<QList<ScreenRect>*>(list);
        if (MONITORINFO info{.cbSize = sizeof info}; GetMonitorInfoW(monitor, &info))
            found.insert(info.dwFlags & MONITORINFOF_PRIMARY ? 0 : found.size(), rectOf(info.rcMonitor));
        return TRUE;
    };
    EnumDisplayMonitors(nullptr, nullptr, add, reinterpret_cast<LPARAM>(&screens));
    if (screens.isEmpty())
        return Error{ErrorCode::Unsupported, "This session has no screen.",
                     "Run clawdcursor as a user who is signed in, not as a service."};
    return ScreenLayout(screens);
}

WindowList queryWindows() {
    HWND front = GetForegroundWindow();
    WindowList list{.focused = idOf(front)};
    QHash<qint64, QString> programs;
    for (HWND handle : topLevelWindows())
        if (auto window = describe(handle, programs)) {
            window->focused = handle == front;
            list.all << std::move(*window);
        }
    // Other toolkits' menus, and drop-down lists, hold the mouse instead.
    const GUITHREADINFO state = inputStateOf(front);
    const auto isItsPopup = [pid = processOf(front)](const Window& window) {
        return window.kind == WindowKind::Popup && window.pid == pid;
    };
    list.keyboardGrabbed =
        (state.flags & GUI_INMENUMODE) || (state.hwndCapture && std::ranges::any_of(list.all, isItsPopup));
    return list;
}

WindowId queryWindowAt(ScreenPoint point) {
    HWND top = GetAncestor(WindowFromPoint({point.x, point.y}), GA_ROOT);
    return top == GetDesktopWindow() ? 0 : idOf(top);
}

Status checkDesktopIsShown() {
    HDESK shown = OpenInputDesktop(0, FALSE, DESKTOP_READOBJECTS);
    const bool isOurs = shown && nameOfDesktop(shown) == nameOfDesktop(GetThreadDesktop(GetCurrentThreadId()));
    if (shown)
        CloseDesktop(shown);
    if (!isOurs)
        return Error{ErrorCode::Blocked,
                     "Windows is showing a secure desktop, such as the lock screen or a User Account Control "
                     "prompt, which no program can read or operate.",
                     "A person must answer it."};
    return {};
}

Status checkIsReachable(const Window& window) {
    TRY(checkDesktopIsShown());
    if (window.id != 0 && outranksUs(processOf(handleOf(window.id))))
        return Error{
            ErrorCode::Blocked,
            QString("%1 runs as administrator, so Windows lets clawdcursor neither read nor operate it.")
                .arg(window.label()),
            "Start that application without administrator rights."};
    return {};
}

Status checkResponds(const Window& window, const Context& context) {
    // Short tries, so that Stop is heard between them.
    constexpr UINT tryMs = 100;
    HWND handle = handleOf(window.id);
    const auto answeredOrGone = [handle] {
        return SendMessageTimeoutW(handle, WM_NULL, 0, 0, SMTO_ABORTIFHUNG, tryMs, nullptr) ||
               !IsWindow(handle);
    };
    TRY_SET(const bool answered, context.waitUntil(answeredOrGone, answerTimeout));
    if (!answered)
        return Error{ErrorCode::NotResponding, QString("%1 is not responding.").arg(window.label())};
    return {};
}

} // namespace clawd::win
