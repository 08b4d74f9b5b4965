#include "core/backends/windows/platform/TrayNotifications.h"

#include "core/backends/windows/native/Win32.h"
#include "core/base/Text.h"

#include <shellapi.h>

namespace clawd::win {
namespace {

void copyInto(std::span<wchar_t> room, const QString& text) {
    leftWhole(text, qsizetype(room.size()) - 1).toWCharArray(room.data());
}

class TrayNotifications : public Notifications {
public:
    TrayNotifications() = default;
    ~TrayNotifications() override {
        NOTIFYICONDATAW icon{.cbSize = sizeof icon, .hWnd = m_window};
        if (m_count > 0)
            Shell_NotifyIconW(NIM_DELETE, &icon);
        DestroyWindow(m_window);
    }
    Q_DISABLE_COPY_MOVE(TrayNotifications)

    Result<QString> post(const Notification& notification) override {
        NOTIFYICONDATAW icon{.cbSize = sizeof icon,
                             .hWnd = m_window,
                             .uFlags = NIF_ICON | NIF_TIP | NIF_INFO,
                             .hIcon = LoadIconW(nullptr, IDI_INFORMATION),
                             .dwInfoFlags = DWORD(notification.sound ? NIIF_NONE : NIIF_NOSOUND)};
        copyInto(icon.szTip, "clawdcursor");
        copyInto(icon.szInfoTitle, notification.title);
        // An empty text would remove the notification.
        copyInto(icon.szInfo, notification.body.isEmpty() ? " " : notification.body);
        if (!Shell_NotifyIconW(NIM_MODIFY, &icon) && !Shell_NotifyIconW(NIM_ADD, &icon))
            return Error{ErrorCode::Unsupported, "This desktop has no taskbar to show notifications."};
        return QString::number(++m_count);
    }

private:
    HWND m_window = CreateWindowW(L"STATIC", nullptr, 0, 0, 0, 0, 0, HWND_MESSAGE, nullptr, nullptr, nullptr);
    std::atomic<int> m_count = 0;
};

} // namespace

std::unique_ptr<Notifications> makeTrayNotifications() {
    return std::make_unique<TrayNotifications>();
}

} // namespace clawd::win
