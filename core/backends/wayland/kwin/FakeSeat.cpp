#include "core/backends/wayland/kwin/FakeSeat.h"

#include <QFile>

#include <unistd.h>

namespace clawd {

namespace {

// From Plasma 6.1 on. Its numbers are given here, since an older protocol description lacks them.
constexpr uint32_t keyStateWithModifiers = 5;
constexpr uint32_t pressed = 3;
const QHash<uint32_t, Modifier> modifierKeys{
    {3, Modifier::Alt}, {4, Modifier::Ctrl}, {5, Modifier::Shift}, {6, Modifier::Super}};

} // namespace

FakeSeat::FakeSeat(const LayerSurface::Factory& layerFactory, DataControl& clipboard,
                   std::function<uint32_t()> group)
    : WaylandSeat(layerFactory), m_clipboard(clipboard), m_group(std::move(group)) {
    static const wl_keyboard_listener keyboardListener{
        [](void* self, wl_keyboard*, uint32_t, int descriptor, uint32_t size) {
            // Other clients share the file, and with it its position.
            QByteArray text(size, 0);
            if (pread(descriptor, text.data(), size, 0) > 0)
                static_cast<FakeSeat*>(self)->m_layout = KeyboardLayout::parse(text);
            close(descriptor);
        },
        ignoreEvent,
        ignoreEvent,
        ignoreEvent,
        ignoreEvent,
        ignoreEvent};
    static const org_kde_kwin_keystate_listener stateListener{
        [](void* self, org_kde_kwin_keystate*, uint32_t key, uint32_t state) {
            if (self)
                static_cast<FakeSeat*>(self)->noteKeyState(key, state);
        }};
    auto lock = link().lock();
    m_input = link().bind<org_kde_kwin_fake_input>(org_kde_kwin_fake_input_interface, 4);
    if (!m_input)
        return;
    org_kde_kwin_fake_input_authenticate(m_input, "clawdcursor", "Desktop automation");
    m_keyState = link().bind<org_kde_kwin_keystate>(org_kde_kwin_keystate_interface, keyStateWithModifiers);
    if (m_keyState) {
        org_kde_kwin_keystate_add_listener(m_keyState, &stateListener, this);
        org_kde_kwin_keystate_fetchStates(m_keyState);
    }
    m_keyboard.reset(wl_seat_get_keyboard(link().seat()));
    wl_keyboard_add_listener(m_keyboard.get(), &keyboardListener, this);
    (void)link().sync(lock);
}

FakeSeat::~FakeSeat() {
    const auto lock = link().lock();
    m_keyboard.reset();
    if (m_keyState)
        org_kde_kwin_keystate_set_user_data(m_keyState, nullptr);
}

void FakeSeat::noteKeyState(uint32_t key, uint32_t state) {
    if (key == ORG_KDE_KWIN_KEYSTATE_KEY_CAPSLOCK)
        m_capsLock = state == ORG_KDE_KWIN_KEYSTATE_STATE_LOCKED;
    else if (key == ORG_KDE_KWIN_KEYSTATE_KEY_NUMLOCK)
        m_numLock = state == ORG_KDE_KWIN_KEYSTATE_STATE_LOCKED;
    else if (modifierKeys.contains(key))
        m_held.setFlag(modifierKeys[key], state == pressed);
}

bool FakeSeat::knowsModifiers() const {
    return m_keyState && org_kde_kwin_keystate_get_version(m_keyState) >= keyStateWithModifiers;
}

Status FakeSeat::available() const {
    if (!m_input)
        return Error{ErrorCode::Unsupported,
                     "KWin gives input and screenshots only to a program whose desktop entry asks for them.",
                     "Run `clawdcursor doctor --fix`, then start clawdcursor again."};
    return {};
}

Status FakeSeat::request(const std::function<void()>& requests) {
    TRY(available());
    auto lock = link().lock();
    requests();
    return link().sync(lock);
}

Status FakeSeat::moveTo(QPointF point, const CoordinateMap& /*space*/) {
    return request([&] {
        org_kde_kwin_fake_input_pointer_motion_absolute(m_input, wl_fixed_from_double(point.x()),
                                                        wl_fixed_from_double(point.y()));
    });
}

Status FakeSeat::nudge() {
    return request([&] {
        for (const wl_fixed_t step : {1, -1})
            org_kde_kwin_fake_input_pointer_motion(m_input, step, 0);
    });
}

Status FakeSeat::sendButton(InputEvent::Button button, const QList<bool>& downs) {
    return request([&] {
        for (const bool down : downs)
            org_kde_kwin_fake_input_button(m_input, codeOf(button), down);
    });
}

Status FakeSeat::turnWheel(Direction direction, int notches) {
    const int sign = direction == Direction::Up || direction == Direction::Left ? -1 : 1;
    const bool isSideways = direction == Direction::Left || direction == Direction::Right;
    // Fake input cannot say that this is a notch, and toolkits then count ten units as one.
    for (int notch = 0; notch < notches; ++notch)
        TRY(request([&] { org_kde_kwin_fake_input_axis(m_input, isSideways, wl_fixed_from_int(10 * sign)); }));
    return {};
}

Result<Seat::Keyboard> FakeSeat::keyboard() {
    TRY(available());
    const uint32_t group = m_group();
    auto lock = link().lock();
    TRY(link().sync(lock));
    TRY(m_layout);
    return Keyboard{.layout = *m_layout,
                    .group = group,
                    .capsLock = m_capsLock,
                    .inUse = bool(m_held),
                    .numLock = m_numLock};
}

Status FakeSeat::send(const QList<Key>& keys) {
    return request([&] {
        for (const Key& key : keys)
            org_kde_kwin_fake_input_keyboard_key(m_input, key.code - 8, key.down);
    });
}

} // namespace clawd
