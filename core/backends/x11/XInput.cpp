#include "core/backends/x11/XInput.h"

#include "core/backends/x11/XWindowQuery.h"
#include "core/backends/x11/Xkb.h"

#include <QScopeGuard>

#include "core/ports/acting/Glide.h"
#include <xcb/xtest.h>

namespace clawd {

XInput::XInput(std::unique_ptr<XConnection> connection, XWindows& windows)
    : m_x(std::move(connection)), m_windows(windows) {
    m_x->await(xcb_xkb_use_extension_reply, xcb_xkb_use_extension(m_x->raw(), 1, 0));
    // Every client is told of layout changes, and unread events would pile up.
    m_x->listen([](const xcb_generic_event_t&) {});
}

void XInput::fake(uint8_t type, uint8_t detail, ScreenPoint point) {
    xcb_test_fake_input(m_x->raw(), type, detail, XCB_CURRENT_TIME, m_x->root(), int16_t(point.x),
                        int16_t(point.y), 0);
}

bool XInput::isAnythingHeld() {
    const auto state =
        m_x->await(xcb_xkb_get_state_reply, xcb_xkb_get_state(m_x->raw(), XCB_XKB_ID_USE_CORE_KBD));
    return state && (state->baseMods != 0 || state->ptrBtnState != 0);
}

// Letting go of a person's key for them would leave it stuck when we pressed it again, so we wait instead.
Status XInput::whenHandsAreOff(const Context& context, const std::function<Status()>& send) {
    Status sent;
    const auto trySending = [&] {
        if (isAnythingHeld())
            return false;
        const ServerGrab grab(*m_x);
        if (isAnythingHeld())
            return false;
        sent = send();
        return true;
    };
    TRY_SET(const bool tried, context.waitUntil(trySending, 5s));
    TRY(m_x->alive());
    if (!tried)
        return Error{ErrorCode::Busy, "A modifier key or mouse button is being held down.",
                     "Try again once it is released."};
    return sent;
}

Status XInput::move(ScreenPoint point) {
    fake(XCB_MOTION_NOTIFY, 0, point);
    m_x->sync();
    return m_x->alive();
}

Status XInput::pointAt(ScreenPoint point, WindowId window) {
    if (queryWindowAt(*m_x, point) != window)
        return Error{ErrorCode::Covered, "Another window came to lie at that point, so nothing was pressed."};
    fake(XCB_MOTION_NOTIFY, 0, point);
    // An application that confines the pointer would get the press somewhere else.
    const auto pointer = m_x->await(xcb_query_pointer_reply, xcb_query_pointer(m_x->raw(), m_x->root()));
    if (pointer && ScreenPoint{pointer->root_x, pointer->root_y} != point)
        return Error{ErrorCode::Covered, "An application holds the pointer, so nothing was pressed."};
    return {};
}

Status XInput::tapButton(ScreenPoint point, uint8_t button, int count, WindowId window, const Context& context,
                         const QList<xcb_keycode_t>& held) {
    return whenHandsAreOff(context, [&]() -> Status {
        TRY(pointAt(point, window));
        for (const xcb_keycode_t key : held)
            fake(XCB_KEY_PRESS, key);
        for (int tap = 0; tap < count; ++tap) {
            fake(XCB_BUTTON_PRESS, button);
            fake(XCB_BUTTON_RELEASE, button);
        }
        for (const xcb_keycode_t key : held)
            fake(XCB_KEY_RELEASE, key);
        return {};
    });
}

Status XInput::click(const Click& click, WindowId window, const Context& context) {
    QList<xcb_keycode_t> held;
    if (click.held) {
        TRY_SET(const auto keymap, XKeymap::read(*m_x));
        TRY_SET(held, keymap->layout().keysOf({}, click.held));
    }
    return tapButton(click.point, click.button == MouseButton::Left ? 1 : 3, click.count, window, context,
                     held);
}

Status XInput::scroll(const Scroll& scroll, WindowId window, const Context& context) {
    constexpr uint8_t wheelUp = 4; // Down, left and right follow, as in Direction.
    return tapButton(scroll.point, wheelUp + uint8_t(scroll.direction), scroll.notches, window, context);
}

Status XInput::drag(const Drag& drag, WindowId window, const Context& context) {
    TRY(whenHandsAreOff(context, [&]() -> Status {
        TRY(pointAt(drag.from, window));
        fake(XCB_BUTTON_PRESS, 1);
        return {};
    }));
    const auto release = qScopeGuard([this] {
        fake(XCB_BUTTON_RELEASE, 1);
        m_x->sync();
    });
    return glide(
        drag, [this](ScreenPoint point) { return move(point); }, context);
}

Status XInput::press(const KeyChord& chord, const Window& window, const Context& context) {
    return sendKeys({keysymOf(chord)}, chord.modifiers, window, context);
}

Status XInput::type(const QString& text, const Window& window, const Context& context) {
    TRY_SET(const QList<Keysym> symbols, keysymsOf(text));
    return sendKeys(symbols, {}, window, context);
}

Status XInput::sendKeys(const QList<Keysym>& symbols, Modifiers modifiers, const Window& window,
                        const Context& context) {
    // Each keyboard has a layout of its own, and the server reports that of the one used last. Releasing a
    // key that is not down makes ours the last, and reaches no application.
    fake(XCB_KEY_RELEASE, 8);
    TRY_SET(const auto keymap, XKeymap::read(*m_x));
    const auto beforeRestoringLayout = qScopeGuard([&] {
        if (keymap->hasLent())
            awaitLentKeysRead(window);
    });

    // Runs are short so that Stop, or a change of focus, takes effect between them.
    constexpr qsizetype longestRun = 64;
    for (qsizetype done = 0; done < symbols.size();) {
        if (symbols[done] != 0 && !keymap->strokeFor(symbols[done])) {
            QList<Keysym> wanted{symbols[done]};
            for (qsizetype next = done; next < symbols.size() && wanted.size() < keymap->lendingCapacity();
                 ++next)
                if (!keymap->layout().strokeFor(symbols[next]) && !wanted.contains(symbols[next]))
                    wanted << symbols[next];
            if (keymap->hasLent())
                awaitLentKeysRead(window);
            TRY(keymap->lend(wanted));
            awaitLentKeysRead(window);
        }
        qsizetype length = 1;
        while (length < longestRun && done + length < symbols.size() &&
               keymap->strokeFor(symbols[done + length]))
            ++length;

        Status sent = whenHandsAreOff(
            context, [&] { return sendRun(*keymap, symbols.mid(done, length), modifiers, window); });
        if (sent) {
            done += length;
            if (done < symbols.size())
                sent = m_windows.awaitInputTaken(window, context);
        }
        if (!sent)
            return afterSending(done, symbols.size(), sent.error());
    }
    return {};
}

Status XInput::sendRun(const XKeymap& keymap, const QList<Keysym>& run, Modifiers modifiers,
                       const Window& window) {
    if (window.kind != WindowKind::Popup && queryFocusedWindow(*m_x) != window.id)
        return Error{ErrorCode::FocusLost, QString("The focus left %1.").arg(window.label())};

    // Caps Lock would change letters, and a sticky modifier the first key.
    const auto state =
        m_x->await(xcb_xkb_get_state_reply, xcb_xkb_get_state(m_x->raw(), XCB_XKB_ID_USE_CORE_KBD));
    const bool capsLock =
        state && (state->lockedMods & XCB_MOD_MASK_LOCK) && run.first() != keysymOf({{}, "CapsLock"});
    const auto setCapsLock = [this](uint8_t mask) {
        xcb_xkb_latch_lock_state(m_x->raw(), XCB_XKB_ID_USE_CORE_KBD, XCB_MOD_MASK_LOCK, mask, 0, 0, 0xff, 0,
                                 0);
    };
    if (capsLock)
        setCapsLock(0);

    for (const Keysym symbol : run) {
        TRY_SET(const auto keys,
                keymap.layout().keysOf(keymap.strokeFor(symbol).value_or(Stroke{}), modifiers));
        for (const xcb_keycode_t key : keys)
            fake(XCB_KEY_PRESS, key);
        for (auto key = keys.crbegin(); key != keys.crend(); ++key)
            fake(XCB_KEY_RELEASE, *key);
    }
    if (capsLock)
        setCapsLock(XCB_MOD_MASK_LOCK);
    return {};
}

// Applications look a key up when they get to it, in whatever layout they fetch then. So the layout must
// not change under keys still in their queue, even when the call was stopped.
void XInput::awaitLentKeysRead(const Window& window) {
    const Context unstoppable;
    (void)(m_windows.answersPings(window) ? m_windows.awaitInputTaken(window, unstoppable)
                                          : unstoppable.pause(150ms));
}

} // namespace clawd
