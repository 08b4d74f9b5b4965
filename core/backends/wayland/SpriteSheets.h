#pragma once

#include "core/backends/compositor/Compositor.h"
#include "core/backends/wayland/Sheet.h"

#include <map>

namespace clawd {

// The overlay's sprites, on a sheet for each monitor that shows any.
class SpriteSheets {
public:
    explicit SpriteSheets(const Sheet::Maker& maker) : m_maker(maker) {}
    ~SpriteSheets() { show({}); }
    Q_DISABLE_COPY_MOVE(SpriteSheets)

    void show(const QList<Compositor::Picture>& sprites);
    // Keeps the area free of sprites for as long as the returned object lives.
    Subscription hideIn(const QRect& area);

private:
    void redraw(WaylandLink::Lock& lock);

    const Sheet::Maker& m_maker;
    std::mutex m_turn; // Taken before the link's lock, which a wait lets go of.
    std::map<uint32_t, std::unique_ptr<Sheet>> m_sheets;
    QList<Compositor::Picture> m_sprites;
    QList<QRect> m_hidden;
};

} // namespace clawd
