#include "core/backends/xkb/KeyTable.h"

#include <xkbcommon/xkbcommon.h>

namespace clawd {

namespace {

std::optional<Modifier> modifierOf(Keysym symbol) {
    switch (symbol) {
    case XKB_KEY_Control_L:
    case XKB_KEY_Control_R:
        return Modifier::Ctrl;
    case XKB_KEY_Alt_L:
    case XKB_KEY_Alt_R:
        return Modifier::Alt;
    case XKB_KEY_Shift_L:
    case XKB_KEY_Shift_R:
        return Modifier::Shift;
    case XKB_KEY_Super_L:
    case XKB_KEY_Super_R:
        return Modifier::Super;
    default:
        return std::nullopt;
    }
}

} // namespace

Keysym keysymOf(const KeyChord& chord) {
    if (chord.onPad) {
        const QString name =
            KeyChord{{}, chord.key, true}.text().replace("Numpad", "KP_").replace("Page", "Page_");
        return xkb_keysym_from_name(name.toLatin1().constData(), XKB_KEYSYM_NO_FLAGS);
    }
    if (chord.isCharacter())
        return xkb_utf32_to_keysym(chord.key.toUcs4().first());
    static const QHash<QString, QString> xNames{{"Enter", "Return"},        {"Space", "space"},
                                                {"Backspace", "BackSpace"}, {"PageUp", "Prior"},
                                                {"PageDown", "Next"},       {"CapsLock", "Caps_Lock"},
                                                {"NumLock", "Num_Lock"},    {"ScrollLock", "Scroll_Lock"}};
    return xkb_keysym_from_name(xNames.value(chord.key, chord.key).toLatin1().constData(), XKB_KEYSYM_NO_FLAGS);
}

bool isOnPad(Keysym symbol) {
    return symbol >= XKB_KEY_KP_Space && symbol <= XKB_KEY_KP_Equal;
}

Result<QList<Keysym>> keysymsOf(const QString& text) {
    QList<Keysym> symbols;
    for (const char32_t character : text.toUcs4()) {
        symbols << keysymOf(KeyChord::typing(character));
        if (symbols.last() == 0)
            return Error{ErrorCode::InvalidArgument,
                         QString("U+%1 cannot be typed.").arg(QString::number(character, 16).toUpper())};
    }
    return symbols;
}

// Asks what each key would give under each set of modifiers that we can hold, simplest first.
KeyTable::KeyTable(xkb_keymap& keymap, uint32_t group, uint32_t lockedModifiers) {
    const std::unique_ptr<xkb_state, decltype(&xkb_state_unref)> state(xkb_state_new(&keymap), xkb_state_unref);
    const auto symbolOf = [&](xkb_keycode_t key, xkb_mod_mask_t held) {
        xkb_state_update_mask(state.get(), held, 0, lockedModifiers, 0, 0, group);
        return xkb_state_key_get_one_sym(state.get(), key);
    };
    const xkb_keycode_t first = xkb_keymap_min_keycode(&keymap);
    const xkb_keycode_t last = std::min(xkb_keymap_max_keycode(&keymap), 255U);
    for (xkb_keycode_t key = first; key <= last; ++key) {
        const Keysym symbol = symbolOf(key, 0);
        if (const auto modifier = modifierOf(symbol))
            m_modifierKeys[int(*modifier)] << key;
        if (symbol == XKB_KEY_ISO_Level3_Shift && m_altGr == 0)
            m_altGr = key;
    }
    // The pad's symbols are all within reach, whether Num Lock is on or off now.
    for (xkb_keycode_t key = first; key <= last; ++key) {
        const auto symbolWith = [&](xkb_mod_mask_t locked) {
            xkb_state_update_mask(state.get(), 0, 0, locked, 0, 0, group);
            return xkb_state_key_get_one_sym(state.get(), key);
        };
        const bool heedsNumLock = symbolWith(0) != symbolWith(numLock);
        for (const bool isOn : {false, true})
            if (const Keysym symbol = symbolWith(isOn ? numLock : 0);
                isOnPad(symbol) && !m_strokes.contains(symbol))
                m_strokes.insert(symbol, {.key = Keycode(key),
                                          .numLock = heedsNumLock ? std::optional(isOn) : std::nullopt});
        // The key beside 0 gives a comma on many layouts.
        if (symbolWith(0) == XKB_KEY_KP_Delete && heedsNumLock)
            m_strokes.insert(XKB_KEY_KP_Decimal, {.key = Keycode(key), .numLock = true});
    }
    // Characters come from the main block only: applications treat media and keypad keys in their own ways.
    constexpr xkb_keycode_t lastMainKey = 135;
    constexpr xkb_mod_mask_t shiftMask = 1;
    constexpr xkb_mod_mask_t altGrMask = 128;
    for (const Stroke held : {Stroke{}, Stroke{0, true}, Stroke{0, false, true}, Stroke{0, true, true}}) {
        if (held.altGr && m_altGr == 0)
            break;
        const xkb_mod_mask_t mask = (held.shift ? shiftMask : 0) | (held.altGr ? altGrMask : 0);
        for (xkb_keycode_t key = first; key <= std::min(last, lastMainKey); ++key)
            if (const Keysym symbol = symbolOf(key, mask); symbol != 0 && !m_strokes.contains(symbol))
                m_strokes.insert(symbol, {Keycode(key), held.shift, held.altGr});
    }
}

std::optional<Stroke> KeyTable::strokeFor(Keysym symbol) const {
    return m_strokes.contains(symbol) ? std::optional(m_strokes[symbol]) : std::nullopt;
}

Result<QList<Keycode>> KeyTable::keysOf(const Stroke& stroke, Modifiers modifiers) const {
    QList<Keycode> keys;
    for (const Modifier modifier : {Modifier::Ctrl, Modifier::Alt, Modifier::Super, Modifier::Shift})
        if (modifiers.testFlag(modifier) || (modifier == Modifier::Shift && stroke.shift))
            keys << keysFor(modifier).value(0);
    if (keys.contains(0))
        return Error{ErrorCode::Unsupported, "The keyboard layout lacks one of the modifier keys."};
    if (stroke.altGr)
        keys << m_altGr;
    if (stroke.key != 0)
        keys << stroke.key;
    return keys;
}

bool isSpaceAt(const QList<Keysym>& symbols, qsizetype index) {
    return symbols.value(index) == XKB_KEY_space;
}

qsizetype lengthOfWordAt(const QList<Keysym>& symbols, qsizetype from) {
    qsizetype end = from;
    while (isSpaceAt(symbols, end))
        ++end;
    while (end < symbols.size() && !isSpaceAt(symbols, end))
        ++end;
    return end - from;
}

} // namespace clawd
