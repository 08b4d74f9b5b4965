#include "Canvas.h"

namespace clawd {
namespace {

// Line drawings on a grid of 16 by 16.
const QList<QList<QPolygonF>> icons{
    {{{1, 1}, {8, 1}, {11, 5}, {8, 9}, {1, 9}, {1, 1}}, {{8, 9}, {15, 15}}},                  // Magnifier
    {{{1, 15}, {3, 10}, {12, 1}, {15, 4}, {6, 13}, {1, 15}}},                                 // Pencil
    {{{1, 10}, {5, 1}, {9, 10}}, {{3, 7}, {7, 7}}, {{12, 9}, {12, 15}}, {{9, 12}, {15, 12}}}, // Add text
    {{{8, 1}, {8, 10}}, {{4, 6}, {8, 10}, {12, 6}}, {{1, 10}, {1, 15}, {15, 15}, {15, 10}}},  // Download
    {{{3, 1}, {12, 12}}, {{13, 1}, {4, 12}, {1, 12}, {3, 15}, {4, 12}}, {{12, 12}, {15, 12}, {13, 15}}}, // Cut
    {{{14, 3}, {8, 1}, {2, 4}, {1, 10}, {7, 15}, {14, 12}, {14, 8}, {9, 8}}}}; // Reload

void drawShapes(Canvas& canvas, QPoint corner, int scale, const QList<QPolygonF>& shapes, bool filled = false) {
    QPainter painter(&canvas.frame.image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    painter.translate(corner);
    painter.setPen(QPen(Qt::black, 1.5));
    painter.setBrush(Qt::black);
    for (const QPolygonF& shape : shapes) {
        if (filled)
            painter.drawPolygon(shape);
        else
            painter.drawPolyline(shape);
    }
}

TEST(OcrIcons, LeavesOutTheIconOfAMenuItem) {
    for (const int scale : {1, 2}) {
        for (const QString label : {"Add level", "Modify polylines...", "Zoom in"}) {
            for (const QList<QPolygonF>& icon : icons) {
                Canvas canvas(220 * scale, 30 * scale);
                drawShapes(canvas, {6, 6}, scale, icon);
                QFont font = fontOf(12 * scale);
                font.setBold(true);
                const QRect first = canvas.write(QPoint(26, 19) * scale, label, font).front();
                const ScreenText text = textIn(canvas);
                EXPECT_EQ(spelled(text), label.toStdString()) << scale << ' ' << icons.indexOf(icon);
                ASSERT_FALSE(text.isEmpty());
                EXPECT_NEAR(text.back().bounds().x, first.left(), 2) << scale << ' ' << icons.indexOf(icon);
            }
        }
    }
}

TEST(OcrIcons, LeavesOutTheIconsOfAToolBar) {
    Canvas canvas(300, 60);
    canvas.write({6, 16}, "Untitled document", fontOf(13));
    for (int i = 0; i < icons.size(); ++i)
        drawShapes(canvas, {6 + 36 * i, 32}, 1, icons[i]);
    EXPECT_EQ(spelled(textIn(canvas)), "Untitled document");
}

TEST(OcrIcons, LeavesOutExpandersAndDropDownArrows) {
    const QList<QPolygonF> arrows{{{0, 3}, {5, 8}, {10, 3}}, {{3, 0}, {8, 5}, {3, 10}}};
    for (const int scale : {1, 2}) {
        for (const bool filled : {false, true}) {
            for (const QPolygonF& arrow : arrows) {
                Canvas canvas(200 * scale, 50 * scale);
                drawShapes(canvas, {6, 9}, scale, {arrow}, filled);
                canvas.write(QPoint(22, 19) * scale, "Savings", fontOf(13 * scale));
                const QRect word = canvas.write(QPoint(22, 42) * scale, "Normal", fontOf(13 * scale)).front();
                drawShapes(canvas, {word.right() / scale + 7, 32}, scale, {arrow}, filled);
                EXPECT_EQ(spelled(textIn(canvas)), "Savings / Normal") << scale << ' ' << filled;
            }
        }
    }
}

TEST(OcrIcons, KeepsShortWordsAtTheEndsOfALabel) {
    for (const QString family : {"DejaVu Sans", "Nimbus Sans", "DejaVu Serif"}) {
        for (const int size : {13, 15, 26}) {
            for (const QString label : {"A new name", "Sort by", "Up one", "Plan B", "5 new messages",
                                        "Q and A", "Zoom +", "$ per day", "Go on", "Rate in %"}) {
                Canvas canvas(size * 14, size * 3);
                canvas.write({6, size * 2}, label, fontOf(size, family));
                // The engine can miss the space beside a single character.
                EXPECT_EQ(QString::fromStdString(spelled(textIn(canvas))).remove(' ').toStdString(),
                          QString(label).remove(' ').toStdString())
                    << family.toStdString() << ' ' << size;
            }
        }
    }
}

TEST(OcrIcons, ReadsTheLabelsBesideALargeShape) {
    Canvas canvas(300, 160);
    drawShapes(canvas, {1, 1}, 8, icons[1]);
    canvas.write({150, 22}, "Kitchen", fontOf(13));
    canvas.write({150, 60}, "Living room", fontOf(13));
    EXPECT_EQ(spelled(textIn(canvas)), "Kitchen / Living room");
}

} // namespace
} // namespace clawd
