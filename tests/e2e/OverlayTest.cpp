#include "core/base/Files.h"
#include "tests/support/Onlooker.h"

namespace clawd::test {
namespace {

// Image space and desktop pixels are the same on it.
const DesktopOptions plainScreen{.size = {1280, 720}};

QJsonObject cursorTo(QPoint point, const QString& caption = {}) {
    return {
        {"x", point.x()}, {"y", point.y()}, {"caption", caption}, {"durationMs", 60'000}, {"travelMs", 100}};
}

QJsonObject boxOver(const QRect& area) {
    return {{"x", area.x()},          {"y", area.y()},   {"width", area.width()}, {"height", area.height()},
            {"accentHex", "#00ff00"}, {"lineWidth", 48}, {"fillOpacity", 0.6},    {"durationMs", 60'000}};
}

QPoint middleOf(TestDesktop& desktop, const QString& name) {
    return rectOf(desktop.call("read_screen").element(name)["bounds"]).center().toPoint();
}

QImage toolScreenshot(TestDesktop& desktop) {
    return QImage::fromData(desktop.get("/screenshot").body).convertToFormat(QImage::Format_RGB32);
}

bool hasOverlayWindow(TestDesktop& desktop) {
    return desktop.run({"xwininfo", "-root", "-children"}).count(" 1280x720+0+0") > 0;
}

// With shadows and fading, as people run it.
void startShowyCompositor(TestDesktop& desktop) {
    desktop.start({"picom", "--config", "/dev/null", "--backend", "xrender", "--shadow", "--fading",
                   "--write-pid-path", desktop.home("picom.pid")});
    require(eventually([&] { return QFile::exists(desktop.home("picom.pid")); }), "picom did not start");
}

} // namespace

class OverlayWithOrWithoutCompositor : public testing::TestWithParam<bool> {};

INSTANTIATE_TEST_SUITE_P(Overlay, OverlayWithOrWithoutCompositor, testing::Bool());

TEST_P(OverlayWithOrWithoutCompositor, PointsOnTheSecondMonitorAndChangesNothingElse) {
    TestDesktop desktop({.size = {2560, 720}});
    desktop.useTwoMonitors();
    if (GetParam())
        startShowyCompositor(desktop);
    desktop.oddity("twins");
    desktop.moveActiveWindow(1300, 40);
    desktop.run({"xdotool", "mousemove", "300", "600"});
    const Onlooker onlooker(desktop);
    const QImage before = onlooker.stillScreen();

    const Reply tagged =
        askBridge(desktop, "/tags", {{"text", "Here. [POINT:100,100:Save:screen2]"}, {"duration", 60}});
    EXPECT_EQ(tagged.text(), "Here.");
    ASSERT_TRUE(onlooker.seesTipAt({1380, 100}));
    const QRect changed = differenceOf(before, onlooker.stillScreen());
    EXPECT_TRUE(QRect(1365, 85, 90, 95).contains(changed)) << changed.width() << 'x' << changed.height();
    EXPECT_GT(changed.height(), 50) << "the caption is under the cursor";
    EXPECT_TRUE(holds(desktop.run({"xdotool", "getmouselocation"}), "x:300 y:600"));

    ASSERT_TRUE(askBridge(desktop, "/clear").ok());
    EXPECT_TRUE(eventually([&] { return onlooker.screen() == before; }));
}

TEST_P(OverlayWithOrWithoutCompositor, IsInNoScreenshotOrReading) {
    TestDesktop desktop(plainScreen);
    desktop.run({"xsetroot", "-solid", "#804020"});
    if (GetParam())
        desktop.startCompositor();
    desktop.oddity("canvas");
    const Onlooker onlooker(desktop);
    onlooker.stillScreen();
    const QImage clean = toolScreenshot(desktop);
    const QString windows = desktop.call("get_windows").text();

    ASSERT_TRUE(askBridge(desktop, "/highlight", boxOver({300, 200, 400, 200})).ok());
    ASSERT_TRUE(askBridge(desktop, "/cursor", cursorTo({470, 60}, "Zanzibar marmalade")).ok());
    ASSERT_TRUE(askBridge(desktop, "/caption",
                          {{"x", 450}, {"y", 280}, {"text", "Zanzibar marmalade"}, {"duration", 60}})
                    .ok());
    ASSERT_TRUE(onlooker.seesTipAt({470, 60}));
    ASSERT_TRUE(onlooker.sees({600, 400}, 0xff00ff00));
    EXPECT_EQ(differenceOf(clean, toolScreenshot(desktop)), QRect());
    const QString text = desktop.call("ocr_read_screen")["data"]["fullText"].toString();
    EXPECT_TRUE(holds(text, "Paint"));
    EXPECT_FALSE(holds(text, "Zanzibar"));
    EXPECT_EQ(desktop.call("get_windows").text(), windows);

    // Nor while it flies, nor just after it has gone.
    ASSERT_TRUE(askBridge(desktop, "/cursor", {{"x", 700}, {"y", 500}, {"travelMs", 600}}).ok());
    for (int picture = 0; picture < 16; ++picture) {
        if (picture == 10)
            askBridge(desktop, "/clear");
        EXPECT_EQ(differenceOf(clean, toolScreenshot(desktop)), QRect()) << picture;
    }
}

TEST_P(OverlayWithOrWithoutCompositor, LetsClicksThroughAndLeavesTheFocus) {
    TestDesktop desktop(plainScreen);
    if (GetParam())
        desktop.startCompositor();
    Program& form = desktop.form("gtk3");
    const QString active = desktop.activeWindow();
    const QPoint apply = middleOf(desktop, "Apply");
    const Onlooker onlooker(desktop);
    ASSERT_TRUE(askBridge(desktop, "/highlight", boxOver({apply, QSize(200, 10)})).ok());
    ASSERT_TRUE(onlooker.sees(apply, 0xff00ff00));
    EXPECT_EQ(desktop.activeWindow(), active);

    desktop.run({"xdotool", "mousemove", QString::number(apply.x()), QString::number(apply.y()), "click", "1"});
    EXPECT_TRUE(form.reaches("clicked", "Apply"));
    EXPECT_TRUE(desktop.click("Apply").ok());
    EXPECT_TRUE(eventually([&] { return form.values("clicked").size() == 2; }));
    EXPECT_TRUE(desktop.call("smart_type", {{"target", "Full name"}, {"text", "Ada"}}).confirmed());
    EXPECT_TRUE(form.reaches("name", "Ada"));
}

TEST(Overlay, KeepsItsPlaceAndGrowsOnHiDpi) {
    for (const double scale : {1.5, 2.0}) {
        TestDesktop desktop({.startHost = false});
        desktop.environment.insert("QT_SCALE_FACTOR", QString::number(scale));
        desktop.startHost();
        const Onlooker onlooker(desktop);
        ASSERT_TRUE(askBridge(desktop, "/cursor", cursorTo({1001, 703})).ok());
        ASSERT_TRUE(onlooker.seesTipAt({1001, 703}));
        EXPECT_NEAR(extentOf(onlooker.stillScreen(), cursorBlue).height(), 25 * scale, 3);
    }
}

TEST(Overlay, TheCursorGlidesOnAnArcReturnsAndLeavesNoWindow) {
    TestDesktop desktop(plainScreen);
    desktop.run({"xdotool", "mousemove", "65", "375"});
    const Onlooker onlooker(desktop);
    const QImage before = onlooker.stillScreen();
    ASSERT_TRUE(
        askBridge(desktop, "/cursor", {{"x", 1100}, {"y", 400}, {"travelMs", 2000}, {"durationMs", 1000}})
            .ok());
    const auto isAloft = [&] {
        const QRect cursor = extentOf(onlooker.screen(), cursorBlue);
        return QRect(200, 330, 800, 60).contains(cursor.topLeft()) && !cursor.isEmpty();
    };
    EXPECT_TRUE(eventually(isAloft));
    EXPECT_TRUE(hasOverlayWindow(desktop));
    EXPECT_TRUE(onlooker.seesTipAt({1100, 400}));
    EXPECT_TRUE(eventually(isAloft));
    EXPECT_TRUE(eventually([&] { return !hasOverlayWindow(desktop); }));
    EXPECT_EQ(onlooker.screen(), before);

    // At rest, nothing wakes the GUI thread.
    const auto wakeUps = [&] {
        return readFile(QString("/proc/%1/status").arg(desktop.host().pid()))
            .valueOr({})
            .split('\n')
            .last(3)
            .first();
    };
    ASSERT_TRUE(holds(wakeUps(), "ctxt_switches"));
    EXPECT_TRUE(eventually([&] {
        const QByteArray earlier = wakeUps();
        return !Context().waitUntil([&] { return wakeUps() != earlier; }, 700ms).valueOr(true);
    }));
}

TEST(Overlay, DrawsEachKindOfMarkWhereItWasAsked) {
    TestDesktop desktop(plainScreen);
    const Onlooker onlooker(desktop);
    const auto draw = [&](const QByteArray& path, QJsonObject body) {
        body["durationMs"] = 60'000;
        require(askBridge(desktop, path, body).ok(), path);
    };
    draw("/cursors", {{"cursors", QJsonArray{QJsonObject{{"x", 100}, {"y", 100}, {"accentHex", "f00"}},
                                             QJsonObject{{"x", "nowhere"}},
                                             QJsonObject{{"point", QJsonObject{{"x", "200"}, {"y", 100}}},
                                                         {"accentHex", "#FF00FF"}}}}});
    draw("/cursor",
         {{"x", 300}, {"y", 100}, {"mode", "ghost"}, {"origin", "bottom-left"}, {"accentHex", "ff0"}});
    draw("/scribble", {{"points", QJsonArray{QJsonArray{400, 100}, QJsonArray{500, 100}, QJsonArray{500, 200}}},
                       {"accentHex", "0ff"}});
    draw("/rectangle", {{"x1", 800}, {"y1", 200}, {"x2", 600}, {"y2", 100}, {"accentHex", "0f0"}});
    draw("/caption", {{"x", 5000}, {"y", 5000}, {"accentHex", "00f"}, {"text", "<h1>" + QString(490, 'W')}});
    ASSERT_TRUE(eventually([&] { return !extentOf(onlooker.screen(), 0xff0000ff).isEmpty(); }));
    const QImage screen = onlooker.stillScreen();
    EXPECT_EQ(extentOf(screen, 0xffff0000).center(), QPoint(100, 100));
    EXPECT_EQ(extentOf(screen, 0xffff00ff).center(), QPoint(200, 100));
    EXPECT_EQ(extentOf(screen, 0xffffff00).center(), QPoint(300, 620));
    EXPECT_EQ(screen.pixel(450, 100), 0xff00ffff);
    EXPECT_EQ(screen.pixel(500, 150), 0xff00ffff);
    EXPECT_NE(screen.pixel(450, 150), 0xff00ffff);
    EXPECT_EQ(extentOf(screen, 0xff00ff00), QRect(598, 98, 204, 104));
    const QRect bubble = extentOf(screen, 0xff0000ff);
    EXPECT_TRUE(QRect(930, 200, 348, 518).contains(bubble)) << bubble.x() << ',' << bubble.y();
    EXPECT_GT(bubble.height(), 200) << "it wraps";

    // The oldest make room, and the Stop key clears the rest.
    QJsonArray crowd;
    for (int dot = 0; dot < 64; ++dot)
        crowd << QJsonObject{{"x", 20 + dot * 19}, {"y", 300}};
    draw("/cursors", {{"cursors", crowd}});
    EXPECT_TRUE(onlooker.sees({20, 300}, cursorBlue));
    EXPECT_TRUE(eventually([&] { return extentOf(onlooker.screen(), 0xffff0000).isEmpty(); }));
    desktop.run({"xdotool", "key", "ctrl+alt+shift+s"});
    EXPECT_TRUE(eventually([&] { return extentOf(onlooker.screen(), cursorBlue).isEmpty(); }));
}

TEST(Overlay, PointAtFindsItsTargetAndTouchesNothing) {
    TestDesktop desktop(plainScreen);
    Program& form = desktop.form("gtk3");
    const Onlooker onlooker(desktop);
    ASSERT_TRUE(desktop.call("point_at", {{"target", "Archive"}, {"durationMs", 60'000}}).ok());
    EXPECT_TRUE(onlooker.seesTipAt(middleOf(desktop, "Archive"), 3));
    ASSERT_TRUE(
        desktop.call("point_at", {{"x", 50}, {"y", 60}, {"caption", "Here"}, {"durationMs", 60'000}}).ok());
    EXPECT_TRUE(onlooker.seesTipAt({50, 60}));

    EXPECT_TRUE(desktop.call("point_at", {{"x", 50}}).refused("invalid_argument"));
    EXPECT_TRUE(desktop.call("point_at", {{"x", 5000}, {"y", 5}}).refused("invalid_argument"));
    EXPECT_TRUE(desktop.call("point_at", {{"target", "Nothing"}, {"timeout", 0}}).refused("not_found"));
    desktop.oddity("cover");
    EXPECT_TRUE(desktop.call("point_at", {{"target", "Apply"}, {"processId", form.pid()}}).refused("covered"));
    EXPECT_EQ(form.values("clicked"), QStringList());
}

TEST(Overlay, OutlinesTheFieldThatIsTypedInto) {
    TestDesktop desktop(plainScreen);
    desktop.form("gtk3");
    const QRect field = rectOf(desktop.call("read_screen").element("Password", "Edit")["bounds"]).toRect();
    const Onlooker onlooker(desktop);
    // The outline is brief, so a look may miss it.
    EXPECT_TRUE(eventually([&] {
        Request typing = desktop.begin("smart_type", {{"target", "Password"}, {"text", "x"}});
        const auto isOutlined = [&] {
            return onlooker.screen().pixel(field.left() - 3, field.center().y()) == cursorBlue;
        };
        const bool seen = eventually(isOutlined, 3s);
        return typing.reply().ok() && seen;
    }));
}

TEST(Overlay, ShowsTheTargetOfAnApprovalAndNothingOverItsDialog) {
    TestDesktop desktop(plainScreen);
    desktop.form("gtk3");
    desktop.moveActiveWindow(0, 0);
    const QRect target = rectOf(desktop.call("read_screen").element("Delete")["bounds"]).toRect();
    const Onlooker onlooker(desktop);
    ASSERT_TRUE(askBridge(desktop, "/highlight", boxOver({0, 350, 1280, 20})).ok());
    ASSERT_TRUE(onlooker.sees({640, 360}, 0xff00ff00));

    Request waiting = desktop.begin("smart_click", {{"target", "Delete"}});
    desktop.pendingApproval();
    const QPoint approve = desktop.dialogControl("Approve");
    ASSERT_TRUE(askBridge(desktop, "/highlight", boxOver({approve, QSize(10, 10)})).ok());
    EXPECT_EQ(askBridge(desktop, "/notify", {{"body", "Approve it"}}).status, 409);
    EXPECT_TRUE(onlooker.sees({target.left() - 3, target.center().y()}, 0xffe53935));
    EXPECT_EQ(extentOf(onlooker.screen(), 0xff00ff00), QRect());

    desktop.clickInDialog("Deny");
    EXPECT_TRUE(waiting.reply().refused("denied"));
    EXPECT_TRUE(onlooker.sees(approve, 0xff00ff00));
    EXPECT_TRUE(eventually([&] { return extentOf(onlooker.screen(), 0xffe53935).isEmpty(); }));
}

TEST(Overlay, KeepsOffAnotherHostsDialog) {
    TestDesktop desktop(plainScreen);
    const Onlooker onlooker(desktop);
    ASSERT_TRUE(askBridge(desktop, "/highlight", boxOver({0, 350, 1280, 20})).ok());
    ASSERT_TRUE(onlooker.sees({640, 360}, 0xff00ff00));
    Program& other = desktop.cli({"serve", "--virtual=800x600", "--desktop", "other"});
    ASSERT_TRUE(eventually([&] { return other.output().contains("Private desktop"); }));
    Program& pointing = desktop.cli({"call", "--desktop", "other", "point_at", "x=1", "y=1"});
    EXPECT_EQ(pointing.exitCode(), 1);
    EXPECT_TRUE(holds(pointing.output() + pointing.errors(), "has no overlay"));

    desktop.cli({"call", "--desktop", "other", "open_app", "name=true"});
    desktop.dialogControl("Approve");
    EXPECT_TRUE(eventually([&] { return onlooker.screen().pixel(640, 360) != 0xff00ff00; }));
    EXPECT_EQ(onlooker.screen().pixel(20, 360), 0xff00ff00);
}

} // namespace clawd::test
