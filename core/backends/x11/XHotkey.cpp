#include "core/backends/x11/XHotkey.h"

#include "core/backends/x11/Xkb.h"

#include <xcb/xinput.h>

namespace clawd {

Result<std::unique_ptr<XHotkey>> XHotkey::watch(const QString& display, const KeyChord& chord,
                                                std::function<void()> pressed, std::function<void()> released) {
    TRY_SET(auto connection, XConnection::open(display));
    XConnection& x = *connection;
    std::unique_ptr<XHotkey> hotkey(
        new XHotkey(std::move(connection), chord, std::move(pressed), std::move(released)));
    // Only the set-up is guarded. The listening thread waits out a frozen server, so the key works again after
    // it.
    const auto guard = x.guardAgainstHang();
    const auto version = x.await(xcb_input_xi_query_version_reply, xcb_input_xi_query_version(x.raw(), 2, 2));
    TRY(x.alive());
    if (!version || version->major_version < 2)
        return Error{ErrorCode::Unsupported, "The display has no XInput 2, so a global key cannot work."};
    TRY(hotkey->followLayout());

    const struct {
        xcb_input_event_mask_t head;
        uint32_t events;
    } mask{{XCB_INPUT_DEVICE_ALL_MASTER, 1},
           XCB_INPUT_XI_EVENT_MASK_RAW_KEY_PRESS | XCB_INPUT_XI_EVENT_MASK_RAW_KEY_RELEASE};
    xcb_input_xi_select_events(x.raw(), x.root(), 1, &mask.head);
    constexpr uint16_t newLayout = XCB_XKB_EVENT_TYPE_NEW_KEYBOARD_NOTIFY;
    xcb_xkb_select_events(x.raw(), XCB_XKB_ID_USE_CORE_KBD, newLayout, 0, newLayout, 0, 0, nullptr);
    // Else a key that is held would seem to be let go at each repeat.
    constexpr uint32_t detectableRepeat = XCB_XKB_PER_CLIENT_FLAG_DETECTABLE_AUTO_REPEAT;
    x.await(xcb_xkb_per_client_flags_reply,
            xcb_xkb_per_client_flags(x.raw(), XCB_XKB_ID_USE_CORE_KBD, detectableRepeat, detectableRepeat, 0, 0,
                                     0));
    x.listen([self = hotkey.get()](const xcb_generic_event_t& event) { self->handle(event); });
    TRY(x.alive());
    return hotkey;
}

XHotkey::XHotkey(std::unique_ptr<XConnection> connection, KeyChord chord, std::function<void()> pressed,
                 std::function<void()> released)
    : m_x(std::move(connection)), m_chord(std::move(chord)), m_pressed(std::move(pressed)),
      m_released(std::move(released)) {}

XHotkey::~XHotkey() {
    m_x->close();
}

Status XHotkey::followLayout() {
    TRY_SET(m_keymap, XKeymap::read(*m_x));
    // On a layout without the letter, such as a Cyrillic one, it is the key that has it on a US keyboard.
    for (const auto& [firstKey, letters] :
         {std::pair(24, "qwertyuiop"), std::pair(38, "asdfghjkl"), std::pair(52, "zxcvbnm")})
        if (const qsizetype index = QString(letters).indexOf(m_chord.key); index >= 0)
            m_key = firstKey + index;
    if (const auto stroke = m_keymap->strokeFor(keysymOf(m_chord)))
        m_key = stroke->key;
    if (m_key == 0)
        return Error{ErrorCode::Unsupported,
                     QString("The keyboard layout has no key for %1.").arg(m_chord.text())};

    // The grab only keeps the chord from reaching the focused application as well.
    const uint16_t held = (m_chord.has(Modifier::Ctrl) ? XCB_MOD_MASK_CONTROL : 0) |
                          (m_chord.has(Modifier::Alt) ? XCB_MOD_MASK_1 : 0) |
                          (m_chord.has(Modifier::Shift) ? XCB_MOD_MASK_SHIFT : 0) |
                          (m_chord.has(Modifier::Super) ? XCB_MOD_MASK_4 : 0);
    xcb_ungrab_key(m_x->raw(), XCB_GRAB_ANY, m_x->root(), XCB_MOD_MASK_ANY);
    for (const int locks : {0, int(XCB_MOD_MASK_LOCK), int(XCB_MOD_MASK_2), XCB_MOD_MASK_LOCK | XCB_MOD_MASK_2})
        xcb_grab_key(m_x->raw(), 0, m_x->root(), held | locks, m_key, XCB_GRAB_MODE_ASYNC, XCB_GRAB_MODE_ASYNC);
    return {};
}

void XHotkey::release(xcb_keycode_t key) {
    m_down.remove(key);
    if (key == m_key && std::exchange(m_isHeld, false) && m_released)
        m_released();
}

void XHotkey::handle(const xcb_generic_event_t& event) {
    if (eventType(event) == m_x->extension(xcb_xkb_id).first_event)
        (void)followLayout();
    // While our own grab is active, the server sends us these in place of raw events.
    if (eventType(event) == XCB_KEY_RELEASE)
        release(reinterpret_cast<const xcb_key_release_event_t&>(event).detail);
    if (eventType(event) != XCB_GE_GENERIC)
        return;
    const auto& raw = reinterpret_cast<const xcb_input_raw_key_press_event_t&>(event);
    const auto key = xcb_keycode_t(raw.detail);
    if (raw.event_type == XCB_INPUT_RAW_KEY_RELEASE)
        return release(key);
    m_down << key;
    const auto matches = [this](Modifier modifier) {
        const auto isDown = [this](xcb_keycode_t candidate) { return m_down.contains(candidate); };
        return std::ranges::any_of(m_keymap->layout().keysFor(modifier), isDown) == m_chord.has(modifier);
    };
    if (key == m_key &&
        std::ranges::all_of(std::array{Modifier::Ctrl, Modifier::Alt, Modifier::Shift, Modifier::Super},
                            matches)) {
        m_isHeld = true;
        m_pressed();
    }
}

} // namespace clawd
