#include "core/backends/x11/XKeymap.h"

#include "core/backends/x11/Xkb.h"

#include <QMap>

#include <xkbcommon/xkbcommon-x11.h>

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

const Error unreadableLayout{ErrorCode::Unsupported, "Cannot read the keyboard layout from the display."};

} // namespace

Keysym keysymOf(const KeyChord& chord) {
    if (chord.isCharacter())
        return xkb_utf32_to_keysym(chord.key.toUcs4().first());
    static const QHash<QString, QString> xNames{{"Enter", "Return"},        {"Space", "space"},
                                                {"Backspace", "BackSpace"}, {"PageUp", "Prior"},
                                                {"PageDown", "Next"},       {"CapsLock", "Caps_Lock"},
                                                {"NumLock", "Num_Lock"},    {"ScrollLock", "Scroll_Lock"}};
    return xkb_keysym_from_name(xNames.value(chord.key, chord.key).toLatin1().constData(), XKB_KEYSYM_NO_FLAGS);
}

Result<std::unique_ptr<XKeymap>> XKeymap::read(XConnection& x) {
    if (!xkb_x11_setup_xkb_extension(x.raw(), 1, 0, XKB_X11_SETUP_XKB_EXTENSION_NO_FLAGS, nullptr, nullptr,
                                     nullptr, nullptr))
        return unreadableLayout;
    std::unique_ptr<XKeymap> keymap(new XKeymap(x));
    TRY(keymap->readStrokes());
    TRY(keymap->readSymbolTable());
    return keymap;
}

XKeymap::~XKeymap() {
    if (hasLent())
        (void)lend({});
}

Status XKeymap::readStrokes() {
    const std::unique_ptr<xkb_context, decltype(&xkb_context_unref)> context(
        xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    const std::unique_ptr<xkb_keymap, decltype(&xkb_keymap_unref)> keymap(
        xkb_x11_keymap_new_from_device(context.get(), m_x.raw(), xkb_x11_get_core_keyboard_device_id(m_x.raw()),
                                       XKB_KEYMAP_COMPILE_NO_FLAGS),
        xkb_keymap_unref);
    const auto current =
        m_x.await(xcb_xkb_get_state_reply, xcb_xkb_get_state(m_x.raw(), XCB_XKB_ID_USE_CORE_KBD));
    if (!keymap || !current)
        return unreadableLayout;

    // Asks what each key would give under each set of modifiers that we can hold, simplest first.
    const std::unique_ptr<xkb_state, decltype(&xkb_state_unref)> state(xkb_state_new(keymap.get()),
                                                                       xkb_state_unref);
    const auto symbolOf = [&](xkb_keycode_t key, xkb_mod_mask_t held) {
        xkb_state_update_mask(state.get(), held, 0, current->lockedMods & ~XCB_MOD_MASK_LOCK, 0, 0,
                              current->group);
        return xkb_state_key_get_one_sym(state.get(), key);
    };
    const xkb_keycode_t last = std::min(xkb_keymap_max_keycode(keymap.get()), 255U);
    for (xkb_keycode_t key = xkb_keymap_min_keycode(keymap.get()); key <= last; ++key) {
        const Keysym symbol = symbolOf(key, 0);
        if (const auto modifier = modifierOf(symbol))
            m_modifierKeys[int(*modifier)] << key;
        if (symbol == XKB_KEY_ISO_Level3_Shift && m_altGr == 0)
            m_altGr = key;
    }
    // Characters come from the main block only: applications treat media and keypad keys in their own ways.
    constexpr xkb_keycode_t lastMainKey = 135;
    for (const Stroke held : {Stroke{}, Stroke{0, true}, Stroke{0, false, true}, Stroke{0, true, true}}) {
        if (held.altGr && m_altGr == 0)
            break;
        const xkb_mod_mask_t mask = (held.shift ? XCB_MOD_MASK_SHIFT : 0) | (held.altGr ? XCB_MOD_MASK_5 : 0);
        for (xkb_keycode_t key = xkb_keymap_min_keycode(keymap.get()); key <= std::min(last, lastMainKey);
             ++key)
            if (const Keysym symbol = symbolOf(key, mask); symbol != 0 && !m_strokes.contains(symbol))
                m_strokes.insert(symbol, {xcb_keycode_t(key), held.shift, held.altGr});
    }
    return {};
}

Status XKeymap::readSymbolTable() {
    const auto map = m_x.await(xcb_xkb_get_map_reply,
                               xcb_xkb_get_map(m_x.raw(), XCB_XKB_ID_USE_CORE_KBD, XCB_XKB_MAP_PART_KEY_SYMS, 0,
                                               0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0));
    if (!map)
        return unreadableLayout;
    const auto* next = static_cast<const char*>(xcb_xkb_get_map_map(map.get()));
    for (int index = 0; index < map->nKeySyms; ++index) {
        const auto* entry = reinterpret_cast<const xcb_xkb_key_sym_map_t*>(next);
        const auto key = xcb_keycode_t(map->firstKeySym + index);
        const auto size = qsizetype(sizeof *entry) + qsizetype(sizeof(Keysym)) * entry->nSyms;
        m_table.insert(key, QByteArray(next, size));
        // Keycode 8 stands for "no key" on Linux, and some toolkits drop it.
        if (entry->nSyms == 0 && key > 8)
            m_unused << key;
        next += size;
    }
    return {};
}

std::optional<Stroke> XKeymap::strokeFor(Keysym symbol) const {
    const Stroke stroke = m_strokes.value(symbol, m_lent.value(symbol));
    return stroke.key == 0 ? std::nullopt : std::optional(stroke);
}

xcb_keycode_t XKeymap::keyFor(Modifier modifier) const {
    return keysFor(modifier).value(0);
}

Status XKeymap::lend(const QList<Keysym>& symbols) {
    if (m_unused.isEmpty() || symbols.size() > lendingCapacity())
        return Error{ErrorCode::Unsupported,
                     "The keyboard layout has no unused key for a character that it lacks."};
    m_lent.clear();
    QMap<xcb_keycode_t, QByteArray> table = m_table;
    for (qsizetype index = 0; index < symbols.size(); index += 2) {
        const xcb_keycode_t key = m_unused[index / 2];
        constexpr uint8_t twoLevelType = 1;
        const struct {
            xcb_xkb_key_sym_map_t head;
            std::array<Keysym, 2> levels;
        } entry{{{twoLevelType}, 1, 2, 2}, {symbols[index], symbols.value(index + 1, symbols[index])}};
        table[key] = QByteArray(reinterpret_cast<const char*>(&entry), sizeof entry);
        m_lent.insert(entry.levels[1], {key, true});
        m_lent.insert(entry.levels[0], {key, false});
    }

    QByteArray entries;
    const int count = m_unused.last() - m_unused.first() + 1;
    for (int index = 0; index < count; ++index)
        entries += table[m_unused.first() + index];
    const auto total = uint16_t((entries.size() - count * sizeof(xcb_xkb_key_sym_map_t)) / sizeof(Keysym));
    const XReply<xcb_generic_error_t> error(xcb_request_check(
        m_x.raw(),
        xcb_xkb_set_map_checked(m_x.raw(), XCB_XKB_ID_USE_CORE_KBD, XCB_XKB_MAP_PART_KEY_SYMS, 0,
                                m_table.firstKey(), m_table.lastKey(), 0, 0, m_unused.first(), count, total, 0,
                                0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, entries.constData())));
    if (error)
        return Error{ErrorCode::Unsupported, "The display refused a change to the keyboard layout."};
    return {};
}

} // namespace clawd
