#include "core/backends/wayland/sway/VirtualSeat.h"

#include <xkbcommon/xkbcommon.h>

namespace clawd {

namespace {

uint32_t timestamp() {
    return uint32_t(millisSince({}));
}

uint32_t numLockIn(xkb_state* state) {
    return xkb_state_serialize_mods(state, XKB_STATE_MODS_LOCKED) & KeyTable::numLock;
}

} // namespace

// The devices are created at once and kept. On a seat without real devices, applications get a pointer and a
// keyboard only through them, and take a moment to notice.
VirtualSeat::VirtualSeat(const LayerSurface::Factory& layerFactory) : WaylandSeat(layerFactory) {
    auto lock = link().lock();
    auto* pointers = link().bind<zwlr_virtual_pointer_manager_v1>(zwlr_virtual_pointer_manager_v1_interface, 1);
    auto* keyboards =
        link().bind<zwp_virtual_keyboard_manager_v1>(zwp_virtual_keyboard_manager_v1_interface, 1);
    if (!pointers || !keyboards || !m_usLayout)
        return;
    m_pointer.reset(zwlr_virtual_pointer_manager_v1_create_virtual_pointer(pointers, link().seat()));
    m_keyboard.reset(zwp_virtual_keyboard_manager_v1_create_virtual_keyboard(keyboards, link().seat()));
    lock.unlock();
    (void)install(*m_usLayout);
}

VirtualSeat::~VirtualSeat() {
    const auto lock = link().lock();
    m_pointer.reset();
    m_keyboard.reset();
}

Status VirtualSeat::available() const {
    TRY(m_usLayout);
    if (!m_state)
        return Error{ErrorCode::Unsupported, "The compositor offers no virtual pointer and keyboard.",
                     "Run clawdcursor outside any sandbox."};
    return {};
}

Status VirtualSeat::withPointer(const std::function<void(zwlr_virtual_pointer_v1*, uint32_t)>& request) {
    auto lock = link().lock();
    TRY(available());
    request(m_pointer.get(), timestamp());
    zwlr_virtual_pointer_v1_frame(m_pointer.get());
    return link().sync(lock);
}

Status VirtualSeat::moveTo(QPointF point, const CoordinateMap& coordinates) {
    // The request takes whole numbers, so it is made in sixteenths of a unit.
    constexpr int fineness = 16;
    const QPoint place = ((point - coordinates.extent().topLeft()) * fineness).toPoint() + QPoint(1, 1);
    const QSize extent = coordinates.extent().size() * fineness;
    notePoint(point);
    return withPointer([&](auto* pointer, uint32_t time) {
        zwlr_virtual_pointer_v1_motion_absolute(pointer, time, std::max(place.x(), 0), std::max(place.y(), 0),
                                                extent.width(), extent.height());
    });
}

Status VirtualSeat::nudge() {
    return withPointer([](auto* pointer, uint32_t time) {
        for (const wl_fixed_t step : {1, -1})
            zwlr_virtual_pointer_v1_motion(pointer, time, step, 0);
    });
}

Status VirtualSeat::sendButton(InputEvent::Button button, const QList<bool>& downs) {
    return withPointer([&](auto* pointer, uint32_t time) {
        for (const bool down : downs) {
            zwlr_virtual_pointer_v1_button(pointer, time, codeOf(button), down);
            zwlr_virtual_pointer_v1_frame(pointer);
        }
    });
}

Status VirtualSeat::turnWheel(Direction direction, int notches) {
    const int sign = direction == Direction::Up || direction == Direction::Left ? -1 : 1;
    const uint32_t axis = direction == Direction::Up || direction == Direction::Down
                              ? WL_POINTER_AXIS_VERTICAL_SCROLL
                              : WL_POINTER_AXIS_HORIZONTAL_SCROLL;
    for (int notch = 0; notch < notches; ++notch)
        TRY(withPointer([&](auto* pointer, uint32_t time) {
            zwlr_virtual_pointer_v1_axis_discrete(pointer, time, axis, wl_fixed_from_int(15 * sign), sign);
            zwlr_virtual_pointer_v1_axis_source(pointer, WL_POINTER_AXIS_SOURCE_WHEEL);
        }));
    return {};
}

Result<Seat::Keyboard> VirtualSeat::keyboard() {
    const auto lock = link().lock();
    TRY(available());
    return Keyboard{.layout = *m_usLayout, .numLock = numLockIn(m_state.get()) != 0};
}

Status VirtualSeat::send(const QList<Key>& keys) {
    auto lock = link().lock();
    TRY(available());
    for (const Key& key : keys) {
        zwp_virtual_keyboard_v1_key(m_keyboard.get(), timestamp(), key.code - 8, key.down);
        if (xkb_state_update_key(m_state.get(), key.code, key.down ? XKB_KEY_DOWN : XKB_KEY_UP) != 0)
            zwp_virtual_keyboard_v1_modifiers(m_keyboard.get(),
                                              xkb_state_serialize_mods(m_state.get(), XKB_STATE_MODS_DEPRESSED),
                                              0, numLockIn(m_state.get()), 0);
    }
    return link().sync(lock);
}

Status VirtualSeat::install(const KeyboardLayout& layout) {
    const QByteArray text = layout.text() + '\0';
    QFile file;
    TRY(openMemoryFile(file, text.size()));
    file.write(text);
    auto lock = link().lock();
    zwp_virtual_keyboard_v1_keymap(m_keyboard.get(), WL_KEYBOARD_KEYMAP_FORMAT_XKB_V1, file.handle(),
                                   text.size());
    // This also makes ours the keyboard whose layout applications get.
    zwp_virtual_keyboard_v1_modifiers(m_keyboard.get(), 0, 0, 0, 0);
    m_state.reset(xkb_state_new(&layout.keymap()), xkb_state_unref);
    return link().sync(lock);
}

Result<Subscription> VirtualSeat::useLayout(const KeyboardLayout& layout) {
    TRY(install(layout));
    return Subscription(this, [this](void*) { (void)install(*m_usLayout); });
}

} // namespace clawd
