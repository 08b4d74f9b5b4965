#include "tests/support/TestDesktop.h"

// Input beyond a plain click and plain typing.
namespace clawd::test {
namespace {

TEST(Gestures, ButtonsCountsModifiersAndPathsArrive) {
    TestDesktop desktop;
    Program& sketch = desktop.oddity("sketch");
    const QRectF paper = rectOf(desktop.call("find_element", {{"name", "Paper"}}).element("Paper")["bounds"]);
    const auto at = [&](int x, int y) {
        return QJsonObject{{"x", qRound(paper.x()) + x}, {"y", qRound(paper.y()) + y}};
    };
    QJsonObject middle = at(20, 20);
    middle["gesture"] = "middle";
    middle["hold"] = "shift";
    ASSERT_TRUE(desktop.call("mouse_click", middle).ok());
    EXPECT_TRUE(sketch.reaches("press", "shift+2 button-press"));
    ASSERT_TRUE(desktop.call("smart_click", {{"target", "Paper"}, {"gesture", "triple"}}).ok());
    EXPECT_TRUE(sketch.reaches("press", "1 3button-press"));

    ASSERT_TRUE(desktop
                    .call("mouse_drag", {{"startX", at(20, 20)["x"]},
                                         {"startY", at(20, 20)["y"]},
                                         {"via", QJsonArray{at(20, 100)}},
                                         {"endX", at(200, 100)["x"]},
                                         {"endY", at(200, 100)["y"]}})
                    .ok());
    ASSERT_TRUE(eventually([&] { return !sketch.values("stroke").isEmpty(); }));
    // The picture that the coordinates are of has two pixels for the desktop's three.
    const QStringList corner = sketch.values("stroke").last().section(' ', 0, 0).split(',');
    EXPECT_NEAR(corner[0].toInt(), 30, 2);
    EXPECT_NEAR(corner[1].toInt(), 150, 2);
}

TEST(Gestures, WordsAreSelectedAndKeysRepeatedInEachToolkit) {
    for (const char* toolkit : {"gtk3", "qt6"}) {
        SCOPED_TRACE(toolkit);
        TestDesktop desktop;
        Program& form = desktop.form(toolkit);
        ASSERT_TRUE(desktop.call("smart_type", {{"target", "Full name"}, {"text", "Zoë van Dam van Ek"}}).ok());
        EXPECT_TRUE(desktop.call("select_text", {{"text", "van"}}).refused("ambiguous"));
        EXPECT_TRUE(desktop.call("select_text", {{"text", "von"}}).refused("not_found"));
        ASSERT_TRUE(desktop.call("select_text", {{"text", "van"}, {"occurrence", 2}}).confirmed());
        ASSERT_TRUE(desktop.type("de").ok());
        EXPECT_TRUE(form.reaches("name", "Zoë van Dam de Ek"));
        ASSERT_TRUE(desktop.call("key_press", {{"key", "Backspace"}, {"count", 6}}).confirmed());
        EXPECT_TRUE(form.reaches("name", "Zoë van  Ek"));

        ASSERT_TRUE(desktop.call("smart_type", {{"target", "Full name"}, {"text", "😀😀 pay 🐟 100 now"}}).ok());
        ASSERT_TRUE(desktop.call("select_text", {{"text", "🐟 100"}}).confirmed());
        ASSERT_TRUE(desktop.type("250").ok());
        EXPECT_TRUE(form.reaches("name", "😀😀 pay 250 now")) << toolkit;
    }
}

TEST(Gestures, ASectionOpensAndKeysThatActAsShortcutsAreNotConfirmed) {
    TestDesktop desktop;
    Program& window = desktop.oddity("section");
    EXPECT_TRUE(desktop.call("invoke_element", {{"name", "More"}, {"action", "expand"}}).confirmed());
    EXPECT_TRUE(window.reaches("expanded", "1"));
    const Reply typed = desktop.call("smart_type", {{"target", "Heading"}, {"text", "x"}});
    EXPECT_TRUE(holds(typed.text(), "Last page"));
    EXPECT_EQ(typed["outcome"], "unverified");
}

TEST(Gestures, AnApplicationThatOpensOnlyAnErrorIsNotConfirmed) {
    TestDesktop desktop;
    const Reply opened =
        desktop.call("open_app", {{"name", "thunar"}, {"args", QJsonArray{desktop.home("absent")}}});
    EXPECT_EQ(opened["outcome"], "unverified");
    EXPECT_TRUE(holds(opened.text(), "error shown"));
}

TEST(Gestures, AContextMenuIsNotClickedAsSoonAsItOpens) {
    TestDesktop desktop;
    Program& app = desktop.oddity("debouncing");
    ASSERT_TRUE(desktop.call("smart_click", {{"target", "Plan"}, {"gesture", "right"}}).ok());
    ASSERT_TRUE(desktop.click("Share").ok());
    EXPECT_TRUE(app.reaches("shared", "1"));
}

TEST(Gestures, APathMayBeginWithATilde) {
    TestDesktop desktop;
    desktop.write("list.txt", "Eggs");
    ASSERT_TRUE(
        desktop.call("open_app", {{"name", "mousepad"}, {"args", QJsonArray{"~/list.txt"}}}).confirmed());
    EXPECT_TRUE(eventually([&] { return desktop.call("read_screen").text().contains("Eggs"); }));
}

TEST(Gestures, AProgramThatFailsToStartIsQuoted) {
    TestDesktop desktop;
    desktop.write(".local/share/applications/ledger.desktop",
                  "[Desktop Entry]\nType=Application\nName=Ledger\nExec=ls /no-such-ledger\n");
    const Reply reply = desktop.call("open_app", {{"name", "Ledger"}});
    EXPECT_FALSE(reply.ok());
    EXPECT_TRUE(holds(reply.text(), "/no-such-ledger': No such file"));
}

} // namespace
} // namespace clawd::test
