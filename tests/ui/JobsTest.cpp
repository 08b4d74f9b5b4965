#include "JobStage.h"

#include <QClipboard>
#include <QJsonDocument>

namespace clawd::test {

// The tutorial's path.
TEST_F(Jobs, ANewcomerGetsFromTheFirstStartToAFinishedRunOfTheSample) {
    ASSERT_TRUE(Permission::setConsent(false));
    startAddressBook();
    openWindow(MainView::Jobs);
    press("consent");
    press("closeSetup");
    press("welcomeSample");
    ASSERT_TRUE(says("stepsMessage", "Press Run"));
    EXPECT_TRUE(row("jobs", "not run").isValid());
    replayAsRecorded();
    ASSERT_TRUE(says("stepsMessage", "The job worked"));
    EXPECT_EQ(contacts(), QStringList{"Harbour Works, Hamburg, Supplier"});
    EXPECT_TRUE(soon([&] { return row("jobs", "worked").isValid(); }));
    EXPECT_EQ(row("variables", "number").siblingAtColumn(1).data(), "1");

    press("runOverSheet");
    ASSERT_TRUE(hasStatuses("waiting waiting waiting waiting waiting"));
    press("tryOneRow");
    answerForReal("Always for this job");
    answerForReal("Approve");
    ASSERT_TRUE(says("runMessage", "That row worked"));
    EXPECT_TRUE(hasStatuses("done waiting waiting waiting waiting"));
    EXPECT_TRUE(find("rowBefore").isVisible());
    press("runAllRows");
    ASSERT_TRUE(says("runMessage", "finished: 5 done"));
    EXPECT_EQ(contacts().size(), 6);
    EXPECT_EQ(contacts().last(), "Canal Depot, Ghent, Supplier");
    EXPECT_TRUE(session().inspector.windows().isEmpty()) << "Nothing is read for a view that is not shown";

    const QString tutorial = readFile(testFile("../docs/tutorial.md")).valueOr({});
    QStringList commands{"set -e", "cd"};
    for (const auto& block :
         QRegularExpression("```sh\n(.*?)```", QRegularExpression::DotMatchesEverythingOption)
             .globalMatch(tutorial))
        commands << block.captured(1);
    const QString printed = finish({"bash", "-c", commands.join('\n')});
    EXPECT_EQ(contacts().mid(6), QStringList({"Mill Road Bakery, York, Supplier", "River Press, Basel, Partner",
                                              "Old Town Glass, Porto, Customer"}))
        << printed;
    EXPECT_TRUE(holds(desktop->read("contact.yaml"), "click: Add contact"));

    closeHost();
    openWindow(MainView::Jobs);
    EXPECT_TRUE(soon([&] { return row("jobs", "worked").isValid() && find("steps").isVisible(); }));
    press("showRuns");
    EXPECT_TRUE(hasStatuses("done done done done done"));
    EXPECT_FALSE(find("runAllRows").isEnabled());
}

// The window manager has chosen that place, which it would not do again with another window open.
TEST_F(Jobs, TheWindowComesBackWhereItWas) {
    ASSERT_TRUE(GuideStore(dataPath("guides"))
                    .save("x", *parseFlow("name: job\nsteps: [{set: a, value: b}]", "x.yaml")));
    start({programPath(), "--port", "0"});
    const auto place = [&] { return geometryOf("clawdcursor", {"windowactivate", "--sync"}); };
    const QString before = place();
    start({"xterm", "-T", "other", "-geometry", "80x50+200+0", "-e", "cat"});
    geometryOf("other");
    ASSERT_TRUE(soon([&] {
        place();
        pressKeys("F9");
        return QFile::exists(dataPath("last-results.json"));
    }));
    EXPECT_TRUE(soon([&] { return place() == before; })) << before << place();
}

TEST_F(Jobs, AClientsSettingsAreThoseOfTheCommandLine) {
    openWindow(MainView::Jobs);
    press("welcomeConnect");
    choose("client", "Zed");
    press("copySettings");
    const QString copied = QApplication::clipboard()->text();
    EXPECT_EQ(QJsonDocument::fromJson(copied.toUtf8())["context_servers"]["clawdcursor"]["command"],
              programPath());
    EXPECT_TRUE(holds(finish({programPath(), "mcp", "--print-config=zed"}), copied));
}

TEST_F(Jobs, OneIsOfferedAsAToolAndKeepsItsToolWhenRenamed) {
    openFlow("steps: [press: Tab]");
    const auto offers = [&] { return finish({programPath(), "offer"}).trimmed(); };
    press("offerJob");
    EXPECT_EQ(offers(), "flow_job: \"job\" in clawd-sample");
    press("renameJob");
    enter("newName", "bills");
    ASSERT_TRUE(soon([&] { return textOf("jobTitle") == "bills"; }));
    EXPECT_EQ(offers(), "flow_job: \"bills\" in clawd-sample");
    press("offerJob");
    EXPECT_EQ(offers(), "No recording is offered as a tool.");
}

TEST_F(Jobs, TheyAreSearchedMadeRenamedExportedDeletedAndImported) {
    openFlow("description: <b>Monthly</b> invoices\nsteps: [press: Tab]");
    press("newJob");
    setField("newName", "other");
    enter("newApp", "notes");
    ASSERT_TRUE(soon([&] { return textOf("jobTitle") == "other" && row("jobs", "other").isValid(); }));
    setField("jobSearch", "INVOICES sample");
    EXPECT_FALSE(row("jobs", "other").isValid());
    clickRow("jobs", "job");
    ASSERT_TRUE(hasSteps("Press Tab"));
    setField("jobSearch", {});

    press("renameJob");
    enter("newName", "bills");
    ASSERT_TRUE(soon([&] { return textOf("jobTitle") == "bills" && !window->findChild<QWidget*>("confirm"); }));
    chooseFile("exportJob", dataPath("bills.yaml"));
    press("deleteJob");
    confirm();
    EXPECT_FALSE(store().recording("bills", {}));
    EXPECT_TRUE(soon([&] { return find("welcome").isVisible(); }));
    chooseFile("importJob", dataPath("bills.yaml"));
    EXPECT_TRUE(soon([&] { return row("jobs", "bills").isValid(); }));
}

} // namespace clawd::test
