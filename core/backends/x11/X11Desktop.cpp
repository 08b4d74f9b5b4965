#include "core/backends/x11/X11Desktop.h"

#include "core/backends/x11/XClipboard.h"
#include "core/backends/x11/XHotkey.h"
#include "core/backends/x11/XInput.h"
#include "core/backends/x11/XInputWatcher.h"

#include <unistd.h>

namespace clawd {
// Each part has its own connection: a server grab by the input must not let the others' requests through.
struct X11Desktop::Parts {
    Parts(std::unique_ptr<XConnection> forWindows, std::unique_ptr<XConnection> forInput,
          std::unique_ptr<XConnection> forClipboard, const QString& display)
        : windows(std::move(forWindows)), input(std::move(forInput), windows),
          clipboard(std::move(forClipboard)), watcher(display, input.clientId()) {}

    XWindows windows;
    XInput input;
    XClipboard clipboard;
    XInputWatcher watcher;
};

Result<std::unique_ptr<X11Desktop>> X11Desktop::open(const QString& display) {
    TRY_SET(auto forWindows, XConnection::open(display));
    if (forWindows->isXWayland())
        return Error{ErrorCode::Unsupported,
                     "DISPLAY names XWayland, where X11 sees a black screen and only some applications.",
                     "Set WAYLAND_DISPLAY and XDG_CURRENT_DESKTOP as the session has them, or add --virtual "
                     "for a private desktop."};
    for (const char* name : {"XTEST", "XKEYBOARD", "XFIXES", "RANDR", "X-Resource", "XInputExtension"})
        if (!forWindows->hasExtension(name))
            return Error{ErrorCode::Unsupported, QString("The X server at %1 lacks %2.").arg(display, name),
                         "Switch that extension on, or add --virtual for a private desktop."};
    TRY_SET(auto forInput, XConnection::open(display));
    TRY_SET(auto forClipboard, XConnection::open(display));
    return std::unique_ptr<X11Desktop>(new X11Desktop(
        std::make_unique<Parts>(std::move(forWindows), std::move(forInput), std::move(forClipboard), display)));
}

X11Desktop::X11Desktop(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

X11Desktop::~X11Desktop() = default;

WindowReader& X11Desktop::windowReader() {
    return m_parts->windows;
}

WindowController& X11Desktop::windowController() {
    return m_parts->windows;
}

InputWatcher& X11Desktop::inputWatcher() {
    return m_parts->watcher;
}

InputDevice& X11Desktop::input() {
    return m_parts->input;
}

ClipboardReader& X11Desktop::clipboardReader() {
    return m_parts->clipboard;
}

ClipboardWriter& X11Desktop::clipboardWriter() {
    return m_parts->clipboard;
}

bool X11Desktop::hasWindowManager() {
    return m_parts->windows.hasWindowManager();
}

QString X11Desktop::accessibilityBus() {
    return m_parts->windows.accessibilityBus();
}

Result<Subscription> X11Desktop::watchKey(const QString& display, const KeyChord& chord,
                                          std::function<void()> pressed, std::function<void()> released) {
    TRY_SET(auto hotkey, XHotkey::watch(display, chord, std::move(pressed), std::move(released)));
    return Subscription(std::move(hotkey));
}

bool X11Desktop::isReachable(const QString& display) {
    return bool(XConnection::open(display));
}

Status X11Desktop::admitOwnUser(const QString& display, QByteArray cookie) {
    QByteArray scheme("MIT-MAGIC-COOKIE-1");
    xcb_auth_info_t credentials{int(scheme.size()), scheme.data(), int(cookie.size()), cookie.data()};
    const std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> connection(
        xcb_connect_to_display_with_auth_info(display.toLocal8Bit().constData(), &credentials, nullptr),
        xcb_disconnect);
    const QByteArray user = QByteArray("localuser") + '\0' + '#' + QByteArray::number(getuid());
    const XReply<xcb_generic_error_t> error(xcb_request_check(
        connection.get(),
        xcb_change_hosts_checked(connection.get(), XCB_HOST_MODE_INSERT, XCB_FAMILY_SERVER_INTERPRETED,
                                 user.size(), reinterpret_cast<const uint8_t*>(user.constData()))));
    if (error || xcb_connection_has_error(connection.get()))
        return Error{ErrorCode::Unsupported, QString("The private display %1 did not let us in.").arg(display)};
    return {};
}

} // namespace clawd
