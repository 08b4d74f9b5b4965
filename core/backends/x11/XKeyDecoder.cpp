#include "core/backends/x11/XKeyDecoder.h"

#include "core/backends/x11/Xkb.h"

#include <clocale>
#include <xkbcommon/xkbcommon-x11.h>

namespace clawd {
namespace {

QString characterOf(Keysym symbol) {
    const char32_t character = xkb_keysym_to_utf32(symbol);
    return QChar::isPrint(character) ? QString::fromUcs4(&character, 1) : QString();
}

QString keyNameOf(Keysym symbol) {
    std::array<char, 64> name{};
    xkb_keysym_get_name(symbol, name.data(), name.size());
    return KeyChord::parse(QString(name.data()).remove("KP_").remove("ISO_Left_")).valueOr({}).key;
}

} // namespace

XKeyDecoder::XKeyDecoder(XConnection& x)
    : m_x(x), m_context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref) {
    xkb_x11_setup_xkb_extension(x.raw(), 1, 0, XKB_X11_SETUP_XKB_EXTENSION_NO_FLAGS, nullptr, nullptr, nullptr,
                                nullptr);
    constexpr uint16_t changes = XCB_XKB_EVENT_TYPE_NEW_KEYBOARD_NOTIFY | XCB_XKB_EVENT_TYPE_MAP_NOTIFY;
    constexpr uint16_t parts = XCB_XKB_MAP_PART_KEY_SYMS | XCB_XKB_MAP_PART_MODIFIER_MAP;
    xcb_xkb_select_events(x.raw(), XCB_XKB_ID_USE_CORE_KBD, changes, 0, changes, parts, parts, nullptr);
    if (xkb_compose_table* table = xkb_compose_table_new_from_locale(
            m_context.get(), std::setlocale(LC_CTYPE, nullptr), XKB_COMPOSE_COMPILE_NO_FLAGS)) {
        m_compose.reset(xkb_compose_state_new(table, XKB_COMPOSE_STATE_NO_FLAGS), xkb_compose_state_unref);
        xkb_compose_table_unref(table);
    }
}

void XKeyDecoder::followLayout() {
    m_x.sync();
    while (const XReply<xcb_generic_event_t> change{xcb_poll_for_event(m_x.raw())})
        m_state.reset();
    if (m_state)
        return;
    if (xkb_keymap* keymap = xkb_x11_keymap_new_from_device(m_context.get(), m_x.raw(),
                                                            xkb_x11_get_core_keyboard_device_id(m_x.raw()),
                                                            XKB_KEYMAP_COMPILE_NO_FLAGS)) {
        m_state.reset(xkb_state_new(keymap), xkb_state_unref);
        xkb_keymap_unref(keymap);
    }
}

Keysym XKeyDecoder::symbolOf(xcb_keycode_t key, uint16_t state) const {
    const bool shifted = state & XCB_MOD_MASK_SHIFT;
    if (const QList<Keysym> symbols = m_borrowed.value(key); symbols.value(0) != 0) {
        // X gives a lone Latin, Greek or Cyrillic letter both its cases.
        constexpr Keysym firstUnicode = 0x1000000;
        if (symbols.value(1) == 0 && symbols[0] < firstUnicode)
            return shifted ? xkb_keysym_to_upper(symbols[0]) : xkb_keysym_to_lower(symbols[0]);
        return shifted && symbols.value(1) != 0 ? symbols[1] : symbols[0];
    }
    constexpr int groupShift = 13;
    xkb_state_update_mask(m_state.get(), state & 0xff, 0, 0, 0, 0, (state >> groupShift) & 3);
    return xkb_state_key_get_one_sym(m_state.get(), key);
}

Modifiers XKeyDecoder::modifiersIn(uint16_t state) {
    Modifiers held;
    held.setFlag(Modifier::Shift, state & XCB_MOD_MASK_SHIFT);
    held.setFlag(Modifier::Ctrl, state & XCB_MOD_MASK_CONTROL);
    held.setFlag(Modifier::Alt, state & XCB_MOD_MASK_1);
    held.setFlag(Modifier::Super, state & XCB_MOD_MASK_4);
    return held;
}

bool XKeyDecoder::decode(xcb_keycode_t key, uint16_t state, InputEvent& event) {
    followLayout();
    if (!m_state)
        return false;
    event.chord = {modifiersIn(state)};
    const Keysym symbol = symbolOf(key, state);
    QString text = characterOf(symbol);
    if (m_compose && event.chord.isPlain() &&
        xkb_compose_state_feed(m_compose.get(), symbol) == XKB_COMPOSE_FEED_ACCEPTED) {
        const xkb_compose_status status = xkb_compose_state_get_status(m_compose.get());
        if (status == XKB_COMPOSE_COMPOSING || status == XKB_COMPOSE_CANCELLED)
            return false;
        if (std::array<char, 64> composed{}; status == XKB_COMPOSE_COMPOSED) {
            xkb_compose_state_get_utf8(m_compose.get(), composed.data(), composed.size());
            text = QString::fromUtf8(composed.data());
        }
    }
    if (text.isEmpty() || text == " ") {
        event.chord.key = keyNameOf(symbol);
        if (!KeyChord::namedKeys().contains(event.chord.key) || event.chord.key.endsWith("Lock"))
            return false;
    } else if (event.chord.isPlain() || !text.front().isLetter()) {
        // Shift only chose the symbol, which another layout may have without it.
        event.chord = {event.chord.modifiers & ~Modifiers(Modifier::Shift), text};
    } else {
        // Applications take Ctrl with a Cyrillic or Greek letter for the Latin one on that key.
        const QString first = characterOf(symbolOf(key, 0));
        event.chord.key =
            (text.front().script() == QChar::Script_Latin || first.isEmpty() ? text : first).toLower();
    }
    event.text = event.chord.isPlain() ? text : QString();
    return true;
}

} // namespace clawd
