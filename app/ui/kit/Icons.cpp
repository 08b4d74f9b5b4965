#include "app/ui/kit/Icons.h"

#include "app/ui/kit/Theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

#include <functional>

namespace clawd {
namespace {

const QPolygonF pointerShape({{6, 3.5}, {19, 12.5}, {12.8, 13.8}, {9, 20}});

// On a grid of 24 by 24.
void drawGlyph(QPainter& painter, Glyph glyph) {
    const auto line = [&](const QList<QPointF>& points) { painter.drawPolyline(QPolygonF(points)); };
    const auto ring = [&](qreal x, qreal y, qreal radius) {
        painter.drawEllipse(QPointF(x, y), radius, radius);
    };
    const auto box = [&](const QRectF& rect) { painter.drawRoundedRect(rect, 2, 2); };
    const auto around = [&](int times, const QList<QPointF>& points) {
        for (int turn = 0; turn < times; ++turn)
            painter.drawPolyline(
                QTransform().translate(12, 12).rotate(360.0 * turn / times).map(QPolygonF(points)));
    };
    switch (glyph) {
    case Glyph::Pointer:
        return painter.drawPolygon(pointerShape);
    case Glyph::Pick:
        ring(12, 12, 7);
        return around(4, {{0, 4}, {0, 10}});
    case Glyph::Freeze:
        around(6, {{0, 0}, {0, 10}});
        return around(6, {{-2.4, 8.4}, {0, 6}, {2.4, 8.4}});
    case Glyph::Refresh:
        painter.drawArc(QRectF(4, 4, 16, 16), 30 * 16, 300 * 16);
        return line({{20, 3.5}, {20, 9}, {14.5, 9}});
    case Glyph::Stop:
        painter.setBrush(painter.pen().color());
        return box({6, 6, 12, 12});
    case Glyph::Pause:
        line({{9, 5}, {9, 19}});
        return line({{15, 5}, {15, 19}});
    case Glyph::Run:
        return painter.drawPolygon(QPolygonF({{7, 4.5}, {19, 12}, {7, 19.5}}));
    case Glyph::Settings:
        ring(12, 12, 3);
        return around(6, {{-3.5, 6.2}, {-2, 7}, {-1.7, 9.6}, {1.7, 9.6}, {2, 7}, {3.5, 6.2}});
    case Glyph::ZoomIn:
        line({{10.5, 7.5}, {10.5, 13.5}});
        [[fallthrough]];
    case Glyph::ZoomOut:
        line({{7.5, 10.5}, {13.5, 10.5}});
        [[fallthrough]];
    case Glyph::Search:
        ring(10.5, 10.5, 7);
        return line({{16, 16}, {21, 21}});
    case Glyph::Copy:
        box({8.5, 8.5, 12, 12});
        return line({{4, 15}, {4, 4}, {15, 4}});
    case Glyph::Keyboard:
        box({2.5, 6, 19, 12});
        for (const qreal x : {7.0, 12.0, 17.0})
            painter.drawPoint(QPointF(x, 10));
        return line({{8, 14.5}, {16, 14.5}});
    case Glyph::Fit:
        return around(4, {{3, 8}, {8, 8}, {8, 3}});
    case Glyph::Window:
        box({3, 4.5, 18, 15});
        return line({{3, 9}, {21, 9}});
    case Glyph::Good:
        ring(12, 12, 9);
        return line({{8, 12.3}, {11, 15.2}, {16, 9.3}});
    case Glyph::Warning:
        painter.drawPolygon(QPolygonF({{12, 3.5}, {21.5, 20}, {2.5, 20}}));
        painter.drawPoint(QPointF(12, 17));
        return line({{12, 10}, {12, 13.5}});
    case Glyph::Lock:
        box({5, 11, 14, 10});
        return painter.drawArc(QRectF(8, 3.5, 8, 15), 0, 180 * 16);
    case Glyph::List:
        for (const qreal y : {6.0, 12.0, 18.0}) {
            painter.drawPoint(QPointF(4, y));
            line({{9, y}, {20, y}});
        }
        return;
    case Glyph::Record:
        ring(12, 12, 9);
        painter.setBrush(painter.pen().color());
        return ring(12, 12, 4.5);
    case Glyph::RunOne:
        line({{19, 5}, {19, 19}});
        return painter.drawPolygon(QPolygonF({{5, 5}, {15, 12}, {5, 19}}));
    case Glyph::RunTo:
        line({{5, 20}, {19, 20}});
        return painter.drawPolygon(QPolygonF({{5.5, 5}, {18.5, 5}, {12, 15.5}}));
    case Glyph::Table:
        box({3, 4.5, 18, 15});
        line({{3, 9.5}, {21, 9.5}});
        line({{3, 14.5}, {21, 14.5}});
        return line({{9.5, 4.5}, {9.5, 19.5}});
    case Glyph::Right:
        painter.setTransform(QTransform(-1, 0, 0, 1, 24, 0), true);
        [[fallthrough]];
    case Glyph::Left:
        line({{19, 12}, {5, 12}});
        return line({{11, 6}, {5, 12}, {11, 18}});
    case Glyph::Down:
        painter.setTransform(QTransform(1, 0, 0, -1, 0, 24), true);
        [[fallthrough]];
    case Glyph::Up:
        line({{12, 19}, {12, 5}});
        return line({{6, 11}, {12, 5}, {18, 11}});
    case Glyph::Trash:
        line({{4, 7}, {20, 7}});
        line({{9, 7}, {9.5, 4}, {14.5, 4}, {15, 7}});
        return line({{6, 7}, {7, 20}, {17, 20}, {18, 7}});
    case Glyph::Redo:
        painter.setTransform(QTransform(-1, 0, 0, 1, 24, 0), true);
        [[fallthrough]];
    case Glyph::Undo:
        line({{8.5, 4.5}, {4, 9}, {8.5, 13.5}});
        line({{4, 9}, {15, 9}});
        line({{10, 19}, {15, 19}});
        return painter.drawArc(QRectF(10, 9, 10, 10), -90 * 16, 180 * 16);
    case Glyph::Add:
        return around(4, {{0, 0}, {0, 7}});
    case Glyph::Pencil:
        return painter.drawPolygon(QPolygonF({{4, 20}, {5, 15}, {16, 4}, {20, 8}, {9, 19}}));
    case Glyph::Import:
    case Glyph::Export:
        line({{4, 15}, {4, 20}, {20, 20}, {20, 15}});
        line({{12, 4}, {12, 15}});
        return glyph == Glyph::Import ? line({{8, 11}, {12, 15}, {16, 11}}) : line({{8, 8}, {12, 4}, {16, 8}});
    case Glyph::Book:
        box({5, 3.5, 14, 17});
        return line({{9, 3.5}, {9, 20.5}});
    case Glyph::Chat:
        return painter.drawPolygon(
            QPolygonF({{3.5, 4.5}, {20.5, 4.5}, {20.5, 16}, {11.5, 16}, {7, 20.5}, {7, 16}, {3.5, 16}}));
    case Glyph::Microphone:
        painter.drawRoundedRect(QRectF(9, 3, 6, 11), 3, 3);
        painter.drawArc(QRectF(5.5, 4.5, 13, 13), 180 * 16, 180 * 16);
        return line({{12, 17.5}, {12, 21}});
    case Glyph::Clock:
        ring(12, 12, 9);
        return line({{12, 7}, {12, 12}, {15.5, 14}});
    }
}

class DrawnIcon : public QIconEngine {
public:
    using Draw = std::function<void(QPainter&, QIcon::Mode)>;
    explicit DrawnIcon(Draw draw) : m_draw(std::move(draw)) {}

    QIconEngine* clone() const override { return new DrawnIcon(m_draw); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const qreal side = std::min(rect.width(), rect.height());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.4 : 1);
        painter->translate(QRectF(rect).center() - QPointF(side, side) / 2);
        painter->scale(side / 24, side / 24);
        m_draw(*painter, mode);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Draw m_draw;
};

QIcon outlined(Glyph glyph, const std::function<QColor()>& colour) {
    return QIcon(new DrawnIcon([glyph, colour](QPainter& painter, QIcon::Mode mode) {
        painter.setPen(QPen(mode == QIcon::Selected ? QColor(Qt::white) : colour(), 1.9, Qt::SolidLine,
                            Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::NoBrush);
        drawGlyph(painter, glyph);
    }));
}

} // namespace

QIcon iconOf(Glyph glyph, Tone tone) {
    return outlined(glyph, [tone] { return colourOf(tone); });
}

QIcon iconOf(Glyph glyph, const QColor& colour) {
    return outlined(glyph, [colour] { return colour; });
}

QIcon productIcon(bool paused) {
    return QIcon(new DrawnIcon([paused](QPainter& painter, QIcon::Mode) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(paused ? 0x6f7683 : 0x2563d9));
        painter.drawRoundedRect(QRectF(1, 1, 22, 22), 5, 5);
        painter.setPen(QPen(Qt::white, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::white);
        painter.drawPolygon(QTransform().translate(3.8, 3.8).scale(0.7, 0.7).map(pointerShape));
    }));
}

} // namespace clawd
