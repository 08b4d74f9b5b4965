#include "core/backends/x11/XInput.h"

#include "core/backends/x11/XWindowQuery.h"
#include "core/backends/x11/Xkb.h"

#include "core/ports/acting/Glide.h"
#include "core/ports/acting/InputErrors.h"

#include <QScopeGuard>

#include <thread>

namespace clawd {
namespace {

// How long an application that does not answer pings is given to read its events.
constexpr Millis unpingedReadTime = 150ms;
// Keys go out in short runs, so that Stop or a change of focus takes effect between them.
constexpr qsizetype longestRun = 64;

} // namespace

XInput::XInput(XConnection& x, XReconnecting<XWindows>& windows, std::atomic<uint32_t>& clientId)
    : m_x(x), m_windows(windows), m_journal(x) {
    x.await(xcb_xkb_use_extension_reply, xcb_xkb_use_extension(x.raw(), 1, 0));
    clientId = x.clientId();

    x.discardEvents();
}

bool XInput::isAnythingHeld() {
    const auto state =
        m_x.await(xcb_xkb_get_state_reply, xcb_xkb_get_state(m_x.raw(), XCB_XKB_ID_USE_CORE_KBD));
    return state && (state->baseMods != 0 || state->ptrBtnState != 0);
}

// If we released a person's key and pressed it again afterwards, it would be left stuck. So we wait for them.
Status XInput::whenNothingIsHeld(const Context& context, const std::function<Status()>& send) {
    Status sent;
    bool isFirstTry = true;
    const auto trySending = [&] {
        if (isAnythingHeld()) {
            // It may be a host that died, and not a person.
            if (std::exchange(isFirstTry, false))
                m_journal.undoAbandoned();
            return false;
        }
        const ServerGrab grab(m_x);
        if (isAnythingHeld())
            return false;
        sent = send();
        return true;
    };
    TRY_SET(const bool tried, context.waitUntil(trySending, heldKeyTimeout));
    TRY(m_x.alive());
    if (!tried)
        return keyIsHeld();
    return sent;
}

Status XInput::move(ScreenPoint point) {
    m_x.fakeInput(XCB_MOTION_NOTIFY, 0, {point.x, point.y});
    m_x.sync();
    return m_x.alive();
}

Status XInput::pointAt(ScreenPoint point, WindowId window) {
    if (queryWindowAt(m_x, point) != window)
        return Error{ErrorCode::Covered, "Another window came to lie at that point, so nothing was pressed."};
    m_x.fakeInput(XCB_MOTION_NOTIFY, 0, {point.x, point.y});
    // An application that confines the pointer would get the press somewhere else.
    const auto pointer = m_x.await(xcb_query_pointer_reply, xcb_query_pointer(m_x.raw(), m_x.root()));
    if (pointer && ScreenPoint{pointer->root_x, pointer->root_y} != point)
        return Error{ErrorCode::Covered, "An application holds the pointer, so nothing was pressed."};
    return {};
}

Status XInput::clickButton(ScreenPoint point, uint8_t button, int count, WindowId window,
                           const Context& context, const QList<xcb_keycode_t>& held) {
    return whenNothingIsHeld(context, [&]() -> Status {
        TRY(pointAt(point, window));
        m_journal.noteHeld({held, button});
        for (const xcb_keycode_t key : held)
            m_x.fakeInput(XCB_KEY_PRESS, key);
        for (int done = 0; done < count; ++done) {
            // Some applications take a second press for nothing until they have dealt with the first.
            if (done > 0 && button <= 3) {
                m_x.sync();
                std::this_thread::sleep_for(60ms);
            }
            m_x.fakeInput(XCB_BUTTON_PRESS, button);
            m_x.fakeInput(XCB_BUTTON_RELEASE, button);
        }
        for (const xcb_keycode_t key : held)
            m_x.fakeInput(XCB_KEY_RELEASE, key);
        m_journal.noteHeld({});
        return {};
    });
}

Status XInput::click(const Click& click, WindowId window, const Context& context) {
    if (click.hold > 0ms)
        return whileButtonIsDown(click.point, window, context, [&] { return context.pause(click.hold); });
    QList<xcb_keycode_t> held;
    if (click.held) {
        TRY_SET(const auto keymap, XKeymap::read(m_x));
        TRY_SET(held, keymap->layout().keysOf({}, click.held));
    }
    constexpr std::array<uint8_t, 3> buttons{1, 3, 2}; // In the order of MouseButton.
    return clickButton(click.point, buttons.at(size_t(click.button)), click.count, window, context, held);
}

Status XInput::scroll(const Scroll& scroll, WindowId window, const Context& context) {
    constexpr uint8_t wheelUp = 4; // Down, left and right follow, as in Direction.
    return clickButton(scroll.point, wheelUp + uint8_t(scroll.direction), scroll.notches, window, context);
}

Status XInput::drag(const Drag& drag, WindowId window, const Context& context) {
    return whileButtonIsDown(drag.from, window, context, [&] {
        return glide(
            drag, [this](ScreenPoint point) { return move(point); }, context);
    });
}

Status XInput::whileButtonIsDown(ScreenPoint point, WindowId window, const Context& context,
                                 const std::function<Status()>& work) {
    // Undone later, an abandoned journal would release the button in the middle of this.
    m_journal.undoAbandoned();
    TRY(whenNothingIsHeld(context, [&]() -> Status {
        TRY(pointAt(point, window));
        m_journal.noteHeld({.button = 1});
        m_x.fakeInput(XCB_BUTTON_PRESS, 1);
        return {};
    }));
    const auto release = qScopeGuard([this] {
        m_x.fakeInput(XCB_BUTTON_RELEASE, 1);
        m_journal.noteHeld({});
        m_x.sync();
    });
    return work();
}

Status XInput::press(const KeyChord& chord, const Window& window, const Context& context) {
    return sendKeys({keysymOf(chord)}, chord.modifiers, window, {}, context);
}

Status XInput::type(const QString& text, const Window& window, const InputDevice::SpaceCheck& beforeSpace,
                    const Context& context) {
    TRY_SET(const QList<Keysym> symbols, keysymsOf(text));
    return sendKeys(symbols, {}, window, beforeSpace, context);
}

Status XInput::sendKeys(const QList<Keysym>& symbols, Modifiers modifiers, const Window& window,
                        const InputDevice::SpaceCheck& beforeSpace, const Context& context) {
    TRY_SET(auto keymap, XKeymap::readForTyping(m_x));
    const auto isMissing = [&](Keysym symbol) { return symbol != 0 && !keymap->strokeFor(symbol); };
    // A host that died may have left every unused key borrowed.
    if (std::ranges::any_of(symbols, isMissing) && m_journal.undoAbandoned()) {
        TRY_SET(keymap, XKeymap::readForTyping(m_x));
    }
    const auto restoreLayout = qScopeGuard([&] {
        if (!keymap->borrowed().isEmpty())
            (void)replaceBorrowedKeys(*keymap, {}, window);
    });

    for (qsizetype done = 0; done < symbols.size();) {
        if (isMissing(symbols[done]))
            TRY(borrowKeysFor(*keymap, symbols.mid(done), window));
        qsizetype length = 1;
        const qsizetype longest = std::min(longestRun, lengthOfWordAt(symbols, done));
        while (length < longest && keymap->strokeFor(symbols[done + length]))
            ++length;

        Status sent = whenNothingIsHeld(
            context, [&] { return sendRun(*keymap, symbols.mid(done, length), modifiers, window); });
        if (sent) {
            done += length;
            if (done < symbols.size())
                sent = awaitInputTaken(window, context);
        }
        if (sent && beforeSpace && isSpaceAt(symbols, done))
            sent = beforeSpace(done);
        if (!sent)
            return withTypingProgress(done, symbols.size(), sent.error());
    }
    return {};
}

Status XInput::sendRun(const XKeymap& keymap, const QList<Keysym>& run, Modifiers modifiers,
                       const Window& window) {
    if (window.kind != WindowKind::Popup && queryFocusedWindow(m_x) != window.id)
        return Error{ErrorCode::FocusLost, QString("The focus left %1.").arg(window.label())};

    QList<QList<xcb_keycode_t>> strokes;
    XInputJournal::Held held;
    for (const Keysym symbol : run) {
        TRY_SET(const auto keys,
                keymap.layout().keysOf(keymap.strokeFor(symbol).value_or(Stroke{}), modifiers));
        strokes << keys;
        held.keys << keys;
    }
    // Caps Lock would change the letters, so it is off while they are typed.
    const auto state =
        m_x.await(xcb_xkb_get_state_reply, xcb_xkb_get_state(m_x.raw(), XCB_XKB_ID_USE_CORE_KBD));
    held.isCapsLockSuspended =
        state && (state->lockedMods & XCB_MOD_MASK_LOCK) && run.first() != keysymOf({{}, "CapsLock"});
    // Only a single key press can be for the pad.
    const std::optional<bool> numLock = keymap.strokeFor(run.first()).value_or(Stroke{}).numLock;
    if (state && numLock && *numLock != bool(state->lockedMods & KeyTable::numLock))
        held.formerNumLock = !*numLock;

    m_journal.noteHeld(held);
    if (held.isCapsLockSuspended)
        setLock(m_x, KeyTable::capsLock, false);
    if (held.formerNumLock)
        setLock(m_x, KeyTable::numLock, !*held.formerNumLock);
    for (const QList<xcb_keycode_t>& keys : std::as_const(strokes)) {
        for (const xcb_keycode_t key : keys)
            m_x.fakeInput(XCB_KEY_PRESS, key);
        for (auto key = keys.crbegin(); key != keys.crend(); ++key)
            m_x.fakeInput(XCB_KEY_RELEASE, *key);
    }
    if (held.isCapsLockSuspended)
        setLock(m_x, KeyTable::capsLock, true);
    if (held.formerNumLock)
        setLock(m_x, KeyTable::numLock, *held.formerNumLock);
    m_journal.noteHeld({});
    return {};
}

// Borrows keys for as many of the upcoming symbols that the layout lacks as there is room for.
Status XInput::borrowKeysFor(XKeymap& keymap, const QList<Keysym>& upcoming, const Window& window) {
    QList<Keysym> wanted{upcoming.first()};
    for (qsizetype next = 1; next < upcoming.size() && wanted.size() < keymap.mostBorrowedSymbols(); ++next)
        if (!keymap.layout().strokeFor(upcoming[next]) && !wanted.contains(upcoming[next]))
            wanted << upcoming[next];
    TRY_SET(const QList<BorrowedKey> keys, keymap.keysToBorrowFor(wanted));
    TRY(replaceBorrowedKeys(keymap, keys, window));
    awaitEventsRead(window);
    return {};
}

Status XInput::replaceBorrowedKeys(XKeymap& keymap, const QList<BorrowedKey>& keys, const Window& window) {
    if (!keymap.borrowed().isEmpty())
        awaitEventsRead(window);
    // We may die just before the change or just after it, so meanwhile the journal lists both states.
    m_journal.noteBorrowed(keymap.borrowed() + keys);
    TRY(keymap.borrow(keys));
    m_journal.noteBorrowed(keys);
    m_x.sync();
    return {};
}

Status XInput::awaitInputTaken(const Window& window, const Context& context) {
    const Status taken = m_windows.call(&XWindows::awaitInputTaken, window, context);
    // That wait was on another connection. A reply on this one shows its watchdog that the server still runs.
    m_x.sync();
    return taken;
}

// Applications look a key up when they get to it, in whatever layout they fetch then. So the layout must not
// change under keys that are still in their queue, even if the call has been stopped or is out of time.
void XInput::awaitEventsRead(const Window& window) {
    const Context unstoppable;
    if (m_windows.call(&XWindows::answersPings, window).valueOr(false))
        (void)awaitInputTaken(window, unstoppable);
    else
        (void)unstoppable.pause(unpingedReadTime);
}

} // namespace clawd
