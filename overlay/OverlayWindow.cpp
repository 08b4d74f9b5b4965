#include "overlay/OverlayWindow.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScreen>
#include <QtMath>

namespace clawd {
namespace {

// The longest that a compositor may go on showing a frame after we have replaced it.
constexpr Millis compositorLag = 1s;

// Divided by `scale`, and grown to a grid that falls on whole pixels at every usual scale.
QRegion coarse(const QRegion& region, qreal scale) {
    constexpr int cell = 8;
    const qreal step = cell * scale;
    QRegion cells;
    for (const QRect& rect : region)
        cells += QRect(
            QPoint(qFloor(rect.left() / step), qFloor(rect.top() / step)) * cell,
            QPoint(qCeil((rect.right() + 1) / step) * cell - 1, qCeil((rect.bottom() + 1) / step) * cell - 1));
    return cells;
}

} // namespace

// Qt keeps each screen's corner in desktop pixels, and scales from there.
Display displayOf(const QScreen& screen) {
    const qreal scale = screen.devicePixelRatio();
    return {{screen.geometry().topLeft(), screen.geometry().size() * scale}, scale};
}

OverlayWindow::OverlayWindow(QScreen& screen, OverlayAid& aid) : m_aid(aid), m_display(displayOf(screen)) {
    setObjectName("overlay");
    // Unless it is asked to stay on top, Qt recreates a tooltip's window when it is shown, and loses its shape.
    setFlags(Qt::ToolTip | Qt::WindowStaysOnTopHint | Qt::FramelessWindowHint | Qt::BypassWindowManagerHint |
             Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
    QSurfaceFormat translucent;
    translucent.setAlphaBufferSize(8);
    setFormat(translucent);
    setScreen(&screen);
    setGeometry(screen.geometry());
    m_aid.adopt(winId());
    m_aid.cutTo(winId(), {});
    setVisible(true);
}

OverlayWindow::~OverlayWindow() {
    m_aid.release(winId());
}

void OverlayWindow::present(const Figures& figures, const OverlayAid::Surroundings& surroundings) {
    if (figures != m_figures || surroundings != m_surroundings) {
        QRegion changed;
        for (const auto& figure : m_figures + figures)
            if (surroundings != m_surroundings || figures.contains(figure) != m_figures.contains(figure))
                changed += figure->reach;
        m_figures = figures;
        m_surroundings = surroundings;

        QRegion solid;
        m_reach = {};
        for (const auto& figure : figures) {
            m_reach += figure->reach;
            if (!surroundings.blends)
                solid += figure->solid;
        }
        m_shape = (surroundings.blends ? m_reach : solid) - surroundings.keepClear;
        m_shapeIsSet &= changed.isEmpty();
        m_reach = coarse(m_reach, 1);
        // A menu may have opened over us.
        raise();
        repaintArea(changed);
    }
    publishFootprint();
}

void OverlayWindow::repaintArea(const QRegion& area) {
    update(coarse((area & m_display.area).translated(-m_display.area.topLeft()), m_display.scale));
}

void OverlayWindow::publishFootprint() {
    // Until the new shape is set, the old one still shows.
    if (m_shapeIsSet && Clock::now() - m_recentSince > compositorLag) {
        m_earlierReach = std::exchange(m_recentReach, {});
        m_recentSince = Clock::now();
    }
    m_recentReach += m_reach;
    if (const QRegion footprint = m_earlierReach + m_recentReach; footprint != m_footprint)
        m_aid.setFootprint(winId(), m_footprint = footprint);
}

void OverlayWindow::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.scale(1 / m_display.scale, 1 / m_display.scale);
    painter.translate(-m_display.area.topLeft());
    const QRect dirty = painter.transform().inverted().mapRect(QRectF(event->rect())).toAlignedRect();
    for (const auto& figure : std::as_const(m_figures)) {
        if (!figure->reach.intersects(dirty))
            continue;
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (const QRect& part : m_surroundings.blends ? QRegion() : figure->solid& dirty)
            painter.fillRect(part, figure->edge);
        painter.setRenderHint(QPainter::Antialiasing);
        figure->paint(painter, m_surroundings.blends);
    }
    // Here, the shape and its pixels reach the screen together.
    if (!std::exchange(m_shapeIsSet, true))
        m_aid.cutTo(winId(), m_shape.translated(-m_display.area.topLeft()));
}

} // namespace clawd
