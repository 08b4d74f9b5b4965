#include "core/backends/windows/system/Hooks.h"

#include "core/backends/windows/native/MessageThread.h"
#include "core/backends/windows/rules/VirtualKeys.h"
#include "core/backends/windows/system/Input.h"
#include "core/backends/windows/system/KeyDecoder.h"

#include <QThreadPool>

namespace clawd::win {
namespace {

// A thread that holds hooks. All input waits for a hook, and Windows silently removes one that is slow, so
// listeners are called on a second thread.
class HookThread {
public:
    // They return true to keep the event from applications.
    std::function<bool(WPARAM, const KBDLLHOOKSTRUCT&)> onKey;
    std::function<bool(WPARAM, const MSLLHOOKSTRUCT&)> onMouse;

    HookThread() { m_delivery.setMaxThreadCount(1); }

    Status start() {
        TRY_SET(m_thread, runMessageThread([this] { return install(); }));
        return {};
    }

    void deliver(std::function<void()> call) { m_delivery.start(std::move(call)); }

private:
    template <typename Event, auto handler>
    static LRESULT CALLBACK hook(int code, WPARAM message, LPARAM data) {
        const auto* event = reinterpret_cast<const Event*>(data);
        if (code == HC_ACTION && event->dwExtraInfo != ownInputMark() && (current->*handler)(message, *event))
            return 1;
        return CallNextHookEx(nullptr, code, message, data);
    }

    Result<Subscription> install() {
        current = this;
        SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_HIGHEST);
        // A thread's first questions about input are slow, and must not hold up a key.
        POINT pointer{};
        GetCursorPos(&pointer);
        InputEvent unused;
        KeyDecoder().decode({.vkCode = 'A'}, unused);
        HMODULE program = GetModuleHandleW(nullptr);
        QList<HHOOK> hooks;
        if (onKey)
            hooks << SetWindowsHookExW(WH_KEYBOARD_LL, hook<KBDLLHOOKSTRUCT, &HookThread::onKey>, program, 0);
        if (onMouse)
            hooks << SetWindowsHookExW(WH_MOUSE_LL, hook<MSLLHOOKSTRUCT, &HookThread::onMouse>, program, 0);
        Subscription installed(this, [hooks](void*) { std::ranges::for_each(hooks, UnhookWindowsHookEx); });
        if (hooks.contains(nullptr))
            return Error{ErrorCode::Unsupported,
                         QString("Windows does not let input be watched: %1.").arg(lastError())};
        return installed;
    }

    static inline thread_local HookThread* current = nullptr;
    // These end in the reverse order, so that the last events are still delivered.
    QThreadPool m_delivery;
    Subscription m_thread;
};

bool isPress(WPARAM message) {
    return message == WM_KEYDOWN || message == WM_SYSKEYDOWN;
}

// Adds up the part notches of a touchpad.
class MouseDecoder {
public:
    std::optional<InputEvent> decode(WPARAM message, const MSLLHOOKSTRUCT& mouse) {
        InputEvent event{.time = Clock::now(), .point = {int(mouse.pt.x), int(mouse.pt.y)}};
        event.chord = {heldModifiers()};
        if (message == WM_MOUSEMOVE)
            return event;
        if (message == WM_MOUSEWHEEL || message == WM_MOUSEHWHEEL) {
            const int turn = SHORT(HIWORD(mouse.mouseData));
            m_turned += message == WM_MOUSEWHEEL ? QPoint(0, -turn) : QPoint(turn, 0);
            event.kind = InputEvent::Kind::Wheel;
            event.wheel = {m_turned.x() / WHEEL_DELTA, m_turned.y() / WHEEL_DELTA};
            m_turned -= event.wheel * WHEEL_DELTA;
            return event.wheel.isNull() ? std::nullopt : std::optional(event);
        }
        const bool isDown = message == WM_LBUTTONDOWN || message == WM_RBUTTONDOWN ||
                            message == WM_MBUTTONDOWN || message == WM_XBUTTONDOWN;
        event.kind = isDown ? InputEvent::Kind::Down : InputEvent::Kind::Up;
        if (message == WM_RBUTTONDOWN || message == WM_RBUTTONUP)
            event.button = InputEvent::Button::Right;
        else if (message != WM_LBUTTONDOWN && message != WM_LBUTTONUP)
            event.button = InputEvent::Button::Other;
        return event;
    }

private:
    QPoint m_turned;
};

using Listener = std::function<void(const InputEvent&)>;

std::shared_ptr<HookThread> mouseHook(const Listener& heard, bool intercepts) {
    auto hooks = std::make_shared<HookThread>();
    hooks->onMouse = [&thread = *hooks, heard, intercepts,
                      decoder = MouseDecoder()](WPARAM message, const MSLLHOOKSTRUCT& mouse) mutable {
        if (const auto event = decoder.decode(message, mouse))
            thread.deliver(std::bind_front(heard, *event));
        return intercepts && message != WM_MOUSEMOVE;
    };
    return hooks;
}

} // namespace

Result<Subscription> HookWatcher::watch(Listener heard) {
    const auto hooks = mouseHook(heard, false);
    hooks->onKey = [&thread = *hooks, heard = std::move(heard),
                    decoder = KeyDecoder()](WPARAM message, const KBDLLHOOKSTRUCT& key) mutable {
        if (!isPress(message) || (key.vkCode >= VK_LSHIFT && key.vkCode <= VK_RMENU))
            return false;
        POINT pointer{};
        GetCursorPos(&pointer);
        InputEvent event{InputEvent::Kind::Key, Clock::now(), {int(pointer.x), int(pointer.y)}};
        if (decoder.decode(key, event))
            thread.deliver(std::bind_front(heard, event));
        return false;
    };
    TRY(hooks->start());
    return Subscription(hooks);
}

Result<Subscription> HookWatcher::intercept(const Listener& heard) {
    const auto hooks = mouseHook(heard, true);
    TRY(hooks->start());
    return Subscription(hooks);
}

Result<Subscription> watchKey(const KeyChord& chord, std::function<void()> pressed,
                              std::function<void()> released) {
    DWORD code = fixedKeyOf(chord).value_or(VirtualKey()).code;
    if (code == 0 && chord.key.size() == 1) {
        // Every layout has the codes of the Latin letters, even one that cannot type them.
        const QChar upper = chord.key[0].toUpper();
        const SHORT found = upper >= 'A' && upper <= 'Z' ? SHORT(upper.unicode()) : VkKeyScanW(upper.unicode());
        code = found == -1 ? 0 : LOBYTE(found);
    }
    if (code == 0)
        return Error{ErrorCode::Unsupported,
                     QString("The keyboard layout has no key for %1.").arg(chord.text())};
    const auto hooks = std::make_shared<HookThread>();
    hooks->onKey = [&thread = *hooks, code, modifiers = chord.modifiers, pressed = std::move(pressed),
                    released = std::move(released),
                    isDown = false](WPARAM message, const KBDLLHOOKSTRUCT& key) mutable {
        if (key.vkCode != code || !(isDown || (isPress(message) && heldModifiers() == modifiers)))
            return false;
        // A key that is held repeats its press.
        if (const bool wasDown = std::exchange(isDown, isPress(message)); !wasDown)
            thread.deliver(pressed);
        else if (!isDown && released)
            thread.deliver(released);
        return true;
    };
    TRY(hooks->start());
    return Subscription(hooks);
}

} // namespace clawd::win
