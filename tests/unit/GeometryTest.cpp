#include "core/model/ScreenLayout.h"
#include "tests/support/Checks.h"

#include <QRandomGenerator>

namespace clawd::test {

TEST(Geometry, ReportedPlacesComeBackToTheirPixels) {
    QRandomGenerator random(11);
    for (int round = 0; round < 20'000; ++round) {
        const ScreenRect left{0, 0, random.bounded(640, 4000), random.bounded(480, 2200)};
        const ScreenRect right{left.width, random.bounded(300), random.bounded(640, 7680),
                               random.bounded(480, 4400)};
        const ScreenLayout layout(round % 2 ? QList{left, right} : QList{right, left});
        const ScreenRect& screen = round % 3 ? left : right;
        const ScreenRect element{screen.x + random.bounded(screen.width - 40),
                                 screen.y + random.bounded(screen.height - 40), random.bounded(1, 40),
                                 random.bounded(1, 40)};
        const ScreenPoint corner{element.x, element.y};
        ASSERT_EQ(layout.toScreen(layout.toImage(corner)).valueOr({-1, -1}), corner);
        const ImageRect reported = layout.toImage(element);
        ASSERT_TRUE(element.contains(
            *layout.toScreen(ImagePoint{reported.x + reported.width / 2, reported.y + reported.height / 2})));
        ASSERT_EQ(layout.toScreen(reported), element);
    }
}

TEST(Geometry, ImageSpaceStartsAtThePrimaryAndNeverEnlarges) {
    const ScreenLayout layout({{1000, 0, 1920, 1080}, {2920, 0, 800, 600}, {0, 0, 1000, 800}});
    EXPECT_EQ(layout.screens()[1].x, 0);
    EXPECT_EQ(*layout.toScreen(ImagePoint{640, 400}), (ScreenPoint{1960, 600}));
    EXPECT_EQ(*layout.toScreen(ImagePoint{-100, 0}), (ScreenPoint{850, 0}));
    EXPECT_FALSE(layout.toScreen(ImagePoint{1300, 500})) << "below the small screen";
    EXPECT_EQ(ScreenLayout({{0, 0, 1024, 768}}).scale(), 1);
}

} // namespace clawd::test
