#include "core/backends/atspi/Placement.h"
#include "core/backends/atspi/VisibleCells.h"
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

TEST(Geometry, PlacementFindsEachToolkitsCoordinates) {
    QRandomGenerator random(5);
    for (int round = 0; round < 5000; ++round) {
        const double scale = QList{1.0, 1.25, 1.5, 2.0, 3.0}[round % 5];
        const QRect logical(random.bounded(30, 900), random.bounded(30, 500), random.bounded(200, 900),
                            random.bounded(200, 700));
        const auto physical = [&](const QRect& rect) { return Placement{scale}.toScreen(rect); };
        const ScreenRect client = physical(logical);
        const Window window{.bounds = client,
                            .surface = client,
                            .frame = {client.x - 1, client.y - 20, client.width + 2, client.height + 25}};
        const QRect button(logical.right() - 30, logical.bottom() - 30, 12, 12);
        const QRect withTitleBar = QRectF(QPointF(window.frame.x, window.frame.y) / scale,
                                          QSizeF(window.frame.width, window.frame.height) / scale)
                                       .toRect();

        // The window's reported extents, and the button's.
        for (const auto& [outer, inner] :
             {std::pair(logical, button), std::pair(withTitleBar, button),
              std::pair(logical.translated(-logical.topLeft()), button.translated(-logical.topLeft()))}) {
            const ScreenPoint aimed = Placement::fit(outer, window).toScreen(inner).centre();
            ASSERT_TRUE(physical(button.adjusted(3, 3, -3, -3)).contains(aimed)) << round;
        }
    }
}

TEST(Geometry, CellAddressesCountFromZero) {
    EXPECT_EQ(parseCellAddress("A1"), QPoint(0, 0));
    EXPECT_EQ(parseCellAddress("AB200001"), QPoint(27, 200'000));
    EXPECT_EQ(parseCellAddress("XFD1048576"), QPoint(16'383, 1'048'575));
    EXPECT_FALSE(parseCellAddress("Total"));
}

} // namespace clawd::test
