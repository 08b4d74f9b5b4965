#include "core/backends/windows/system/Input.h"

#include "core/backends/windows/rules/VirtualKeys.h"
#include "core/backends/windows/system/DesktopWindows.h"
#include "core/backends/windows/system/WindowQuery.h"
#include "core/ports/acting/Glide.h"
#include "core/ports/acting/InputErrors.h"

#include <QScopeGuard>

namespace clawd::win {
namespace {

using Events = QList<INPUT>;

// Keys go out in short runs, so that Stop or a change of focus takes effect between them.
constexpr qsizetype longestRun = 64;

INPUT mouseEvent(DWORD flags, int data = 0, POINT place = {}) {
    return {.type = INPUT_MOUSE, .mi = {place.x, place.y, DWORD(data), flags, 0, ownInputMark()}};
}

INPUT keyEvent(WORD code, WORD scan, DWORD flags) {
    return {.type = INPUT_KEYBOARD, .ki = {code, scan, flags, 0, ownInputMark()}};
}

// The key goes down, `inside` happens, and the key comes up.
Events holding(VirtualKey key, const Events& inside = {}) {
    const auto scan = WORD(MapVirtualKeyW(key.code, MAPVK_VK_TO_VSC));
    const DWORD flags = key.isExtended ? KEYEVENTF_EXTENDEDKEY : 0;
    return Events{keyEvent(key.code, scan, flags)} + inside +
           Events{keyEvent(key.code, scan, flags | KEYEVENTF_KEYUP)};
}

Events holding(Modifiers modifiers, Events inside) {
    for (const auto& [modifier, key] :
         {std::pair(Modifier::Shift, VirtualKey{VK_LSHIFT}), std::pair(Modifier::Alt, VirtualKey{VK_LMENU}),
          std::pair(Modifier::Ctrl, VirtualKey{VK_LCONTROL}),
          std::pair(Modifier::Super, VirtualKey{VK_LWIN, true})})
        if (modifiers.testFlag(modifier))
            inside = holding(key, inside);
    return inside;
}

// These pass by the layout, Caps Lock and the input method.
Events asUnicode(const QString& text) {
    Events events;
    for (const QChar unit : text)
        events << keyEvent(0, unit.unicode(), KEYEVENTF_UNICODE)
               << keyEvent(0, unit.unicode(), KEYEVENTF_UNICODE | KEYEVENTF_KEYUP);
    return events;
}

HKL layoutOf(HWND window) {
    return GetKeyboardLayout(GetWindowThreadProcessId(window, nullptr));
}

// By its own key where that is sure to type it, since some programs understand nothing else.
Events eventsTyping(const QString& character, HKL layout) {
    const SHORT found = character.size() == 1 ? VkKeyScanExW(character[0].unicode(), layout) : SHORT(-1);
    const bool isDead = (MapVirtualKeyExW(LOBYTE(found), MAPVK_VK_TO_CHAR, layout) >> 31) != 0;
    const bool hasCapsLock = (GetKeyState(VK_CAPITAL) & 1) != 0;
    const WORD language = PRIMARYLANGID(LOWORD(reinterpret_cast<quintptr>(layout)));
    const bool hasInputMethod =
        language == LANG_CHINESE || language == LANG_JAPANESE || language == LANG_KOREAN;
    // The high byte is 1 for Shift. AltGr could be taken for a shortcut.
    if (HIBYTE(found) > 1 || isDead || hasCapsLock || hasInputMethod)
        return asUnicode(character);
    return holding(HIBYTE(found) ? Modifier::Shift : Modifiers(), holding(VirtualKey{LOBYTE(found)}));
}

Result<Events> eventsOf(const KeyChord& chord, HKL layout) {
    if (chord.key.isEmpty())
        return holding(chord.modifiers, {});
    if (const auto fixed = fixedKeyOf(chord))
        return holding(chord.modifiers, holding(*fixed));
    if (!chord.modifiers)
        return eventsTyping(chord.key, layout);
    SHORT found = chord.key.size() == 1 ? VkKeyScanExW(chord.key[0].unicode(), layout) : SHORT(-1);
    // On a Cyrillic or Greek layout, shortcuts keep the keys of the Latin letters.
    if (found == -1 && !chord.isPlain() && chord.key.size() == 1 && chord.key >= "a" && chord.key <= "z")
        found = SHORT(chord.key[0].toUpper().unicode());
    if (found == -1)
        return Error{ErrorCode::Unsupported,
                     QString("The keyboard layout has no key for %1.").arg(chord.text())};
    Modifiers modifiers = chord.modifiers;
    for (const auto& [bit, modifier] :
         {std::pair(1, Modifier::Shift), std::pair(2, Modifier::Ctrl), std::pair(4, Modifier::Alt)})
        if (HIBYTE(found) & bit)
            modifiers |= modifier;
    return holding(modifiers, holding(VirtualKey{LOBYTE(found)}));
}

// One call's events are never mixed with a person's.
Status send(Events events) {
    if (SendInput(UINT(events.size()), events.data(), sizeof(INPUT)) == UINT(events.size()))
        return {};
    const QString cause = lastError();
    TRY(checkDesktopIsShown());
    return Error{ErrorCode::Blocked, QString("Windows refused the input: %1.").arg(cause)};
}

// If we released a person's key and pressed it again afterwards, it would be left stuck. So we wait for them.
Status awaitNothingHeld(const Context& context) {
    const auto isFree = [] {
        return std::ranges::none_of(
            std::array{VK_SHIFT, VK_CONTROL, VK_MENU, VK_LWIN, VK_RWIN, VK_LBUTTON, VK_RBUTTON, VK_MBUTTON},
            [](int key) { return GetAsyncKeyState(key) < 0; });
    };
    TRY_SET(const bool free, context.waitUntil(isFree, heldKeyTimeout));
    return free ? context.check() : keyIsHeld();
}

Status sendKeys(const Events& events, const Window& window, const Context& context) {
    TRY(awaitNothingHeld(context));
    TRY(checkIsReachable(window));
    if (window.kind != WindowKind::Popup && idOf(GetForegroundWindow()) != window.id)
        return Error{ErrorCode::FocusLost, QString("The focus left %1.").arg(window.label())};
    return send(events);
}

// The flag that releases a button is twice the one that presses it.
DWORD pressOf(MouseButton button) {
    if (button == MouseButton::Middle)
        return MOUSEEVENTF_MIDDLEDOWN;
    const bool isSwapped = GetSystemMetrics(SM_SWAPBUTTON) != 0;
    return (button == MouseButton::Left) != isSwapped ? MOUSEEVENTF_LEFTDOWN : MOUSEEVENTF_RIGHTDOWN;
}

bool isPointerAt(ScreenPoint point) {
    POINT now{};
    return GetCursorPos(&now) && now.x == point.x && now.y == point.y;
}

} // namespace

quintptr ownInputMark() {
    // Only 32 bits reach a hook.
    return 0xc1000000 ^ GetCurrentProcessId();
}

void sendEmptyInput() {
    (void)send({mouseEvent(0)});
}

Status Input::move(ScreenPoint point) {
    const POINT place{
        absoluteCoordinate(point.x, GetSystemMetrics(SM_XVIRTUALSCREEN), GetSystemMetrics(SM_CXVIRTUALSCREEN)),
        absoluteCoordinate(point.y, GetSystemMetrics(SM_YVIRTUALSCREEN), GetSystemMetrics(SM_CYVIRTUALSCREEN))};
    TRY(send({mouseEvent(MOUSEEVENTF_MOVE | MOUSEEVENTF_ABSOLUTE | MOUSEEVENTF_VIRTUALDESK, 0, place)}));
    // Across monitors with different scaling it may be a pixel off.
    if (!isPointerAt(point))
        SetCursorPos(point.x, point.y);
    return {};
}

Status Input::pointAt(ScreenPoint point, WindowId window, const Context& context) {
    TRY(awaitNothingHeld(context));
    TRY(checkIsReachable({.id = window}));
    TRY(move(point));
    if (!isPointerAt(point))
        return Error{ErrorCode::Covered, "An application holds the pointer, so nothing was pressed."};
    if (queryWindowAt(point) != window)
        return Error{ErrorCode::Covered, "Another window came to lie at that point, so nothing was pressed."};
    return {};
}

Status Input::whileButtonIsDown(ScreenPoint point, WindowId window, const Context& context,
                                const std::function<Status()>& work) {
    TRY(pointAt(point, window, context));
    const DWORD press = pressOf(MouseButton::Left);
    TRY(send({mouseEvent(press)}));
    const auto release = qScopeGuard([press] { (void)send({mouseEvent(2 * press)}); });
    return work();
}

Status Input::click(const Click& click, WindowId window, const Context& context) {
    if (click.hold > 0ms)
        return whileButtonIsDown(click.point, window, context, [&] { return context.pause(click.hold); });
    TRY(pointAt(click.point, window, context));
    const DWORD press = pressOf(click.button);
    Events events;
    for (int done = 0; done < click.count; ++done)
        events << mouseEvent(press) << mouseEvent(2 * press);
    return send(holding(click.held, events));
}

Status Input::scroll(const Scroll& scroll, WindowId window, const Context& context) {
    TRY(pointAt(scroll.point, window, context));
    const bool isVertical = scroll.direction == Direction::Up || scroll.direction == Direction::Down;
    const bool isForward = scroll.direction == Direction::Up || scroll.direction == Direction::Right;
    return send(Events(scroll.notches, mouseEvent(isVertical ? MOUSEEVENTF_WHEEL : MOUSEEVENTF_HWHEEL,
                                                  isForward ? WHEEL_DELTA : -WHEEL_DELTA)));
}

Status Input::drag(const Drag& drag, WindowId window, const Context& context) {
    return whileButtonIsDown(drag.from, window, context,
                             [&] { return glide(drag, std::bind_front(&Input::move, this), context); });
}

Status Input::press(const KeyChord& chord, const Window& window, const Context& context) {
    TRY_SET(const Events events, eventsOf(chord, layoutOf(handleOf(window.id))));
    return sendKeys(events, window, context);
}

Status Input::type(const QString& text, const Window& window, const SpaceCheck& beforeSpace,
                   const Context& context) {
    const QList<uint> characters = text.toUcs4();
    for (qsizetype done = 0; done < characters.size();) {
        // A word with the spaces before it. Enter and Tab end a run, since they may move the focus.
        Events events;
        qsizetype end = done;
        do {
            const KeyChord key = KeyChord::typing(characters[end++]);
            const auto fixed = fixedKeyOf(key);
            events += fixed ? holding(*fixed) : eventsTyping(key.key, layoutOf(handleOf(window.id)));
        } while (end < characters.size() && end - done < longestRun && characters[end - 1] >= ' ' &&
                 (characters[end] != ' ' || characters[end - 1] == ' '));

        Status sent = sendKeys(events, window, context);
        done = sent ? end : done;
        if (sent && done < characters.size())
            sent = DesktopWindows().awaitInputTaken(window, context);
        if (sent && beforeSpace && characters.value(done) == ' ')
            sent = beforeSpace(done);
        if (!sent)
            return withTypingProgress(done, characters.size(), sent.error());
    }
    return {};
}

} // namespace clawd::win
