#include "recorder/capture/GestureGrouper.h"
#include "tests/support/Checks.h"

#include <QLineF>
#include <QRandomGenerator>

namespace clawd::test {

namespace {

struct Hand {
    GestureGrouper grouper;
    Clock::time_point now = Clock::now();

    void does(InputEvent event, Millis later = 30ms) {
        event.time = now += later;
        grouper.add(event, {});
    }
    void clicks(ScreenPoint point, Millis later) {
        does({.kind = InputEvent::Kind::Down, .point = point}, later);
        does({.kind = InputEvent::Kind::Up, .point = point});
    }
    QList<int> counts() const {
        QList<int> found;
        for (const Gesture& gesture : grouper.gestures)
            found << gesture.count;
        return found;
    }
};

double distanceToPath(ScreenPoint point, const QList<ScreenPoint>& path) {
    double least = INFINITY;
    for (qsizetype leg = 1; leg < path.size(); ++leg) {
        const QLineF line(path[leg - 1].x, path[leg - 1].y, path[leg].x, path[leg].y);
        for (int along = 0; along <= 500; ++along)
            least = std::min(least, QLineF(line.pointAt(along / 500.0), QPointF(point.x, point.y)).length());
    }
    return least;
}

} // namespace

TEST(Gestures, OnlyQuickClicksInOnePlaceAreADoubleClick) {
    Hand hand;
    hand.clicks({10, 10}, 0ms);
    hand.clicks({12, 9}, 100ms);
    hand.clicks({12, 9}, 600ms);
    hand.clicks({60, 9}, 100ms);
    EXPECT_EQ(hand.counts(), QList({2, 1, 1}));
}

TEST(Gestures, TypingIsWhatBackspaceLeftOfIt) {
    QRandomGenerator random(5);
    const QStringList characters{"a", "Z", " ", "é", "🙂"};
    for (int round = 0; round < 200; ++round) {
        Hand hand;
        QStringList left;
        for (int key = 0; key < 30; ++key) {
            if (!left.isEmpty() && random.bounded(3) == 0) {
                left.removeLast();
                hand.does({.kind = InputEvent::Kind::Key, .chord = {{}, "Backspace"}});
            } else {
                left << characters[random.bounded(characters.size())];
                hand.does({.kind = InputEvent::Kind::Key, .chord = {{}, left.last()}, .text = left.last()});
            }
        }
        ASSERT_EQ(hand.grouper.gestures.size(), 1U);
        ASSERT_EQ(hand.grouper.gestures.back().text, left.join(""));
    }
}

TEST(Gestures, CornersKeepTheEndsAndStayNearThePath) {
    QRandomGenerator random(8);
    for (int round = 0; round < 40; ++round) {
        QList<ScreenPoint> path{{0, 0}};
        while (path.size() < 25)
            path << ScreenPoint{path.last().x + random.bounded(-5, 12), path.last().y + random.bounded(-8, 9)};
        const QList<ScreenPoint> corners = cornersOf(path, 3);
        ASSERT_EQ(corners.first(), path.first());
        ASSERT_EQ(corners.last(), path.last());
        for (const ScreenPoint point : path)
            ASSERT_LE(distanceToPath(point, corners), 3.3);
    }
    EXPECT_EQ(cornersOf({{0, 0}, {1, 50}, {0, 100}, {50, 101}, {100, 100}}, 3).size(), 3);
}

} // namespace clawd::test
