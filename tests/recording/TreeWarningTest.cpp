#include "Jobs.h"

#include <csignal>

namespace clawd::test {
namespace {

const QString tkWarning =
    "has no accessibility tree, so its steps go by OCR and by place, and replay less surely. "
    "It uses Tk, which has none";

TEST(TreeWarning, ComesBeforeRecordingAndOnSavingStepsMadeWithoutATree) {
    Site site;
    Program& form = site.desktop.form("tk");
    Program& recorder = site.desktop.cli({"record", "blind"});
    ASSERT_TRUE(eventually([&] { return recorder.errors().contains("Recording."); }));
    EXPECT_TRUE(holds(recorder.errors().section("Recording.", 0, 0), tkWarning));
    ASSERT_TRUE(site.desktop.click("Apply").ok());
    ASSERT_TRUE(form.reaches("clicked", "Apply"));
    recorder.signal(SIGINT);
    ASSERT_EQ(recorder.exitCode(), 0) << recorder.errors();
    EXPECT_TRUE(holds(recorder.output(), tkWarning));
}

TEST(TreeWarning, IsNotRepeatedForAWindowThatWasOnlyOpen) {
    Site site;
    site.desktop.form("tk");
    const QString other = site.desktop.activeWindow();
    site.desktop.form("gtk3");
    Request request = site.desktop.begin("start_recording");
    site.desktop.pendingApproval();
    const QPoint approve = site.desktop.dialogControl("Approve");
    // The window manager would now give the focus to this one once the dialog has closed.
    site.desktop.run({"xdotool", "windowactivate", "--sync", other});
    site.desktop.clickAt(approve);
    const QString begun = request.reply().text();
    EXPECT_TRUE(holds(begun, tkWarning));
    EXPECT_EQ(begun.count("Warning"), 1);
    site.person.click("Apply");
    const Reply saved = site.desktop.call("stop_recording", {{"name", "sighted"}});
    EXPECT_TRUE(saved.ok());
    EXPECT_FALSE(holds(saved.text(), "Warning"));
}

} // namespace
} // namespace clawd::test
