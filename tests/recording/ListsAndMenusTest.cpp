#include "Jobs.h"

#include <csignal>

namespace clawd::test {
namespace {

TEST(Selection, ARangeThatReachesOtherRowsStopsTheReplay) {
    Site site;
    Program& form = site.desktop.fixture({"form/controls.py", "qt6"});
    site.person.record("range", [&] {
        site.person.click("Basil");
        const QPoint last = site.person.see("Onions").center();
        site.person.act({"mousemove", QString::number(last.x()), QString::number(last.y()), "keydown", "shift",
                         "click", "1", "keyup", "shift"});
        site.person.click("Apply");
    });
    form.signal(SIGTERM);
    require(eventually([&] { return site.desktop.activeWindow().isEmpty(); }), "The fixture's window stays");

    Program& same = site.desktop.fixture({"form/controls.py", "qt6"});
    EXPECT_TRUE(site.desktop.call("replay", {{"name", "range"}}).ok());
    EXPECT_TRUE(same.reaches("applied", "|"));
    same.signal(SIGTERM);
    require(eventually([&] { return site.desktop.activeWindow().isEmpty(); }), "The fixture's window stays");

    Program& longer = site.desktop.fixture({"form/controls.py", "qt6", "more"});
    const Reply reply = site.desktop.call("replay", {{"name", "range"}});
    EXPECT_TRUE(reply.refused("not_found"));
    EXPECT_TRUE(holds(reply.text(), "Chilli"));
    EXPECT_EQ(longer.values("applied"), QStringList());
}

TEST(LongPress, IsRecordedAndReplayedAsOne) {
    Site site;
    Program& first = site.desktop.fixture({"long_press.py"});
    const QString steps = site.person.record("hold", [&] {
        site.person.hover(site.person.see("New record").center());
        site.person.act({"mousedown", "1", "sleep", "1", "mouseup", "1"});
    });
    EXPECT_TRUE(holds(steps, "Press and hold"));
    first.signal(SIGTERM);
    require(eventually([&] { return site.desktop.activeWindow().isEmpty(); }), "The fixture's window stays");

    Program& second = site.desktop.fixture({"long_press.py"});
    EXPECT_TRUE(site.desktop.call("replay", {{"name", "hold"}}).ok());
    EXPECT_TRUE(second.reaches("pressed", "held"));
    EXPECT_FALSE(second.values("pressed").contains("clicked"));
}

TEST(TrayMenu, ItsItemIsClickedByName) {
    TestDesktop desktop;
    Program& tray = desktop.start({"/usr/bin/python3", testFile("fixtures/tray_menu.py")});
    EXPECT_TRUE(desktop.call("smart_click", {{"target", "Pause sync"}, {"timeout", 30'000}}).ok());
    EXPECT_TRUE(tray.reaches("clicked", "Pause sync"));
}

} // namespace
} // namespace clawd::test
