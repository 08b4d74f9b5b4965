#include "core/backends/x11/X11Desktop.h"

#include "core/backends/x11/XClipboard.h"
#include "core/backends/x11/XHotkey.h"
#include "core/backends/x11/XInput.h"
#include "core/backends/x11/XInputWatcher.h"

#include <unistd.h>

namespace clawd {
namespace {

Status checkServer(const QString& display) {
    TRY_SET(const auto x, XConnection::open(display));
    const auto guard = x->guardAgainstHang();
    if (x->isXWayland())
        return Error{ErrorCode::Unsupported,
                     "DISPLAY names XWayland, where X11 sees a black screen and only some applications.",
                     "Set WAYLAND_DISPLAY and XDG_CURRENT_DESKTOP as the session has them, or add --virtual "
                     "for a private desktop."};
    for (const char* name : {"XTEST", "XKEYBOARD", "XFIXES", "RANDR", "X-Resource", "XInputExtension"}) {
        const bool isPresent = x->hasExtension(name);
        TRY(x->alive());
        if (!isPresent)
            return Error{ErrorCode::Unsupported, QString("The X server at %1 lacks %2.").arg(display, name),
                         "Switch that extension on, or add --virtual for a private desktop."};
    }
    return {};
}

} // namespace

// Passes each port's calls on to the part that serves it. Each part has its own connection, because a server
// grab by the input must not let the others' requests through.
struct X11Desktop::Parts : WindowReader, WindowController, InputDevice, ClipboardReader, ClipboardWriter {
    explicit Parts(const QString& display)
        : xWindows(display), xInput(display, xWindows, *inputClientId), xClipboard(display, copies),
          watcher(display, inputClientId) {}

    Result<ScreenLayout> layout() override { return xWindows.call(&XWindows::layout); }
    Result<WindowList> windows() override {
        TRY_SET(WindowList list, xWindows.call(&XWindows::windows));
        // Reconnecting releases whatever was held when the server froze, which should not wait for more input.
        (void)xInput.ensureConnected();
        return list;
    }
    Result<WindowId> windowAt(ScreenPoint point) override { return xWindows.call(&XWindows::windowAt, point); }
    Status awaitInputTaken(const Window& window, const Context& context) override {
        return xWindows.call(&XWindows::awaitInputTaken, window, context);
    }
    Result<Frame> capture(const ScreenRect& area) override { return xWindows.call(&XWindows::capture, area); }
    Status activate(const Window& window) override { return xWindows.call(&XWindows::activate, window); }
    Status minimize(const Window& window) override { return xWindows.call(&XWindows::minimize, window); }

    Status move(ScreenPoint point) override { return xInput.call(&XInput::move, point); }
    Status click(const Click& click, WindowId window, const Context& context) override {
        return xInput.call(&XInput::click, click, window, context);
    }
    Status scroll(const Scroll& scroll, WindowId window, const Context& context) override {
        return xInput.call(&XInput::scroll, scroll, window, context);
    }
    Status drag(const Drag& drag, WindowId window, const Context& context) override {
        return xInput.call(&XInput::drag, drag, window, context);
    }
    Status press(const KeyChord& chord, const Window& window, const Context& context) override {
        return xInput.call(&XInput::press, chord, window, context);
    }
    Status type(const QString& text, const Window& window, const SpaceCheck& beforeSpace,
                const Context& context) override {
        return xInput.call(&XInput::type, text, window, beforeSpace, context);
    }

    Result<QString> text(const Context& context) override {
        return xClipboard.call(&XClipboard::text, context);
    }
    Status setText(const QString& text) override { return xClipboard.call(&XClipboard::setText, text); }
    quint64 generation() override {
        (void)xClipboard.ensureConnected();
        return copies;
    }

    // These two outlast a reconnection.
    const std::shared_ptr<std::atomic<uint32_t>> inputClientId = std::make_shared<std::atomic<uint32_t>>();
    std::atomic<quint64> copies = 0;

    XReconnecting<XWindows> xWindows;
    XReconnecting<XInput> xInput;
    XReconnecting<XClipboard> xClipboard;
    XInputWatcher watcher;
};

Result<std::unique_ptr<X11Desktop>> X11Desktop::open(const QString& display) {
    auto parts = std::make_unique<Parts>(display);
    // Connected first, because a server may reset itself when its last client leaves.
    TRY(parts->xWindows.ensureConnected());
    TRY(checkServer(display));
    TRY(parts->xInput.ensureConnected());
    TRY(parts->xClipboard.ensureConnected());
    return std::unique_ptr<X11Desktop>(new X11Desktop(std::move(parts)));
}

X11Desktop::X11Desktop(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

X11Desktop::~X11Desktop() = default;

WindowReader& X11Desktop::windowReader() {
    return *m_parts;
}

WindowController& X11Desktop::windowController() {
    return *m_parts;
}

InputWatcher& X11Desktop::inputWatcher() {
    return m_parts->watcher;
}

InputDevice& X11Desktop::input() {
    return *m_parts;
}

ClipboardReader& X11Desktop::clipboardReader() {
    return *m_parts;
}

ClipboardWriter& X11Desktop::clipboardWriter() {
    return *m_parts;
}

bool X11Desktop::hasWindowManager() {
    return m_parts->xWindows.call(&XWindows::hasWindowManager).valueOr(false);
}

QString X11Desktop::accessibilityBus() {
    return m_parts->xWindows.call(&XWindows::accessibilityBus).valueOr({});
}

Result<Subscription> X11Desktop::watchKey(const QString& display, const KeyChord& chord,
                                          std::function<void()> pressed, std::function<void()> released) {
    TRY_SET(auto hotkey, XHotkey::watch(display, chord, std::move(pressed), std::move(released)));
    return Subscription(std::move(hotkey));
}

bool X11Desktop::isReachable(const QString& display) {
    return bool(XConnection::open(display));
}

Status X11Desktop::admitOwnUser(const QString& display, const QByteArray& cookie) {
    const Error refused{ErrorCode::Unsupported,
                        QString("The private display %1 did not let us in.").arg(display)};
    const auto opened = XConnection::open(display, cookie);
    if (!opened)
        return refused;
    XConnection& x = **opened;
    const auto guard = x.guardAgainstHang();
    const QByteArray user = QByteArray("localuser") + '\0' + '#' + QByteArray::number(getuid());
    const XReply<xcb_generic_error_t> error(xcb_request_check(
        x.raw(), xcb_change_hosts_checked(x.raw(), XCB_HOST_MODE_INSERT, XCB_FAMILY_SERVER_INTERPRETED,
                                          user.size(), reinterpret_cast<const uint8_t*>(user.constData()))));
    return error || !x.alive() ? refused : Status();
}

} // namespace clawd
