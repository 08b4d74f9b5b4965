#pragma once

#include "core/backends/wayland/WaylandSeat.h"

#include <virtual-keyboard.h>
#include <wlr-virtual-pointer-unstable-v1.h>

struct xkb_state;

namespace clawd {

// A pointer and a keyboard of our own on wlroots. The keyboard has its own layout and its own modifiers, so the
// person's make no difference to it.
class VirtualSeat : public WaylandSeat {
public:
    explicit VirtualSeat(const LayerSurface::Factory& layerFactory);
    ~VirtualSeat() override;
    Q_DISABLE_COPY_MOVE(VirtualSeat)

    Status available() const;

    Status moveTo(QPointF point, const CoordinateMap& coordinates) override;
    Status nudge() override;
    Status sendButton(InputEvent::Button button, const QList<bool>& downs) override;
    Status turnWheel(Direction direction, int notches) override;
    Result<Keyboard> keyboard() override;
    Status send(const QList<Key>& keys) override;
    Result<Subscription> useLayout(const KeyboardLayout& layout) override;

private:
    Status withPointer(const std::function<void(zwlr_virtual_pointer_v1*, uint32_t time)>& request);
    Status install(const KeyboardLayout& layout);

    const Result<KeyboardLayout> m_usLayout = KeyboardLayout::named("us", {}, {});
    Proxy<zwlr_virtual_pointer_v1> m_pointer{nullptr, zwlr_virtual_pointer_v1_destroy};
    Proxy<zwp_virtual_keyboard_v1> m_keyboard{nullptr, zwp_virtual_keyboard_v1_destroy};
    std::shared_ptr<xkb_state> m_state;
};

} // namespace clawd
