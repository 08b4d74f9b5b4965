#include "core/backends/atspi/TreeCache.h"

#include <QRandomGenerator>

#include <gtest/gtest.h>

namespace clawd {
namespace {

Frame whiteFrame(const ScreenRect& area) {
    Frame frame{QImage(area.width, area.height, QImage::Format_RGB32), {area.x, area.y}};
    frame.image.fill(Qt::white);
    return frame;
}

TEST(PixelChanges, FindsAnyPixelAndNothingFarFromIt) {
    QRandomGenerator random(26); // NOLINT(cert-msc32-c,cert-msc51-cpp)
    for (int round = 0; round < 200; ++round) {
        const ScreenRect area{random.bounded(-50, 50), random.bounded(-50, 50), random.bounded(1, 200),
                              random.bounded(1, 90)};
        Frame frame = whiteFrame(area);
        PixelChanges pixels;
        const Clock::time_point start = Clock::now();
        pixels.update(frame, start);
        ASSERT_TRUE(pixels.update(frame, start + 1s).isEmpty());
        ASSERT_FALSE(pixels.hasChanged(area, start));
        ASSERT_TRUE(pixels.hasChanged(area.grown(1), start));

        const QPoint inside(random.bounded(area.width), random.bounded(area.height));
        frame.image.setPixel(inside, qRgb(255, 255, 254));
        const ScreenRect dot{area.x + inside.x(), area.y + inside.y(), 1, 1};
        const QList<ScreenRect> tiles = pixels.update(frame, start + 2s);
        ASSERT_EQ(tiles.size(), 1);
        ASSERT_EQ(tiles.first().intersected(dot), dot);
        ASSERT_TRUE(pixels.hasChanged(dot, start + 1s));
        ASSERT_FALSE(pixels.hasChanged(area, start + 2s));
        const ScreenRect other{area.x + random.bounded(area.width), area.y + random.bounded(area.height), 1, 1};
        ASSERT_EQ(pixels.hasChanged(other, start), tiles.first().intersected(other) == other);
    }
}

// A window with three buttons, one under the other.
class CachedTree : public testing::Test {
protected:
    static ScreenRect placeOf(int row) { return {0, row * 40, 64, 24}; }

    void SetUp() override {
        cache.markStale(situation);
        keepWalk({0, 1, 2}, {});
    }

    // `rows` gives each button's place. The `reused` ones were not asked again.
    bool keepWalk(const QList<int>& rows, const QStringList& reused) {
        std::deque<Element> walked{{.handle = "window", .kept = true}};
        Snapshot tree{{Node{.handle = "window", .visible = situation.window.bounds, .window = 1}}};
        for (int index = 0; index < rows.size(); ++index) {
            const QString handle(QChar('a' + index));
            Element& button = walked.emplace_back(Element{.handle = handle,
                                                          .role = Role::Button,
                                                          .extents = placeOf(rows[index]).toQRect(),
                                                          .kept = true,
                                                          .parent = &walked.front()});
            if (reused.contains(handle))
                button.readAt = cache.elements().value(handle)->readAt;
            walked.front().children.push_back(&button);
            tree.nodes << Node{.handle = handle, .visible = placeOf(rows[index]), .window = 1};
        }
        const bool isComplete = cache.keep(std::move(walked));
        cache.notePlaces(tree);
        return isComplete;
    }

    QString staleButtons() const {
        QString stale;
        for (const QChar handle : QString("abc"))
            stale += cache.elements().value(handle)->isStale ? QString(handle) : QString();
        return stale;
    }

    QString staleInNextRead() {
        cache.markStale(situation);
        return staleButtons();
    }

    TreeCache cache{{}, Toolkit::Other, nullptr};
    TreeCache::Situation situation{.window = {.id = 1, .bounds = {0, 0, 200, 200}},
                                   .frame = whiteFrame({0, 0, 200, 200})};
};

TEST_F(CachedTree, OnlyWhatLooksDifferentIsAskedAgain) {
    EXPECT_EQ(staleInNextRead(), "");
    situation.frame.image.setPixel(10, 50, qRgb(0, 0, 0));
    EXPECT_EQ(staleInNextRead(), "b");
}

TEST_F(CachedTree, ATargetAndWhatIsCoveredAreAskedAgain) {
    situation.forgotten << placeOf(0).centre();
    situation.covered = QRegion(0, 100, 5, 5);
    EXPECT_EQ(staleInNextRead(), "ac");
}

TEST_F(CachedTree, NothingFromBeforeOurInputIsGivenToAReader) {
    situation.lastInput = Clock::now() + 1ms;
    situation.mustShowLastInput = false;
    EXPECT_EQ(staleInNextRead(), "");
    situation.mustShowLastInput = true;
    EXPECT_EQ(staleInNextRead(), "abc");
}

TEST_F(CachedTree, TheNeighboursOfAnElementThatHasMovedAreAskedAgain) {
    cache.markStale(situation);
    EXPECT_TRUE(keepWalk({0, 1, 2}, {"b", "c"}));
    cache.markStale(situation);
    EXPECT_FALSE(keepWalk({1, 1, 2}, {"b", "c"}));
    EXPECT_EQ(staleButtons(), "bc");
}

} // namespace
} // namespace clawd
