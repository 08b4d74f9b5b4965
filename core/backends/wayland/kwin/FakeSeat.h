#pragma once

#include "core/backends/wayland/DataControl.h"
#include "core/backends/wayland/WaylandSeat.h"

#include <fake-input.h>
#include <keystate.h>

namespace clawd {

// KWin's fake input, which presses keys of the person's own layout and has no other.
class FakeSeat : public WaylandSeat {
public:
    // `group` gives which of the layouts is in force.
    FakeSeat(const LayerSurface::Factory& layerFactory, DataControl& clipboard,
             std::function<uint32_t()> group);
    ~FakeSeat() override;
    Q_DISABLE_COPY_MOVE(FakeSeat)

    Status available() const;
    bool knowsModifiers() const;

    Status moveTo(QPointF point, const CoordinateMap& coordinates) override;
    Status nudge() override;
    Status sendButton(InputEvent::Button button, const QList<bool>& downs) override;
    Status turnWheel(Direction direction, int notches) override;
    Result<Keyboard> keyboard() override;
    Status send(const QList<Key>& keys) override;
    Result<Subscription> useLayout(const KeyboardLayout& /*layout*/) override { return nullptr; }
    Status offer(const QString& text, const std::function<Status()>& paste, const Context& context) override {
        return m_clipboard.offer(text, paste, context);
    }

private:
    Modifiers heldModifiers() const override { return m_held; }
    void noteKeyState(uint32_t key, uint32_t state);
    Status request(const std::function<void()>& requests);

    DataControl& m_clipboard;
    const std::function<uint32_t()> m_group;
    org_kde_kwin_fake_input* m_input = nullptr;
    org_kde_kwin_keystate* m_keyState = nullptr;
    Proxy<wl_keyboard> m_keyboard{nullptr, wl_keyboard_release};
    Result<KeyboardLayout> m_layout = Error{ErrorCode::Unsupported, "KWin did not name its keyboard layout."};
    Modifiers m_held;
    bool m_capsLock = false;
    bool m_numLock = false;
};

} // namespace clawd
