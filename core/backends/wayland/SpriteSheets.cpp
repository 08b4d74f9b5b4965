#include "core/backends/wayland/SpriteSheets.h"

#include <QPainter>

namespace clawd {

void SpriteSheets::show(const QList<Compositor::Picture>& sprites) {
    const std::scoped_lock turn(m_turn);
    auto lock = m_maker.link.lock();
    m_sprites = sprites;
    redraw(lock);
}

Subscription SpriteSheets::hideIn(const QRect& area) {
    const auto change = [this, area](bool hides) {
        const std::scoped_lock turn(m_turn);
        auto lock = m_maker.link.lock();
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

void SpriteSheets::redraw(WaylandLink::Lock& lock) {
    auto old = std::exchange(m_sheets, {});
    for (const WaylandLink::Output& output : m_maker.link.outputs()) {
        QList<Compositor::Picture> own = m_sprites;
        own.removeIf([&](const auto& sprite) { return !sprite.area.intersects(output.area); });
        if (own.isEmpty())
            continue;
        std::unique_ptr<Sheet> sheet = std::move(old[output.name]);
        if (!sheet || sheet->area() != output.area) {
            auto made = m_maker.make(lock, output);
            if (!made)
                continue;
            sheet = std::move(*made);
        }
        own.removeIf([&](const auto& sprite) {
            return std::ranges::any_of(m_hidden,
                                       [&](const QRect& area) { return sprite.area.intersects(area); });
        });
        QRegion reach;
        for (const Compositor::Picture& sprite : std::as_const(own))
            reach += sprite.area.toAlignedRect();
        (void)sheet->draw(reach, [&](QPainter& painter) {
            for (const Compositor::Picture& sprite : std::as_const(own))
                painter.drawImage(sprite.area, sprite.image);
        });
        m_sheets[output.name] = std::move(sheet);
    }
    // A compositor may fade a sheet out, as it last saw it.
    for (const auto& [name, sheet] : old)
        if (sheet)
            (void)sheet->draw({}, [](QPainter&) {});
    old.clear();
    (void)m_maker.link.sync(lock);
}

} // namespace clawd
