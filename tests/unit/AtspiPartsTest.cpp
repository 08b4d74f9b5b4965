#include "core/backends/atspi/Placement.h"
#include "core/backends/atspi/Protocol.h"
#include "core/backends/atspi/VisibleCells.h"
#include "tests/support/Checks.h"

#include <QRandomGenerator>

namespace clawd::test {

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

TEST(KeyChord, ToolkitBindingsAreUnderstood) {
    EXPECT_EQ(atspi::parseKeyBinding("d;<Alt>e:d;<Primary><Shift>d"),
              (QList<KeyChord>{{{}, "d"}, {Modifier::Ctrl | Modifier::Shift, "d"}}));
    EXPECT_EQ(atspi::parseKeyBinding("Alt+D"), (QList<KeyChord>{{Modifier::Alt, "d"}}));
}

} // namespace clawd::test
