#include "core/backends/windows/system/KeyDecoder.h"

#include "core/backends/windows/rules/VirtualKeys.h"

#include <array>

namespace clawd::win {
namespace {

struct Typed {
    QString text;
    bool isDead = false;
};

Typed typedBy(const KBDLLHOOKSTRUCT& key, bool shift, bool altGr) {
    constexpr BYTE down = 0x80;
    // Without this flag, asking would use up the dead key that the application is waiting with.
    constexpr UINT keepState = 4;
    std::array<BYTE, 256> state{};
    state[VK_SHIFT] = shift ? down : 0;
    state[VK_CONTROL] = state[VK_MENU] = state[VK_LCONTROL] = state[VK_RMENU] = altGr ? down : 0;
    state[VK_CAPITAL] = GetKeyState(VK_CAPITAL) & 1;
    std::array<wchar_t, 8> units{};
    const int count = ToUnicodeEx(key.vkCode, key.scanCode, state.data(), units.data(), units.size(), keepState,
                                  GetKeyboardLayout(GetWindowThreadProcessId(GetForegroundWindow(), nullptr)));
    const QString text = QString::fromWCharArray(units.data(), std::abs(count));
    return {!text.isEmpty() && text.front().category() != QChar::Other_Control ? text : QString(), count < 0};
}

} // namespace

Modifiers heldModifiers() {
    const auto isDown = [](int key) { return GetAsyncKeyState(key) < 0; };
    return Modifiers()
        .setFlag(Modifier::Shift, isDown(VK_SHIFT))
        .setFlag(Modifier::Ctrl, isDown(VK_CONTROL))
        .setFlag(Modifier::Alt, isDown(VK_MENU))
        .setFlag(Modifier::Super, isDown(VK_LWIN) || isDown(VK_RWIN));
}

bool KeyDecoder::decode(const KBDLLHOOKSTRUCT& key, InputEvent& event) {
    event.chord = {heldModifiers()};
    if (key.vkCode == VK_PACKET) {
        const QChar unit(char16_t(key.scanCode));
        if (m_partialUnit += unit; unit.isHighSurrogate())
            return false;
        const QString text = std::exchange(m_partialUnit, {});
        event.chord = KeyChord::typing(text == "\r" ? '\n' : text.toUcs4().first());
        event.text = unit.category() == QChar::Other_Control ? QString() : text;
        return true;
    }
    const auto fixed = fixedChordOf({quint16(key.vkCode), (key.flags & LLKHF_EXTENDED) != 0});
    if (!fixed || (fixed->key == "Space" && !m_accent.isNull()))
        return decodeCharacter(key, event);
    event.chord = {event.chord.modifiers, fixed->key, fixed->onPad};
    if (event.chord.isPlain() && (fixed->isCharacter() || fixed->key == "Space"))
        event.text = typedBy(key, false, false).text;
    m_accent = {};
    return !fixed->key.endsWith("Lock");
}

bool KeyDecoder::decodeCharacter(const KBDLLHOOKSTRUCT& key, InputEvent& event) {
    KeyChord& chord = event.chord;
    const bool shift = chord.has(Modifier::Shift);
    // AltGr arrives as Ctrl and Alt.
    const bool mayBeAltGr =
        chord.has(Modifier::Ctrl) && chord.has(Modifier::Alt) && !chord.has(Modifier::Super);
    Typed typed = mayBeAltGr ? typedBy(key, shift, true) : Typed();
    if (typed.text.isEmpty())
        typed = typedBy(key, shift, false);
    else
        chord.modifiers = {};
    if (typed.text.isEmpty())
        return false;

    if (!chord.isPlain()) {
        // Applications take Ctrl with a Cyrillic or Greek letter for the Latin one on that key.
        const bool isLetter = key.vkCode >= 'A' && key.vkCode <= 'Z';
        chord.key = isLetter ? QString(QChar(char16_t(key.vkCode)).toLower()) : typed.text;
        chord.modifiers.setFlag(Modifier::Shift, shift && isLetter);
        return true;
    }
    if (typed.isDead && m_accent.isNull()) {
        m_accent = typed.text.front();
        return false;
    }
    // Windows may have joined them already.
    const QChar accent = std::exchange(m_accent, {});
    const bool isJoined =
        typed.text.size() > 1 || typed.text == accent || !typed.text[0].decomposition().isEmpty();
    event.text = accent.isNull() || isJoined ? typed.text : afterDeadKey(accent, typed.text);
    chord = {{}, event.text};
    return true;
}

} // namespace clawd::win
