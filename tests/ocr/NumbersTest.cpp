#include "Canvas.h"

namespace clawd {
namespace {

const QStringList numbers{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "17", "44", "71"};

QList<QFont> smallFonts() {
    QList<QFont> fonts;
    for (const QString family : {"DejaVu Sans", "Nimbus Sans", "DejaVu Serif"}) {
        for (const int size : {11, 12, 13, 16}) {
            fonts << fontOf(size, family);
            fonts.back().setBold(size == 11 || size == 16);
        }
    }
    return fonts;
}

// Draws each number in a place of its own, which `draw` gets with the box that the number's ink will take.
template <typename Draw>
void expectEachNumber(Draw draw) {
    for (const QFont& font : smallFonts()) {
        Canvas canvas(90 * int(numbers.size()), 50);
        for (int i = 0; i < numbers.size(); ++i) {
            const QPoint baseline(30 + 90 * i, 30);
            const QFontMetrics metrics(font);
            const QRect text(baseline.x(), baseline.y() - metrics.capHeight(),
                             metrics.horizontalAdvance(numbers[i]), metrics.capHeight());
            QPainter painter(&canvas.frame.image);
            const QColor colour = draw(painter, text);
            painter.end();
            canvas.write(baseline, numbers[i], font, colour);
        }
        EXPECT_EQ(spelled(textIn(canvas)), numbers.join(" / ").toStdString())
            << font.family().toStdString() << ' ' << font.pixelSize();
    }
}

TEST(OcrNumbers, ReadsThemInCells) {
    expectEachNumber([](QPainter& painter, QRect text) {
        painter.setPen(QColor(0xc0c0c0));
        painter.drawRect(text.adjusted(-25, -4, 2, 3));
        return Qt::black;
    });
}

TEST(OcrNumbers, ReadsThemOnSmallKeys) {
    expectEachNumber([](QPainter& painter, QRect text) {
        painter.setPen(QColor(0x808080));
        painter.setBrush(QColor(0xe8e8e8));
        painter.drawRect(text.center().x() - 16, text.center().y() - 12, 33, 25);
        return Qt::black;
    });
}

TEST(OcrNumbers, ReadsThemBesideACaret) {
    expectEachNumber([](QPainter& painter, QRect text) {
        painter.fillRect(text.right() + 1, text.top() - 3, 1, text.height() + 6, Qt::black);
        return Qt::black;
    });
}

TEST(OcrNumbers, ReadsThemBesideTheArrowsOfASpinBox) {
    expectEachNumber([](QPainter& painter, QRect text) {
        const QPoint middle(text.right() + 8, text.center().y());
        painter.setBrush(Qt::black);
        for (const int way : {-1, 1})
            painter.drawPolygon(QPolygon(
                {middle + QPoint(-2, 2 * way), middle + QPoint(2, 2 * way), middle + QPoint(0, 4 * way)}));
        return Qt::black;
    });
}

} // namespace
} // namespace clawd
