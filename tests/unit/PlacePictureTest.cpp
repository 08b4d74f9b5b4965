#include "recorder/identity/PlacePicture.h"
#include "tests/support/Checks.h"

#include <QPainter>
#include <QRandomGenerator>

namespace clawd::test {
namespace {

// Strokes of the size of a letter's, on a grid around the point.
Frame drawingOf(const QList<QPoint>& strokes, ScreenPoint point, QColor ink, QColor paper, int scale = 1) {
    Frame frame{QImage(600, 600, QImage::Format_RGB32), {point.x - 300, point.y - 300}};
    frame.image.fill(paper);
    QPainter painter(&frame.image);
    for (const QPoint stroke : strokes)
        painter.fillRect(QRect(QPoint(300, 300) + stroke * 12 * scale, QSize(2, 6) * scale), ink);
    return frame;
}

TEST(PlacePicture, OnlyAnotherDrawingMakesAnotherPlace) {
    QRandomGenerator random(3);
    const auto pictureOf = [&](const QList<QPoint>& strokes, QColor ink, QColor paper, int scale) {
        const ScreenPoint point{random.bounded(-2000, 2000), random.bounded(-2000, 2000)};
        return pictureOfPlace(drawingOf(strokes, point, ink, paper, scale), point, scale,
                              {point.x - 300, point.y - 300, 600, 600}, {});
    };
    for (int round = 0; round < 20; ++round) {
        QList<QPoint> strokes;
        for (int column = -5; column < 5; ++column)
            strokes << QPoint(column, random.bounded(-4, 4));
        const QImage recorded = pictureOf(strokes, Qt::black, Qt::white, 1);
        for (const int scale : {1, 2}) {
            EXPECT_TRUE(isSamePlace(recorded, pictureOf(strokes, Qt::white, Qt::darkGray, scale)));
            EXPECT_FALSE(isSamePlace(recorded, pictureOf(strokes.mid(1), Qt::black, Qt::white, scale)));
        }
    }
}

TEST(PlacePicture, WhatLiesOutsideTheTargetOrUnderThePointerDoesNotCount) {
    const Frame marked = drawingOf({{0, 0}, {-4, 0}}, {}, Qt::black, Qt::white);
    const Frame blank = drawingOf({}, {}, Qt::black, Qt::white);
    const ScreenRect within{-20, -100, 200, 200};
    const QImage recorded = pictureOfPlace(marked, {}, 1, within, {-2, -2, 16, 16});
    EXPECT_TRUE(isSamePlace(recorded, pictureOfPlace(blank, {}, 1, within, {})));
    EXPECT_FALSE(
        isSamePlace(pictureOfPlace(marked, {}, 1, within, {}), pictureOfPlace(blank, {}, 1, within, {})));
}

} // namespace
} // namespace clawd::test
