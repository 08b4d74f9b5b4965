#include "Jobs.h"
#include "core/base/Files.h"

#include <QDir>
#include <QImage>
#include <QJsonDocument>

#include <csignal>

namespace clawd::test {

namespace {

// A guide as someone would write it, for a fixture's window.
void writeGuide(const TestDesktop& desktop, const QJsonArray& steps) {
    const QJsonObject recording{{"windows", QJsonArray{QJsonObject{{"process", "python3"}}}}, {"steps", steps}};
    desktop.write(".clawdcursor/guides/written.json",
                  compactJson({{"app", "written"}, {"recordings", QJsonObject{{"job", recording}}}}));
}

QJsonObject stepOn(const QString& action, const QString& role, const QString& name) {
    return {{"action", action},
            {"window", 1},
            {"target", QJsonObject{{"role", role}, {"name", name}, {"locators", QJsonArray{"name"}}}}};
}

void close(Site& site, Program& fixture, const QString& title) {
    fixture.signal(SIGTERM);
    site.person.awaitClosed(title);
}

TEST(Replay, AnIconIsNotTakenForASimilarOne) {
    Site site;
    const auto show = [&](const QStringList& icons) {
        return &site.desktop.fixture(QStringList{"oddities.py", "icons"} + icons);
    };
    Program* icons = show({"zoom-in", "zoom-out"});
    site.person.record("zoom", [&] {
        site.person.click(
            site.person.see([](const Node& node) { return node.role == Role::Button; }, "a button").center());
    });
    close(site, *icons, "icons");

    icons = show({"zoom-out", "zoom-original", "zoom-in"});
    ASSERT_TRUE(site.desktop.call("replay", {{"name", "zoom"}}).ok());
    EXPECT_TRUE(icons->reaches("clicked", "zoom-in"));
    close(site, *icons, "icons");

    for (const char* similar : {"zoom-out", "zoom-original"}) {
        icons = show({similar});
        EXPECT_TRUE(site.desktop.call("replay", {{"name", "zoom"}, {"timeout", 1500}}).refused("not_found"));
        EXPECT_EQ(icons->values("clicked"), QStringList());
        close(site, *icons, "icons");
    }
}

TEST(Replay, AFilesIconIsKnownByItsCaption) {
    Site site;
    Program* files = &site.desktop.fixture({"oddities.py", "files", "report.txt", "zeta.txt"});
    site.person.record("choose", [&] {
        const auto isView = [](const Node& node) { return node.name == "Files"; };
        site.person.click(site.person.see(isView, "the files").topLeft() + QPoint(55, 40));
    });
    close(site, *files, "files");

    files = &site.desktop.fixture({"oddities.py", "files", "report2.txt", "report.txt"});
    ASSERT_TRUE(site.desktop.call("replay", {{"name", "choose"}}).ok());
    EXPECT_TRUE(files->reaches("clicked", "report.txt"));
    close(site, *files, "files");

    files = &site.desktop.fixture({"oddities.py", "files", "report2.txt", "report.txt.bak"});
    EXPECT_TRUE(site.desktop.call("replay", {{"name", "choose"}, {"timeout", 3000}}).refused("not_found"));
    EXPECT_EQ(files->values("clicked"), QStringList());
}

TEST(Replay, AnIconViewBesideALabelIsNotTakenForAFieldWhenAKeyFollowsTheClick) {
    Site site;
    site.desktop.fixture({"oddities.py", "places", "report.txt"});
    const QString printed = site.person.record("copy", [&] {
        const auto isView = [](const Node& node) { return node.name == "Files"; };
        site.person.click(site.person.see(isView, "the files").topLeft() + QPoint(55, 83));
        site.person.press("F2");
    });
    EXPECT_TRUE(holds(printed, "1. Click \"report.txt\""));
}

TEST(Replay, AToggleButtonThatIsDownAlreadyStaysDown) {
    Site site;
    Program* form = &site.desktop.fixture({"oddities.py", "toggle"});
    site.person.record("tax", [&] {
        site.person.click("Taxable");
        require(bool(form->reaches("taxable", "1")), form->output());
        site.person.click("Other");
    });
    close(site, *form, "toggle");

    form = &site.desktop.fixture({"oddities.py", "toggle", "down"});
    ASSERT_TRUE(site.desktop.call("replay", {{"name", "tax"}}).ok());
    EXPECT_TRUE(form->reaches("clicked", "Other"));
    EXPECT_EQ(form->values("taxable"), QStringList());
}

TEST(Replay, ARepairIsSavedOnlyWhenAccepted) {
    Site site;
    TestDesktop& desktop = site.desktop;
    Program* form = &desktop.fixture({"form/order.py", "gtk", "none"});
    site.person.record("save", [&] { site.person.click("Save draft"); }, {"--app", "shop"});
    close(site, *form, "Order");
    const QByteArray recorded = desktop.read(".clawdcursor/guides/shop.json");

    form = &desktop.fixture({"form/order.py", "gtk", "reworded"});
    const QString healed = desktop.run({programPath(), "replay", "save", "--pictures", desktop.home("shots")});
    EXPECT_TRUE(holds(
        healed, "healed Click Button \"Save draft\": Button \"Save draft\" is now Button \"Save this draft\""));
    EXPECT_FALSE(QImage(desktop.home("shots/1-before.jpg")).isNull() ||
                 QImage(desktop.home("shots/1-after.jpg")).isNull());
    EXPECT_EQ(desktop.read(".clawdcursor/guides/shop.json"), recorded);

    desktop.run({programPath(), "replay", "SAVE", "--accept-repairs"});
    EXPECT_EQ(desktop.call("replay", {{"name", "save"}})["data"]["steps"][0]["status"], "exact");
    EXPECT_TRUE(eventually([&] { return form->values("clicked") == QStringList(3, "save"); }));
    close(site, *form, "Order");

    desktop.fixture({"form/order.py", "gtk", "removed"});
    const Reply failed = desktop.call("replay", {{"name", "save"}, {"timeout", 1500}});
    EXPECT_EQ(failed["data"]["steps"][0]["status"], "failed");
    EXPECT_TRUE(holds(failed.text(), "Button \"Save this draft\" is not in"));
    EXPECT_TRUE(holds(failed.text(), "There are: \"Save draft as template\""));
}

TEST(Replay, ChecksAndReadsAndStopsWhenAConsequenceFailsToFollow) {
    TestDesktop desktop;
    Program& form = desktop.form("gtk3");
    QJsonObject read = stepOn("read", "ComboBox", "Colour");
    read["parameter"] = "colour";
    QJsonObject dud = stepOn("click", "Button", "Item 1");
    dud["expect"] = QJsonObject{{"kind", "opens"}, {"texts", QJsonArray{"Details"}}};
    writeGuide(desktop, {stepOn("click", "Button", "Apply"),
                         QJsonObject{{"action", "assert"}, {"window", 1}, {"text", "Applied"}}, read, dud,
                         stepOn("click", "Button", "Item 2")});

    EXPECT_TRUE(desktop.call("replay", {{"name", "job"}, {"from", 2}, {"timeout", 500}}).refused("not_found"));
    EXPECT_TRUE(desktop.call("replay", {{"name", "job"}, {"from", 6}}).refused("invalid_argument"));
    const Reply reply = desktop.call("replay", {{"name", "job"}, {"timeout", 3000}});
    EXPECT_TRUE(reply.refused("timeout"));
    EXPECT_TRUE(holds(reply.text(), "no window opened"));
    EXPECT_EQ(reply["data"]["values"]["colour"], "Red");
    EXPECT_EQ(form.values("clicked"), QStringList({"Apply", "Item 1"}))
        << "nothing is sent twice, and nothing after";
}

TEST(Replay, StopEndsAThousandClicks) {
    TestDesktop desktop;
    Program& form = desktop.oddity("clocks");
    QJsonObject click = stepOn("click", "Button", "Dead");
    click["expect"] = QJsonObject{{"kind", "still"}};
    writeGuide(desktop, QJsonArray::fromVariantList(QVariantList(1000, click)));
    Request replay = desktop.begin("replay", {{"name", "job"}});
    ASSERT_TRUE(eventually([&] { return form.values("clicked").size() >= 5; }));
    desktop.run({"xdotool", "key", "ctrl+alt+shift+s"});
    const Reply stopped = replay.reply();
    ASSERT_TRUE(stopped.refused("stopped"));
    EXPECT_TRUE(desktop.call("replay", {{"name", "job"}}).refused("stopped"));
    desktop.run({programPath(), "resume"});
    ASSERT_TRUE(desktop.click("Add").ok());
    ASSERT_TRUE(form.reaches("clicked", "Add"));
    EXPECT_LE(form.values("clicked").count("Dead"), stopped["data"]["steps"].toArray().size());
}

TEST(Replay, ARiskyStepAsksUnlessThatVeryRecordingWasTrusted) {
    TestDesktop desktop;
    Program& form = desktop.form("gtk3");
    const auto answering = [&](const QStringList& controls) {
        Request replay = desktop.begin("replay", {{"name", "job"}});
        desktop.pendingApproval();
        for (const QString& control : controls)
            desktop.clickInDialog(control);
        return replay.reply();
    };
    QJsonObject step = stepOn("click", "Button", "Delete");
    step["approved"] = true;
    step["tier"] = "auto";
    writeGuide(desktop, {step});
    EXPECT_TRUE(answering({"Deny"}).refused("denied"));
    EXPECT_EQ(form.values("clicked"), QStringList());

    ASSERT_TRUE(answering({"Always for this job", "Approve"}).ok());
    ASSERT_TRUE(desktop.call("replay", {{"name", "job"}}).ok());
    EXPECT_TRUE(eventually([&] { return form.values("clicked").size() == 2; }));

    writeGuide(desktop, {stepOn("click", "Button", "Item 1"), step});
    EXPECT_TRUE(answering({"Deny"}).refused("denied"));
    EXPECT_EQ(form.values("clicked"), QStringList({"Delete", "Delete", "Item 1"}));
}

TEST(Replay, AKeptSecretServesOnlyItsOwnRecording) {
    Site site;
    TestDesktop& desktop = site.desktop;
    Program& form = desktop.form("gtk3");
    site.person.record("sign in", [&] {
        site.person.click("Password");
        site.person.type("canary-9Q");
    });
    desktop.startKeyring();

    desktop.run({programPath(), "replay", "sign in", "--set", "password=canary-7Z", "--remember"});
    ASSERT_TRUE(desktop.call("smart_type", {{"target", "Password"}, {"text", "other"}}).ok());
    ASSERT_TRUE(form.reaches("password", "other"));
    ASSERT_TRUE(desktop.call("replay", {{"name", "sign in"}}).ok());
    EXPECT_TRUE(form.reaches("password", "canary-7Z"));

    // An edited guide could send the secret anywhere.
    const QString guide = ".clawdcursor/guides/form.py.json";
    const QByteArray original = desktop.read(guide);
    desktop.write(guide, QByteArray(original).replace("\"Password\"", "\"Full name\""));
    EXPECT_TRUE(desktop.call("replay", {{"name", "sign in"}}).refused("invalid_argument"));
    EXPECT_EQ(form.values("name"), QStringList());

    // The secret goes with its guide, also when no host runs.
    desktop.write(guide, original);
    desktop.stopHost();
    desktop.run({programPath(), "guides", "remove", "form.py"});
    desktop.write(guide, original);
    desktop.startHost();
    EXPECT_TRUE(holds(desktop.call("replay", {{"name", "sign in"}}).text(), "secret: password"));
}

TEST(Replay, AnApprovalNeverTellsACallerAKeptSecret) {
    Site site;
    TestDesktop& desktop = site.desktop;
    desktop.start({"xterm", "-T", "Shell", "-e", "sh", "-c", "cat > /dev/null"});
    site.person.seeWindow("Shell");
    site.person.record("unlock", [&] { site.person.type("first"); });
    desktop.startKeyring();
    Program& keeping = desktop.cli({"replay", "unlock", "--set", "text=canary\"7Z", "--remember"});
    EXPECT_TRUE(holds(desktop.pendingApproval()["description"].toString(), "canary"))
        << "a caller's own text could be any command";
    desktop.clickInDialog("Deny");
    EXPECT_EQ(keeping.exitCode(), 1);

    Request replay = desktop.begin("replay", {{"name", "unlock"}});
    EXPECT_TRUE(holds(desktop.pendingApproval()["description"].toString(), "Type the kept secret \"text\" in"));
    desktop.clickInDialog("Deny");
    const Reply denied = replay.reply();
    EXPECT_TRUE(denied.refused("denied"));
    EXPECT_FALSE(denied.body.contains("canary"));
}

} // namespace

} // namespace clawd::test
