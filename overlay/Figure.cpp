#include "overlay/Figure.h"

#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>
#include <QtMath>

namespace clawd {
namespace {

QPen roundPen(const QColor& colour, qreal width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QColor translucent(QColor colour, qreal opacity) {
    colour.setAlphaF(float(opacity));
    return colour;
}

QRegion regionOf(const QPainterPath& path) {
    QRegion region;
    for (const QPolygonF& polygon : path.toFillPolygons())
        region += QRegion(polygon.toPolygon(), Qt::WindingFill);
    return region;
}

QRegion regionAlong(const QPainterPath& path, qreal width) {
    return regionOf(QPainterPathStroker(roundPen({}, width)).createStroke(path));
}

QRect reachOf(const QPainterPath& path, qreal margin) {
    return path.boundingRect().adjusted(-margin, -margin, margin, margin).toAlignedRect();
}

void paintGlow(QPainter& painter, const QPainterPath& path, const QColor& colour, qreal radius) {
    constexpr int rings = 5;
    for (int ring = 1; ring <= rings; ++ring)
        painter.strokePath(path, roundPen(translucent(colour, 0.07), 2 * radius * ring / rings));
}

// A white rim keeps it visible on its own colour.
Figure badge(const QPainterPath& path, const QColor& accent, qreal scale) {
    const qreal rim = 4.5 * scale;
    const qreal glow = 7 * scale;
    return {reachOf(path, glow + 1), regionOf(path) + regionAlong(path, rim), Qt::white,
            [=](QPainter& painter, bool blends) {
                if (blends)
                    paintGlow(painter, path, accent, glow);
                painter.strokePath(path, roundPen(Qt::white, rim));
                painter.setPen(roundPen(accent, 2 * scale));
                painter.setBrush(accent);
                painter.drawPath(path);
            }};
}

// Blank lines go, and late line breaks become spaces, so that a short text cannot make a tall bubble.
QString compact(const QString& caption) {
    constexpr qsizetype mostBreaks = 5;
    QString text;
    for (const QString& line : caption.split('\n'))
        if (const QString words = line.simplified(); !words.isEmpty())
            text += words + (text.count(QChar::LineSeparator) < mostBreaks ? QChar::LineSeparator : QChar(' '));
    return text.trimmed();
}

QSizeF wrap(QTextLayout& layout, qreal width) {
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    QSizeF size(0, 0);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, size.height()});
        size = {std::max(size.width(), line.naturalTextWidth()), size.height() + line.height()};
    }
    layout.endLayout();
    return size;
}

} // namespace

Figure cursorFigure(const Pose& pose, const QColor& accent, qreal scale) {
    // The first corner lies back by half the pen's width, so that the colour ends at the tip.
    QPainterPath triangle;
    triangle.addPolygon(QPolygonF({{0, 1}, {8.5, 23}, {-8.5, 23}}));
    triangle.closeSubpath();
    QTransform placed = QTransform::fromTranslate(pose.tip.x(), pose.tip.y());
    placed.rotate(pose.heading).scale(pose.size * scale, pose.size * scale);
    return badge(placed.map(triangle), accent, scale);
}

Figure dotFigure(QPoint centre, const QColor& accent, qreal scale) {
    QPainterPath circle;
    circle.addEllipse(QPointF(centre) + QPointF(0.5, 0.5), 6.5 * scale, 6.5 * scale);
    return badge(circle, accent, scale);
}

Figure boxFigure(const Mark& mark, qreal scale) {
    const int width = std::max(qRound(mark.lineWidth * scale), 1);
    const QRect outer = mark.box.grown(width / 2).toQRect();
    const QRect inner = mark.box.grown(width / 2 - width).toQRect();
    const QRegion frame = inner.isValid() ? QRegion(outer) - inner : QRegion(outer);
    return {mark.fillOpacity > 0 ? QRegion(outer) : frame, frame, mark.accent,
            [frame, inner, accent = mark.accent, opacity = mark.fillOpacity](QPainter& painter, bool blends) {
                if (blends && inner.isValid())
                    painter.fillRect(inner, translucent(accent, opacity));
                for (const QRect& side : frame)
                    painter.fillRect(side, accent);
            }};
}

Figure strokeFigure(const Mark& mark, qreal scale) {
    QPolygonF points;
    for (const ScreenPoint& point : mark.points)
        points << QPointF(point.x + 0.5, point.y + 0.5);
    QPainterPath path;
    path.addPolygon(points);
    const QPen pen = roundPen(mark.accent, mark.lineWidth * scale);
    return {reachOf(path, pen.widthF() / 2 + 2), regionAlong(path, std::max(pen.widthF(), 1.5)), mark.accent,
            [path, pen](QPainter& painter, bool /*blends*/) { painter.strokePath(path, pen); }};
}

Figure captionFigure(const Mark& mark, const QRect& subject, const Display& display) {
    const qreal scale = display.scale;
    const QPointF padding = QPointF(10, 6) * scale;
    const int gap = qRound(6 * scale);
    QFont font;
    font.setPixelSize(qRound(15 * scale));
    const auto layout = std::make_shared<QTextLayout>(compact(mark.caption), font);
    const QSizeF text =
        wrap(*layout, std::min(340 * scale, display.area.width() - 2.0 * gap) - 2 * padding.x());
    const QSize size(qCeil(text.width() + 2 * padding.x()), qCeil(text.height() + 2 * padding.y()));
    const QRect bubble(captionCorner(size, subject, display.area, gap), size);

    const qreal border = qRound(1.5 * scale);
    const qreal radius = 7 * scale;
    QPainterPath outside;
    outside.addRoundedRect(bubble, radius, radius);
    QPainterPath inside;
    inside.addRoundedRect(QRectF(bubble).adjusted(border, border, -border, -border), radius - border,
                          radius - border);
    return {reachOf(outside, gap), regionOf(outside), mark.accent,
            [=, accent = mark.accent](QPainter& painter, bool blends) {
                if (blends)
                    paintGlow(painter, outside, QColor(90, 90, 90), gap - 2);
                painter.fillPath(outside, accent);
                painter.fillPath(inside, Qt::white);
                painter.setPen(Qt::black);
                layout->draw(&painter, bubble.topLeft() + padding);
            }};
}

} // namespace clawd
