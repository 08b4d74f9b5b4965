#include "overlay/SpriteOutput.h"

#include <QPainter>

namespace clawd {

Status SpriteOutput::available() {
    if (Clock::now() - m_surroundingsReadAt >= surroundingsInterval) {
        TRY_SET(m_surroundings, m_canvas.surroundings());
        m_surroundingsReadAt = Clock::now();
    }
    return {};
}

OverlayCanvas::Sprite SpriteOutput::paint(const Figure& figure) const {
    const QRect area = (figure.reach & m_allowed).boundingRect();
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return {};
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.translate(-area.topLeft());
    painter.setClipRegion(m_allowed);
    painter.setRenderHint(QPainter::Antialiasing);
    figure.paint(painter, true);
    painter.end();
    return {image, area.topLeft()};
}

void SpriteOutput::present(const Figures& figures, const QRect& /*keptClear*/) {
    // The bar is among our windows, whose true place only the canvas knows.
    QRegion allowed;
    for (const Display& display : std::as_const(m_surroundings.displays))
        allowed += display.area;
    allowed -= m_surroundings.keepClear;
    const bool sameRoom = std::exchange(m_allowed, allowed) == allowed;
    if (figures == m_figures && (sameRoom || figures.isEmpty()))
        return;
    QList<OverlayCanvas::Sprite> sprites;
    for (const auto& figure : figures)
        sprites << (sameRoom && m_figures.contains(figure) ? m_sprites[m_figures.indexOf(figure)]
                                                           : paint(*figure));
    m_figures = figures;
    m_sprites = sprites;
    sprites.removeIf([](const OverlayCanvas::Sprite& sprite) { return sprite.image.isNull(); });
    m_canvas.show(sprites);
}

} // namespace clawd
