#include "core/backends/x11/XKeyDecoder.h"

#include "core/backends/x11/Xkb.h"

#include <xkbcommon/xkbcommon-x11.h>

namespace clawd {
XKeyDecoder::XKeyDecoder(XConnection& x)
    : m_x(x), m_context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref) {
    xkb_x11_setup_xkb_extension(x.raw(), 1, 0, XKB_X11_SETUP_XKB_EXTENSION_NO_FLAGS, nullptr, nullptr, nullptr,
                                nullptr);
    constexpr uint16_t changes = XCB_XKB_EVENT_TYPE_NEW_KEYBOARD_NOTIFY | XCB_XKB_EVENT_TYPE_MAP_NOTIFY;
    constexpr uint16_t parts = XCB_XKB_MAP_PART_KEY_SYMS | XCB_XKB_MAP_PART_MODIFIER_MAP;
    xcb_xkb_select_events(x.raw(), XCB_XKB_ID_USE_CORE_KBD, changes, 0, changes, parts, parts, nullptr);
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

bool XKeyDecoder::decode(xcb_keycode_t key, uint16_t state, InputEvent& event) {
    followLayout();
    return m_state && m_reader.read(symbolOf(key, state), symbolOf(key, 0), modifiersIn(state), event);
}

} // namespace clawd
