#pragma once

#include "core/backends/compositor/Compositor.h"
#include "core/backends/gnome/ExtensionClient.h"

namespace clawd {

// Virtual devices inside GNOME Shell, which share the person's layout and modifiers.
class GnomeSeat : public Seat {
public:
    explicit GnomeSeat(ExtensionClient& extension) : m_extension(extension) {}

    Status moveTo(QPointF point, const CoordinateMap& coordinates) override;
    Status nudge() override { return m_extension.tell("nudge"); }
    Status sendButton(InputEvent::Button button, const QList<bool>& downs) override;
    Status turnWheel(Direction direction, int notches) override;
    Result<Keyboard> keyboard() override;
    Status send(const QList<Key>& keys) override;
    Result<Subscription> useLayout(const KeyboardLayout& layout) override;

private:
    ExtensionClient& m_extension;
    std::mutex m_mutex;
    QStringList m_layoutNames;
    KeyboardLayout m_layout;
};

} // namespace clawd
