#include "Person.h"

#include "tests/support/Onlooker.h"

#include <QJsonArray>

namespace clawd::test {

// A host without a window, a form, and a recording of five steps in it.
class ShowMe : public testing::Test {
protected:
    void SetUp() override {
        Program& first = desktop.form("gtk3");
        desktop.moveActiveWindow(100, 200);
        Program& recorder = desktop.cli({"record", "sign up"});
        desktop.barControl("Recording");
        person.click("Full name");
        person.type("Ada");
        for (const char* control : {"Tools", "Statistics", "Subscribe", "Apply"})
            person.click(control);
        person.click(desktop.barControl("Stop"));
        ASSERT_EQ(recorder.exitCode(), 0) << recorder.errors();
        ASSERT_TRUE(holds(recorder.output(), ": 5 steps"));
        form = &desktop.form("gtk3");
        first.signal(SIGTERM);
        ASSERT_TRUE(eventually([&] { return person.windows().all.size() == 1; }));
        desktop.moveActiveWindow(700, 300);
    }

    // The cursor's tip is the only blue inside the outline.
    testing::AssertionResult pointsAt(const QString& name, int step) {
        desktop.barControl(QString("Step %1 of 5").arg(step));
        const QRect target = person.see(name);
        QRect blue;
        const bool rests = eventually([&] {
            const QImage screen = onlooker.screen();
            blue = extentOf(screen.copy(target.adjusted(2, 2, -2, -2)), cursorBlue)
                       .translated(target.topLeft() + QPoint(2, 2));
            return blue.isValid() && (blue.topLeft() - target.center()).manhattanLength() <= 5 &&
                   screen.pixel(target.center().x(), target.top() - 3) == cursorBlue;
        });
        return testing::AssertionResult(rests)
               << name << ": blue begins at " << blue.x() << ',' << blue.y() << ", not at "
               << target.center().x() << ',' << target.center().y();
    }

    bool isClear() {
        return eventually([&] {
            return extentOf(onlooker.screen(), cursorBlue).isNull() &&
                   std::ranges::none_of(person.windows().all, &Window::ours);
        });
    }

    TestDesktop desktop;
    Person person{desktop};
    Onlooker onlooker{desktop};
    Program* form = nullptr;
};

TEST_F(ShowMe, LeadsAPersonToTheEndAndFollowsTheWindow) {
    Program& lesson = desktop.cli({"replay", "sign up", "--show"});
    ASSERT_TRUE(pointsAt("Full name", 1));
    desktop.moveActiveWindow(300, 400);
    ASSERT_TRUE(pointsAt("Full name", 1));
    EXPECT_EQ(form->output(), "ready=1\n");

    person.click("Full name");
    person.type("Ada");
    ASSERT_TRUE(pointsAt("Tools", 2));
    person.click("Tools");
    ASSERT_TRUE(pointsAt("Statistics", 3));
    // A menu that closes takes the lesson back to what opens it.
    person.press("Escape");
    ASSERT_TRUE(pointsAt("Tools", 2));
    person.click("Tools");
    person.click("Statistics");
    ASSERT_TRUE(pointsAt("Subscribe", 4));
    person.click("Subscribe");
    ASSERT_TRUE(pointsAt("Apply", 5));
    person.click("Item 1");
    ASSERT_TRUE(form->reaches("clicked", "Item 1"));
    ASSERT_TRUE(pointsAt("Apply", 5));
    person.click("Apply");

    EXPECT_EQ(lesson.exitCode(), 0) << lesson.errors();
    EXPECT_TRUE(holds(lesson.output(), "5 steps done by the person"));
    EXPECT_EQ(form->values("clicked"), QStringList({"Item 1", "Apply"}));
    EXPECT_TRUE(isClear());
}

TEST_F(ShowMe, SkipsHelpsAndStops) {
    Request lesson = desktop.begin("replay", {{"name", "sign up"}, {"mode", "show"}});
    ASSERT_TRUE(pointsAt("Full name", 1));
    // It holds no lease, but there is one lesson at a time.
    EXPECT_TRUE(desktop.click("Item 2").text().startsWith("Clicked"));
    EXPECT_TRUE(
        holds(desktop.call("replay", {{"name", "sign up"}, {"mode", "show"}}).text(), "is being shown"));

    person.click(desktop.barControl("Skip"));
    ASSERT_TRUE(pointsAt("Tools", 2));
    person.click(desktop.barControl("Do it for me"));
    EXPECT_TRUE(form->reaches("menu", "Statistics"));
    ASSERT_TRUE(pointsAt("Subscribe", 4));
    person.click(desktop.barControl("Stop"));

    const Reply reply = lesson.reply();
    EXPECT_TRUE(holds(reply.text(), "ended at step 4 of 5"));
    QStringList outcomes;
    for (const QJsonValue step : reply["data"]["steps"].toArray())
        outcomes << step["status"].toString();
    EXPECT_EQ(outcomes.join(' '), "skipped helped helped");
    EXPECT_TRUE(form->values("name").isEmpty());
    EXPECT_TRUE(form->values("subscribe").isEmpty());
    EXPECT_TRUE(isClear());
}

TEST_F(ShowMe, AReplayOutlinesItsTargetAndItsBarMakesWayAndStopsIt) {
    // The window's menu lies where the bar appears.
    desktop.moveActiveWindow(760, -20);
    const QRect apply = person.see("Apply");
    Program& replay = desktop.cli({"replay", "sign up"});
    EXPECT_TRUE(onlooker.sees({apply.center().x(), apply.top() - 3}, cursorBlue));
    EXPECT_EQ(replay.exitCode(), 0) << replay.errors();
    EXPECT_EQ(form->values("menu"), QStringList("Statistics"));

    form->signal(SIGTERM);
    person.awaitClosed("Form");
    Request waiting = desktop.begin("replay", {{"name", "sign up"}, {"timeout", 60'000}});
    desktop.barControl("Replaying 1 of 5");
    const QPoint stop = desktop.barControl("Stop");
    // No caller's drawing hides it.
    const QJsonArray across{QJsonArray{0, stop.y()}, QJsonArray{1900, stop.y()}};
    askBridge(desktop, "/scribble", {{"points", across}, {"accentHex", "#00ff00"}, {"durationMs", 60'000}});
    EXPECT_TRUE(onlooker.sees({1800, stop.y()}, 0xff00ff00));
    EXPECT_TRUE(onlooker.sees({100, stop.y()}, 0xff00ff00));
    EXPECT_NE(onlooker.screen().pixel(stop), 0xff00ff00);
    person.click(stop);
    EXPECT_EQ(waiting.reply()["code"].toString(), "stopped");
    EXPECT_TRUE(eventually([&] { return desktop.get("/status")["paused"].toBool(); }));
}

} // namespace clawd::test
