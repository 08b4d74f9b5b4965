#include "core/backends/wayland/SpriteLayers.h"

#include <QPainter>

namespace clawd {

void SpriteLayers::show(const QList<Compositor::Picture>& sprites) {
    const std::scoped_lock stateLock(m_stateMutex);
    auto lock = m_factory.link.lock();
    m_sprites = sprites;
    redraw(lock);
}

Subscription SpriteLayers::hideIn(const QRect& area) {
    const auto change = [this, area](bool hides) {
        const std::scoped_lock stateLock(m_stateMutex);
        auto lock = m_factory.link.lock();
        if (hides)
            m_hidden << area;
        else
            m_hidden.removeOne(area);
        if (std::ranges::any_of(m_sprites, [&](const auto& sprite) { return sprite.area.intersects(area); }))
            redraw(lock);
    };
    change(true);
    return {nullptr, [change](void*) { change(false); }};
}

void SpriteLayers::redraw(WaylandConnection::Lock& lock) {
    auto old = std::exchange(m_sheets, {});
    for (const WaylandConnection::Output& output : m_factory.link.outputs()) {
        QList<Compositor::Picture> own = m_sprites;
        own.removeIf([&](const auto& sprite) { return !sprite.area.intersects(output.area); });
        if (own.isEmpty())
            continue;
        std::unique_ptr<LayerSurface> layer = std::move(old[output.name]);
        if (!layer || layer->area() != output.area) {
            auto made = m_factory.make(lock, output);
            if (!made)
                continue;
            layer = std::move(*made);
        }
        own.removeIf([&](const auto& sprite) {
            return std::ranges::any_of(m_hidden,
                                       [&](const QRect& area) { return sprite.area.intersects(area); });
        });
        QRegion paintedArea;
        for (const Compositor::Picture& sprite : std::as_const(own))
            paintedArea += sprite.area.toAlignedRect();
        (void)layer->draw(paintedArea, [&](QPainter& painter) {
            for (const Compositor::Picture& sprite : std::as_const(own))
                painter.drawImage(sprite.area, sprite.image);
        });
        m_sheets[output.name] = std::move(layer);
    }
    // A compositor may fade a destroyed surface out with its last content, so that is cleared first.
    for (const auto& [name, layer] : old)
        if (layer)
            (void)layer->draw({}, [](QPainter&) {});
    old.clear();
    (void)m_factory.link.sync(lock);
}

} // namespace clawd
