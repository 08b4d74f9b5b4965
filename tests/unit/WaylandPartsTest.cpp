#include "core/backends/atspi/Placement.h"
#include "core/backends/compositor/PopupSearch.h"
#include "core/backends/wayland/sway/SwayTree.h"
#include "core/backends/xkb/KeyboardLayout.h"
#include "tests/support/Checks.h"

#include <QJsonDocument>
#include <QPainter>
#include <QRandomGenerator>

namespace clawd::test {

TEST(WaylandParts, PixelsComeBackFromUnitsOnAnyMonitors) {
    QRandomGenerator random(5);
    for (int round = 0; round < 5000; ++round) {
        const QRect first(random.bounded(-2000, 2000), random.bounded(-500, 500), random.bounded(640, 2000),
                          900);
        const CoordinateMap coordinates(
            {{first, 1 + random.bounded(5) / 4.0},
             {QRect(first.right() + 1, 0, 1280, 800), 1 + random.bounded(9) / 4.0}});
        const ScreenLayout layout = coordinates.layout();
        ASSERT_EQ(layout.screens()[0].right(), layout.screens()[1].x);
        ASSERT_EQ(layout.extent().toQRect().topLeft(), QPoint());
        const ScreenPoint pixel{random.bounded(layout.extent().width), random.bounded(layout.extent().height)};
        ASSERT_EQ(coordinates.toDesktop(coordinates.toUnits(pixel)), pixel);
    }
}

TEST(WaylandParts, ATreeIsPlacedBelowItsOwnTitleBarAndInsideItsShadow) {
    QRandomGenerator random(6);
    for (int round = 0; round < 2000; ++round) {
        const int scale = random.bounded(1, 4);
        const QSize size(random.bounded(200, 1500), random.bounded(80, 900));
        const QPoint corner(random.bounded(1000), random.bounded(1000));
        const auto placed = [&](const QMargins& drawnAround) {
            const ScreenRect bounds = ScreenRect::from(QRect(corner, size * scale) + drawnAround * scale);
            return Placement::fit({{}, size}, {.bounds = bounds, .surface = bounds, .scale = scale})
                .toScreen({{}, size})
                .toQRect();
        };
        for (const QMargins& around : {QMargins(), QMargins(3, 30, 3, 3), QMargins(-26, -26, -26, -26)})
            ASSERT_EQ(placed(around), QRect(corner, size * scale)) << size.width() << " with " << around.top();
    }
}

TEST(WaylandParts, APopupIsFoundByItsOutlineAndNeverTakenForItsTwin) {
    QRandomGenerator random(7);
    for (int round = 0; round < 10; ++round) {
        Frame frame{QImage(420, 240, QImage::Format_RGB32), {100, 50}};
        frame.image.fill(qRgb(240, 240, 240));
        const QRect first(random.bounded(5, 40), random.bounded(5, 60), random.bounded(80, 160),
                          random.bounded(40, 140));
        const QRect second = first.translated(first.width() + 4, random.bounded(20));
        const auto onScreen = [](const QRect& rect) { return ScreenRect::from(rect.translated(100, 50)); };
        const ScreenRect guess = onScreen(first.translated(9, 4) + QMargins(6, 6, 6, 6));
        EXPECT_FALSE(findOutline(frame, guess, 1, {}));
        for (const QRect& menu : {first, second})
            QPainter(&frame.image).fillRect(menu, Qt::white);
        EXPECT_EQ(findOutline(frame, guess, 1, {}), onScreen(first));
        EXPECT_EQ(findOutline(frame, guess, 1, {onScreen(first)}), onScreen(second));
    }
}

TEST(WaylandParts, AnOutlineSeenBeforeThePopupIsDrawnIsNotTakenForIt) {
    const ScreenRect guess{494, 415, 400, 59};
    const ScreenRect controlsBelow{490, 385, 400, 57};
    const ScreenRect popup{495, 416, 398, 57};
    int looks = 0;
    const auto drawnAfter = [&](int early) {
        return [&, early] { return ++looks > early ? popup : controlsBelow; };
    };

    PopupPlace prompt;
    EXPECT_EQ(prompt.find(guess, 1, drawnAfter(1)), popup);
    EXPECT_EQ(prompt.find(guess, 1, drawnAfter(1)), popup);
    EXPECT_EQ(looks, 2);

    PopupPlace late;
    EXPECT_TRUE(eventually([&] { return late.find(guess, 1, drawnAfter(5)) == popup; }));
}

TEST(WaylandParts, ALayoutThatLendsGivesEverySymbolWithAndWithoutCapsLock) {
    QRandomGenerator random(8);
    for (int round = 0; round < 6; ++round) {
        QString text;
        while (text.size() < KeyboardLayout::mostExtraSymbols)
            text +=
                QChar(random.bounded(6) < round ? random.bounded(0x21, 0x7f) : random.bounded(0x410, 0x450));
        const QList<Keysym> symbols = *keysymsOf(text);
        const auto layout = KeyboardLayout::withExtraSymbols(symbols);
        ASSERT_TRUE(layout);
        for (const uint32_t locked : {0U, KeyTable::capsLock}) {
            const KeyTable table(layout->keymap(), 0, locked);
            for (const Keysym symbol : symbols)
                ASSERT_TRUE(table.strokeFor(symbol)) << text.toStdString() << " lacks " << symbol;
        }
    }
}

TEST(WaylandParts, InSwayFloatingWindowsLieOnTopAndALauncherTakesTheFocus) {
    const auto windowsOf = [](const QByteArray& focused) {
        return sceneOfSwayTree(QJsonDocument::fromJson(
                                   R"({"nodes": [{"type": "workspace", "fullscreen_mode": 1,
            "floating_nodes": [{"id": 7, "shell": "xwayland", "visible": true, "rect": {"x": 10, "y": 40, "width": 204, "height": 102},
                "deco_rect": {"height": 25}, "window_rect": {"x": 2, "width": 200, "height": 100}}],
            "nodes": [{"id": 8, "shell": "xdg_shell", "visible": false, "focused": )" +
                                   focused + "}]}]}")
                                   .object(),
                               {{QRect(0, 0, 800, 600)}})
            .windows;
    };
    const WindowList usual = windowsOf("true");
    ASSERT_EQ(usual.all.size(), 2);
    EXPECT_EQ(usual.all[0].bounds, ScreenRect({12, 40, 200, 100}));
    EXPECT_EQ(usual.all[0].frame, ScreenRect({10, 15, 204, 127}));
    EXPECT_TRUE(usual.all[1].minimized);
    EXPECT_EQ(usual.focused, 8U);
    const WindowList launching = windowsOf("false");
    EXPECT_EQ(launching.active()->kind, WindowKind::Shell);
}

TEST(WaylandParts, ThePointerStepsAsideWithoutClosingASubmenu) {
    const auto menuAt = [](WindowId id, const ScreenRect& area) {
        return Window{.id = id, .kind = WindowKind::Popup, .bounds = area, .frame = area};
    };
    const Window menu = menuAt(1, {100, 100, 110, 50});
    const Window submenu = menuAt(2, {205, 104, 100, 50});
    const CursorArtifact onFirstItem{{135, 111}, {123, 99, 36, 36}};

    const WindowList alone{.all = {menu}, .cursorArtifact = onFirstItem};
    EXPECT_EQ(alone.placeAside(alone.all), (ScreenPoint{207, 111}));
    const WindowList both{.all = {submenu, menu}, .cursorArtifact = onFirstItem};
    EXPECT_EQ(both.placeAside(both.all, ScreenPoint{250, 140}), (ScreenPoint{302, 140}));
    EXPECT_FALSE(both.placeAside(both.all));
}

} // namespace clawd::test
