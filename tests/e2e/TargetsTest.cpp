#include "tests/support/TestDesktop.h"

namespace clawd::test {
namespace {

Reply clickAtOnce(const TestDesktop& desktop, const QString& target) {
    return desktop.call("smart_click", {{"target", target}, {"timeout", 0}});
}

TEST(Targets, SmallButtonsAreHitAtAnyScale) {
    TestDesktop desktop;
    desktop.environment.insert("GDK_SCALE", "2");
    Program& gtk = desktop.oddity("tiny");
    ASSERT_TRUE(
        desktop.call("mouse_click", centreOf(desktop.call("read_screen").element("Target")["bounds"])).ok());
    EXPECT_TRUE(gtk.reaches("clicked", "Target"));

    for (const auto& [toolkit, scale] :
         {std::pair("qt5", "1.5"), std::pair("qt6", "1.5"), std::pair("qt6", "1.3")}) {
        desktop.environment.insert("QT_SCALE_FACTOR", scale);
        Program& qt = desktop.form(toolkit);
        desktop.moveActiveWindow(701, 203);
        // Just inside a far corner, where an error of scale would be largest.
        const QPointF corner =
            rectOf(desktop.call("read_screen").element("Item 2")["bounds"]).bottomRight() - QPointF(3, 3);
        ASSERT_TRUE(desktop.call("mouse_click", {{"x", corner.x()}, {"y", corner.y()}}).ok());
        EXPECT_TRUE(qt.reaches("clicked", "Item 2")) << toolkit << scale;
    }
}

TEST(Targets, TwinsAreNeverChosenAmong) {
    TestDesktop desktop;
    Program& app = desktop.oddity("twins");
    ASSERT_TRUE(desktop.click("save").ok());
    EXPECT_TRUE(app.reaches("clicked", "first"));
    const Reply partial = clickAtOnce(desktop, "Export");
    EXPECT_TRUE(partial.refused("not_found"));
    EXPECT_TRUE(holds(partial.text(), "Nearest: \"Export As\""));

    app.write("show\n");
    ASSERT_TRUE(eventually([&] {
        return desktop.call("find_element", {{"name", "Save"}}).elements().size() == 3;
    }));
    const Reply twins = desktop.click("Save");
    EXPECT_TRUE(twins.refused("ambiguous"));
    const QString secondId = twins.text().section("id:", 2).section(' ', 0, 0);
    ASSERT_TRUE(desktop.call("smart_click", {{"automationId", secondId}}).ok());
    EXPECT_TRUE(app.reaches("clicked", "second"));
    EXPECT_EQ(app.values("clicked"), QStringList({"first", "second"}));
}

TEST(Targets, AStaleIdIsAnError) {
    TestDesktop desktop;
    Program& app = desktop.oddity("questions");
    const QJsonValue id = desktop.call("read_screen").element("Delete draft")["id"];
    app.write("relabel\n");
    ASSERT_TRUE(app.reaches("done", "relabel"));
    const Reply stale = desktop.call("invoke_element", {{"automationId", id}});
    EXPECT_TRUE(stale.refused("not_found"));
    EXPECT_TRUE(holds(stale.text(), "stale"));
}

TEST(Targets, ACoverIsNeverHit) {
    TestDesktop desktop;
    Program& app = desktop.oddity("twins");
    Program& cover = desktop.oddity("cover");
    ASSERT_TRUE(desktop.call("smart_click", {{"target", "Save"}, {"processId", app.pid()}}).ok());
    EXPECT_TRUE(app.reaches("clicked", "first"));

    cover.write("above\n");
    ASSERT_TRUE(
        eventually([&] { return desktop.call("get_windows")["data"]["windows"][0]["title"] == "cover"; }));
    EXPECT_TRUE(desktop.call("smart_click", {{"target", "Save"}, {"processId", app.pid()}}).refused("covered"));
    EXPECT_FALSE(desktop.call("ocr_read_screen", {{"processId", app.pid()}}).text().contains("Cover"));
    EXPECT_EQ(cover.values("clicked"), QStringList());
}

TEST(Targets, DisabledIsSaidNativelyAndInAPage) {
    TestDesktop desktop;
    for (const char* toolkit : {"gtk3", "qt6", "chromium"}) {
        desktop.form(toolkit);
        const Reply shown = desktop.call("wait_for", {{"target", "Archive"}});
        EXPECT_TRUE(clickAtOnce(desktop, "Archive").refused("disabled")) << toolkit;
        EXPECT_TRUE(
            desktop.call("mouse_click", centreOf(shown.element("Archive")["bounds"])).refused("disabled"))
            << toolkit;
    }
}

TEST(Targets, ActionsWaitForTheirTarget) {
    TestDesktop desktop;
    Program& app = desktop.oddity("late");
    const Reply early = desktop.call("wait_for", {{"target", "Wakes"}, {"state", "enabled"}, {"timeout", 100}});
    EXPECT_TRUE(early.refused("timeout"));
    EXPECT_TRUE(holds(early.text(), "is disabled"));
    EXPECT_TRUE(desktop.call("wait_for", {{"target", "Appears"}, {"state", "gone"}}).ok());

    Request batch = desktop.begin("batch", {{"steps", R"([{"tool":"smart_click","args":{"target":"Wakes"}},
        {"tool":"smart_click","args":{"target":"Appears"}}, {"tool":"smart_click","args":{"target":"Absent","timeout":0}},
        {"tool":"smart_click","args":{"target":"Wakes"}}])"}});
    ASSERT_TRUE(eventually([&] { return desktop.get("/status")["status"] == "acting"; }));
    app.write("go\n");
    const Reply reply = batch.reply();
    EXPECT_TRUE(reply.refused("not_found"));
    EXPECT_EQ(reply["data"]["steps"].toArray().size(), 3);
    EXPECT_EQ(app.values("clicked"), QStringList({"Wakes", "Appears"}));
}

TEST(Targets, ADeadButtonBesideAClockIsUnverified) {
    TestDesktop desktop;
    Program& app = desktop.oddity("clocks");
    for (int round = 1; round <= 3; ++round) {
        const Reply dead = desktop.click("Dead");
        EXPECT_EQ(dead["outcome"], "unverified") << dead.text();
        const Reply alive = desktop.click("Add");
        EXPECT_TRUE(alive.confirmed());
        EXPECT_TRUE(holds(alive.text(), QString("\"Count %1\"").arg(round)));
    }
    EXPECT_EQ(app.values("clicked").count("Dead"), 3);
}

TEST(Targets, OcrMatchesWholeWordsInsideTheWindow) {
    TestDesktop desktop;
    desktop.oddity("twins");
    desktop.moveActiveWindow(50, 50);
    Program& app = desktop.oddity("canvas");
    const Reply reply = desktop.click("1");
    EXPECT_TRUE(holds(reply.text(), "via OCR (matched \"1\""));
    EXPECT_TRUE(app.reaches("clicked", "1"));
    for (const char* elsewhere : {"4", "Pain", "Export As"})
        EXPECT_TRUE(clickAtOnce(desktop, elsewhere).refused("not_found")) << elsewhere;

    const QString merged = desktop.call("smart_read").text().section("FOCUSED ELEMENT", 0, 0);
    EXPECT_EQ(merged.count("\"Paint\""), 1) << merged;
    EXPECT_EQ(merged.count("\"Other\""), 1) << merged;
}

TEST(Targets, InvokeSetsEveryKindOfValue) {
    TestDesktop desktop;
    Program& form = desktop.form("qt6");
    const auto invoke = [&](const QString& name, const QString& action, const QJsonValue& value = {}) {
        return desktop.call("invoke_element", {{"name", name}, {"action", action}, {"value", value}});
    };
    for (const auto& [name, event, value] :
         {std::tuple("Volume", "volume", "42"), std::tuple("Subscribe", "subscribe", "true"),
          std::tuple("Subscribe", "subscribe", "true"), std::tuple("Notes", "notes", "one"),
          std::tuple("Notes", "notes", "two")}) {
        EXPECT_TRUE(invoke(name, "set-value", value).confirmed());
        EXPECT_TRUE(form.reaches(event, value));
        EXPECT_EQ(invoke(name, "get-value")["data"]["value"], value);
    }
    EXPECT_TRUE(invoke("Volume", "set-value", "101").refused("invalid_argument"));
    EXPECT_TRUE(invoke("Colour", "set-value", "Apply").refused("not_found"));
    EXPECT_TRUE(invoke("Apply", "expand").refused("unsupported"));
    EXPECT_TRUE(invoke("Colour", "expand").confirmed());
    EXPECT_TRUE(invoke("Colour", "collapse").confirmed());
    EXPECT_TRUE(invoke("Item 30", "click").ok());
    EXPECT_TRUE(form.reaches("clicked", "Item 30"));
    EXPECT_EQ(form.values("clicked"), QStringList{"Item 30"});
}

TEST(Targets, AnApplicationsOwnIdInTwoWindowsIsAmbiguous) {
    TestDesktop desktop;
    Program& behind = desktop.oddity("named");
    Program& front = desktop.oddity("named");
    ASSERT_EQ(desktop.call("read_screen", {{"processId", behind.pid()}}).element("Keep")["id"], "keep");
    EXPECT_TRUE(desktop.call("smart_click", {{"automationId", "keep"}}).refused("ambiguous"));
    ASSERT_TRUE(desktop.call("read_screen").ok());
    ASSERT_TRUE(desktop.call("smart_click", {{"automationId", "keep"}}).ok());
    EXPECT_TRUE(front.reaches("clicked", "Keep"));
    EXPECT_EQ(behind.values("clicked"), QStringList());
}

TEST(Targets, WhatAnotherApplicationLacksHasNotGone) {
    TestDesktop desktop;
    desktop.form("gtk3");
    Request waiting = desktop.begin("wait_for", {{"target", "Apply"}, {"state", "gone"}, {"timeout", 60'000}});
    desktop.oddity("twins");
    EXPECT_TRUE(desktop.call("wait_for", {{"target", "Export As"}}).ok());
    desktop.post("/abort");
    EXPECT_TRUE(waiting.reply().refused("stopped"));
}

} // namespace
} // namespace clawd::test
