#include "core/backends/compositor/CompositorInput.h"

#include "core/ports/acting/Glide.h"
#include "core/ports/acting/InputErrors.h"
#include <QScopeGuard>

namespace clawd {

namespace {

// Qt opens a submenu 96 ms after the pointer arrives, so pointing that took this long may be too late to press
// first.
constexpr Millis slowPointing = 40ms;
// GTK opens one after 225 ms.
constexpr Millis longestSubmenuDelay = 250ms;
// GTK 3 on Wayland takes a release this soon after the press that opened a menu for the end of that same click.
constexpr Millis menuOpeningClickTime = 500ms;
// Our own input may still be reported this long after it was sent.
constexpr Millis ownInputEchoTime = 100ms;
// Each look at the keyboard is a request to the compositor.
constexpr Millis heldKeyPollInterval = 10ms;
// The time that keys, or a new layout, need to get through the compositor to the application.
constexpr Millis keyDeliveryTime = 50ms;

QList<Seat::Key> keyEvents(const QList<Keycode>& keys, bool down) {
    QList<Seat::Key> events;
    for (const Keycode key : keys)
        events.insert(down ? events.size() : 0, {key, down});
    return events;
}

// None if it is that way already. The same keys set it back.
Result<QList<Seat::Key>> keysToSetNumLock(Seat& seat, const KeyTable& table, bool on) {
    TRY_SET(const Seat::Keyboard keyboard, seat.keyboard());
    if (keyboard.numLock == on)
        return QList<Seat::Key>();
    const auto stroke = table.strokeFor(keysymOf({{}, "NumLock"}));
    if (!stroke)
        return Error{ErrorCode::Unsupported, "The keyboard layout has no key for Num Lock."};
    return keyEvents({stroke->key}, true) + keyEvents({stroke->key}, false);
}

} // namespace

Subscription CompositorInput::markSending(bool byPointer) {
    if (!mayBeOurs(Clock::now()))
        m_began = Clock::now();
    m_ended = Clock::time_point::max() - ownInputEchoTime;
    return {nullptr, [this, suspension = byPointer ? m_seat.suspendPointerWatch() : nullptr](void*) {
                m_ended = Clock::now();
            }};
}

bool CompositorInput::mayBeOurs(Clock::time_point time) const {
    return time >= m_began.load() && time <= m_ended.load() + ownInputEchoTime;
}

Result<Seat::Keyboard> CompositorInput::awaitNothingHeld(const Context& context) {
    Result<Seat::Keyboard> keyboard = Seat::Keyboard();
    TRY_SET(const bool free,
            context.waitUntil([&] { return !(keyboard = m_seat.keyboard()) || !keyboard->inUse; },
                              heldKeyTimeout, heldKeyPollInterval));
    if (!free)
        return keyIsHeld();
    return keyboard;
}

Status CompositorInput::move(ScreenPoint point) {
    const auto ours = markSending(true);
    TRY_SET(const CoordinateMap coordinates, m_windows.coordinates());
    return m_seat.moveTo(coordinates.toUnits(point), coordinates);
}

// A pointer that rests on a menu item opens its submenu. If our press arrives while the application is asking
// for that submenu, Mutter dismisses it. So a press that may be too late to come first waits for the submenu.
Status CompositorInput::letSubmenuOpen(WindowId window, const Context& context) {
    TRY_SET(const WindowList windows, m_windows.windows());
    const Window* menu = windows.find(window);
    if (!menu || menu->kind != WindowKind::Popup)
        return {};
    TRY(context.pause(longestSubmenuDelay));
    return m_windows.awaitInputTaken(*menu, context);
}

Status CompositorInput::letOpeningClickPass(WindowId window, const Context& context) {
    // The margin covers the time from our record of the click to the compositor's.
    const auto left = std::chrono::ceil<Millis>(m_lastClick + menuOpeningClickTime + 50ms - Clock::now());
    if (left <= 0ms)
        return {};
    TRY_SET(const WindowList windows, m_windows.windows());
    const Window* menu = windows.find(window);
    return menu && menu->kind == WindowKind::Popup && menu->scale ? context.pause(left) : Status();
}

Status CompositorInput::pointAt(ScreenPoint point, WindowId window, const Context& context) {
    TRY_SET(const CoordinateMap coordinates, m_windows.coordinates());
    const auto began = Clock::now();
    // Some toolkits learn where the pointer is only from a motion that follows its arrival.
    TRY(m_seat.moveTo(coordinates.toUnits(point) + QPointF(point.x > 0 ? -1 : 1, 0), coordinates));
    TRY(m_seat.moveTo(coordinates.toUnits(point), coordinates));
    if (Clock::now() - began > slowPointing)
        TRY(letSubmenuOpen(window, context));
    TRY(context.check());
    TRY_SET(const WindowId top, m_windows.windowAt(point));
    if (top != window)
        return Error{ErrorCode::Covered, "Another window came to lie at that point, so nothing was pressed."};
    return {};
}

Status CompositorInput::click(const Click& click, WindowId window, const Context& context) {
    TRY_SET(const Seat::Keyboard keyboard, awaitNothingHeld(context));
    TRY_SET(const auto held, click.held
                                 ? KeyTable(keyboard.layout.keymap(), keyboard.group, 0).keysOf({}, click.held)
                                 : QList<Keycode>());
    TRY(letOpeningClickPass(window, context));
    const auto ours = markSending(true);
    TRY(pointAt(click.point, window, context));
    m_lastClick = Clock::now();
    const auto letGo = qScopeGuard([&] { (void)m_seat.send(keyEvents(held, false)); });
    TRY(m_seat.send(keyEvents(held, true)));
    const auto button = InputEvent::buttonFor(click.button);
    if (click.hold > 0ms) {
        const auto release = qScopeGuard([&] { (void)m_seat.sendButton(button, {false}); });
        TRY(m_seat.sendButton(button, {true}));
        return context.pause(click.hold);
    }
    QList<bool> downs;
    for (int count = 0; count < click.count; ++count)
        downs << true << false;
    return m_seat.sendButton(button, downs);
}

Status CompositorInput::scroll(const Scroll& scroll, WindowId window, const Context& context) {
    TRY(awaitNothingHeld(context));
    const auto ours = markSending(true);
    TRY(pointAt(scroll.point, window, context));
    TRY_SET(const WindowList windows, m_windows.windows());
    const Window* under = windows.find(window);
    if (!under || under->scale) {
        // GTK 4 acts on the wheel only once another event follows, and Qt 6.11 merges notches that none parts.
        for (int notch = 0; notch < scroll.notches; ++notch) {
            TRY(m_seat.turnWheel(scroll.direction, 1));
            TRY(m_seat.nudge());
            if (under)
                TRY(m_windows.awaitInputTaken(*under, context));
        }
        return {};
    }
    // XWayland's wheel belongs to its relative pointer device, and Qt loses notches until it has seen that
    // device. Qt also merges notches that wait in its queue and scrolls one page at most for them, so each
    // notch is sent only after the one before has been read.
    (void)m_seat.nudge();
    for (int notch = 0; notch < scroll.notches; ++notch) {
        TRY(m_windows.awaitXEventsRead(*under, context));
        TRY(m_seat.turnWheel(scroll.direction, 1));
    }
    return m_windows.awaitXEventsRead(*under, context);
}

Status CompositorInput::drag(const Drag& drag, WindowId window, const Context& context) {
    TRY(awaitNothingHeld(context));
    TRY_SET(const CoordinateMap coordinates, m_windows.coordinates());
    const auto ours = markSending(true);
    TRY(pointAt(drag.from, window, context));
    const auto release = qScopeGuard([this] { (void)m_seat.setButton(InputEvent::Button::Left, false); });
    TRY(m_seat.setButton(InputEvent::Button::Left, true));
    return glide(
        drag, [&](ScreenPoint point) { return m_seat.moveTo(coordinates.toUnits(point), coordinates); },
        context);
}

Status CompositorInput::press(const KeyChord& chord, const Window& window, const Context& context) {
    return sendKeys({keysymOf(chord)},
                    chord.isCharacter() && !chord.modifiers && !chord.onPad ? chord.key : QString(),
                    chord.modifiers, window, {}, context);
}

Status CompositorInput::type(const QString& text, const Window& window, const SpaceCheck& beforeSpace,
                             const Context& context) {
    TRY_SET(const QList<Keysym> symbols, keysymsOf(text));
    return sendKeys(symbols, text, {}, window, beforeSpace, context);
}

Status CompositorInput::checkFocus(const Window& window) {
    TRY_SET(const WindowList windows, m_windows.windows());
    if (window.kind != WindowKind::Popup && windows.focused != window.id)
        return Error{ErrorCode::FocusLost, QString("The focus left %1.").arg(window.label())};
    return {};
}

Status CompositorInput::sendStrokes(const KeyTable& table, const QList<Keysym>& symbols, Modifiers modifiers,
                                    const Window& window) {
    QList<Seat::Key> events;
    for (const Keysym symbol : symbols) {
        auto stroke = table.strokeFor(symbol);
        // On a layout without the letter, a shortcut goes by the key that has it on a US keyboard.
        if (!stroke && !KeyChord{modifiers}.isPlain())
            stroke = KeyboardLayout::usKeys().strokeFor(symbol);
        if (!stroke && symbol != 0)
            return Error{ErrorCode::Unsupported,
                         QString("The keyboard layout has no key for %1.").arg(nameOfKeysym(symbol))};
        TRY_SET(const auto keys, table.keysOf(stroke.value_or(Stroke()), modifiers));
        QList<Seat::Key> numLockTap;
        if (stroke && stroke->numLock) {
            TRY_SET(numLockTap, keysToSetNumLock(m_seat, table, *stroke->numLock));
        }
        events << numLockTap << keyEvents(keys, true) << keyEvents(keys, false) << numLockTap;
    }
    TRY(checkFocus(window));
    return m_seat.send(events);
}

// `text` is what the symbols type, and empty for a shortcut.
Status CompositorInput::sendKeys(const QList<Keysym>& symbols, const QString& text, Modifiers modifiers,
                                 const Window& window, const SpaceCheck& beforeSpace, const Context& context) {
    TRY_SET(const Seat::Keyboard keyboard, awaitNothingHeld(context));
    const auto ours = markSending(false);
    const uint32_t locked = keyboard.capsLock && !text.isEmpty() ? KeyTable::capsLock : 0;
    KeyTable table(keyboard.layout.keymap(), keyboard.group, locked);
    const auto hasKey = [&](Keysym symbol) { return symbol == 0 || table.strokeFor(symbol); };

    // The layout must not change under keys that are still on their way, even when the call was stopped.
    Subscription temporaryLayout;
    const auto awaitDelivery = [&] {
        (void)Context().pause(keyDeliveryTime);
        (void)m_windows.awaitInputTaken(window, {});
    };
    const auto beforeRestoringLayout = qScopeGuard([&] {
        if (temporaryLayout)
            awaitDelivery();
    });
    const auto sendRun = [&](qsizetype from, qsizetype& length) -> Status {
        const QList<Keysym> run = symbols.mid(from, length);
        if (std::ranges::all_of(run, hasKey))
            return sendStrokes(table, run, modifiers, window);
        TRY_SET(const KeyboardLayout lent, KeyboardLayout::withExtraSymbols(run));
        if (from > 0)
            awaitDelivery();
        temporaryLayout.reset();
        TRY_SET(temporaryLayout, m_seat.useLayout(lent));
        if (temporaryLayout) {
            table = KeyTable(lent.keymap(), 0, locked);
            awaitDelivery();
            return sendStrokes(table, run, modifiers, window);
        }
        // Only what no key gives is pasted, so that a newline or a tab stays the key that it was judged as.
        if (text.isEmpty() || hasKey(run.first())) {
            length = std::max<qsizetype>(std::ranges::find_if_not(run, hasKey) - run.begin(), 1);
            return sendStrokes(table, run.first(length), modifiers, window);
        }
        length = std::ranges::find_if(run, hasKey) - run.begin();
        const QString part = QString::fromStdU32String(text.toStdU32String().substr(from, length));
        // Not Shift+Insert, with which a terminal would paste whatever was last selected.
        return m_seat.offer(
            part,
            [&]() -> Status {
                TRY(sendStrokes(table, {keysymOf({{}, "v"})}, Modifier::Ctrl, window));
                return m_windows.awaitInputTaken(window, context);
            },
            context);
    };
    // Runs are short so that Stop, or a change of focus, takes effect between them.
    for (qsizetype done = 0; done < symbols.size();) {
        qsizetype length = std::min(KeyboardLayout::mostExtraSymbols, lengthOfWordAt(symbols, done));
        Status sent = sendRun(done, length);
        if (sent) {
            done += length;
            sent = m_windows.awaitInputTaken(window, context);
        }
        if (sent && beforeSpace && isSpaceAt(symbols, done))
            sent = beforeSpace(done);
        if (!sent && done < symbols.size())
            return withTypingProgress(done, symbols.size(), sent.error());
    }
    return {};
}

} // namespace clawd
