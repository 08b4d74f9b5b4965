#pragma once

#include "core/backends/compositor/Compositor.h"
#include "core/backends/wayland/LayerSurface.h"

#include <map>

namespace clawd {

// The overlay's sprites, on a layer surface for each monitor that shows any.
class SpriteLayers {
public:
    explicit SpriteLayers(const LayerSurface::Factory& factory) : m_factory(factory) {}
    ~SpriteLayers() { show({}); }
    Q_DISABLE_COPY_MOVE(SpriteLayers)

    void show(const QList<Compositor::Picture>& sprites);
    // Keeps the area free of sprites for as long as the returned object lives.
    Subscription hideIn(const QRect& area);

private:
    void redraw(WaylandConnection::Lock& lock);

    const LayerSurface::Factory& m_factory;
    std::mutex m_stateMutex; // Taken before the connection's lock, which is released during waits.
    std::map<uint32_t, std::unique_ptr<LayerSurface>> m_sheets;
    QList<Compositor::Picture> m_sprites;
    QList<QRect> m_hidden;
};

} // namespace clawd
