#include "Jobs.h"
#include "core/base/Files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace clawd::test {
namespace {

QString replayExample(Site& site, const QString& name, const QStringList& settings) {
    QStringList arguments{"replay", testFile("../docs/examples/" + name)};
    for (const QString& setting : settings)
        arguments << "--set" << setting;
    Program& replay = site.desktop.cli(arguments);
    EXPECT_EQ(replay.exitCode(), 0) << replay.errors() << replay.output();
    return replay.errors() + replay.output();
}

} // namespace

TEST(Flows, RenameTheFilesThatMatch) {
    Site site;
    for (const char* name : {"scan-7.txt", "notes.txt", "scan-12.txt", "scan-x.txt", "rescan-3.txt"})
        site.desktop.write(QString("inbox/") + name, name);
    replayExample(site, "rename-scans.yaml", {"folder=" + site.desktop.home("inbox")});

    QStringList files;
    for (const QString& name : QDir(site.desktop.home("inbox")).entryList(QDir::Files, QDir::Name))
        files << name + '=' + site.desktop.read("inbox/" + name);
    EXPECT_EQ(files,
              QStringList({"invoice-12.txt=scan-12.txt", "invoice-7.txt=scan-7.txt", "notes.txt=notes.txt",
                           "rescan-3.txt=rescan-3.txt", "scan-x.txt=scan-x.txt"}));
}

TEST(Flows, SaveWhetherOrNotCalcAsksAboutTheFormat) {
    Site site;
    TestDesktop& desktop = site.desktop;
    desktop.installOfficeWithoutTips();
    desktop.write("plain.csv", "first\n");
    desktop.write("native.fods", readFile(testFile("fixtures/empty.fods")).valueOr({}));

    EXPECT_TRUE(holds(
        replayExample(site, "save-in-its-format.yaml", {"sheet=" + desktop.home("plain.csv"), "note=kept"}),
        "(?!ODF)"));
    EXPECT_TRUE(eventually([&] { return desktop.read("plain.csv") == "first,kept\n"; }))
        << desktop.read("plain.csv").toStdString();
    EXPECT_FALSE(holds(
        replayExample(site, "save-in-its-format.yaml", {"sheet=" + desktop.home("native.fods"), "note=too"}),
        "(?!ODF)"));
    EXPECT_TRUE(eventually([&] { return desktop.read("native.fods").contains("<text:p>too</text:p>"); }));
}

TEST(Flows, ChoicesAndBoxesAreParametersAndTheirExportRuns) {
    Site site;
    Program& form = site.desktop.form("gtk3");
    site.person.record("paint", [&] {
        site.person.click("Full name");
        site.person.type("Ada");
        for (const char* control : {"Subscribe", "Colour", "Green", "Apply"})
            site.person.click(control);
    });
    const QString file = site.desktop.home("paint.yaml");
    site.desktop.run({programPath(), "export", "paint", file});
    const QByteArray readable = site.desktop.read("paint.yaml").split('#').first();
    EXPECT_LT(readable.first(readable.indexOf("\nrecorded:") + 1).count('\n'), 20) << readable.toStdString();

    site.desktop.run({programPath(), "replay", file, "--set", "full_name=No", "--set", "colour=Blue", "--set",
                      "subscribe=false"});
    EXPECT_TRUE(form.reaches("name", "No"));
    EXPECT_TRUE(form.reaches("colour", "Blue"));
    EXPECT_TRUE(form.reaches("subscribe", "false"));
    EXPECT_EQ(form.values("clicked"), QStringList(2, "Apply"));
}

TEST(Flows, TheBarPausesAndUndoesAndMoreIsRecordedIntoTheMiddle) {
    Site site;
    Person& person = site.person;
    Program& form = site.desktop.form("gtk3");
    site.desktop.moveActiveWindow(100, 300);
    const auto pressOnBar = [&](const QString& name) { person.click(site.desktop.barControl(name)); };
    const QString printed = person.record("items", [&] {
        person.click("Item 1");
        person.click("Item 2");
        site.desktop.barControl("Click Button \"Item 2\"");
        pressOnBar("Undo");
        site.desktop.barControl("Click Button \"Item 1\"");
        pressOnBar("Pause");
        site.desktop.barControl("Resume");
        person.click("Item 3");
        pressOnBar("Resume");
        site.desktop.barControl("Pause");
        person.click("Apply");
    });
    EXPECT_TRUE(holds(printed, ": 2 steps"));
    person.record("items", [&] { person.click("Item 4"); }, {"--after", "1"});

    const qsizetype earlier = form.values("clicked").size();
    ASSERT_TRUE(site.desktop.call("replay", {{"name", "items"}}).ok());
    EXPECT_EQ(form.values("clicked").mid(earlier), QStringList({"Item 1", "Item 4", "Apply"}));
}

TEST(Flows, ADialogThatCameByItselfBecomesAHandler) {
    Site site;
    Person& person = site.person;
    Program& editor = site.desktop.oddity("reminding");
    const auto remind = [&] {
        editor.write("remind\n");
        person.seeWindow("Tip");
    };
    const QString printed = person.record("note", [&] {
        remind();
        person.click("Got it");
        person.awaitClosed("Tip");
        person.click("Note");
        person.type("one");
        person.click("Keep");
    });
    EXPECT_TRUE(holds(printed, ": 2 steps"));

    const auto replayWith = [&](const QString& note) {
        const Reply reply =
            site.desktop.call("replay", {{"name", "note"}, {"parameters", QJsonObject{{"note", note}}}});
        EXPECT_TRUE(reply.ok()) << printed;
    };
    replayWith("two");
    remind();
    replayWith("three");
    EXPECT_EQ(editor.values("kept"), QStringList({"one", "two", "three"}));
}

TEST(Flows, ThePersonAnswersAnUnknownDialogOnceAndTheFlowKeepsThat) {
    Site site;
    Person& person = site.person;
    Program& editor = site.desktop.oddity("reminding");
    site.desktop.moveActiveWindow(100, 400);
    person.record("note", [&] {
        person.click("Note");
        person.type("one");
        person.click("Keep");
    });
    editor.write("nag\n");
    ASSERT_TRUE(editor.reaches("done", "nag"));

    Program& replay =
        site.desktop.cli({"replay", "note", "--set", "note=two", "--ask-about-dialogs", "--accept-repairs"});
    person.click(site.desktop.barControl("I will"));
    site.desktop.barControl("Recording");
    person.click("Got it");
    EXPECT_EQ(replay.exitCode(), 0) << replay.errors() << replay.output();
    site.desktop.run({programPath(), "replay", "note", "--set", "note=three"});
    EXPECT_EQ(editor.values("kept"), QStringList({"one", "two", "three"}));
    EXPECT_EQ(editor.values("dismissed").size(), 2);
}

TEST(Flows, ShowMeLeadsThroughBranchesAndLoops) {
    Site site;
    Program& form = site.desktop.form("gtk3");
    site.desktop.moveActiveWindow(100, 300);
    site.desktop.write("lesson.yaml", R"(steps:
  - if: {checked: Subscribe}
    then: [{click: Delete}]
  - for_each: [Item 1, Item 2]
    as: item
    steps: [{click: "{item}"}]
)");
    Program& lesson = site.desktop.cli({"replay", site.desktop.home("lesson.yaml"), "--show"});
    for (const QString item : {"Item 1", "Item 2"}) {
        site.desktop.barControl(QString("Click “%1”").arg(item));
        site.person.click(item);
    }
    EXPECT_EQ(lesson.exitCode(), 0) << lesson.errors();
    EXPECT_TRUE(holds(lesson.output(), "2 steps done by the person"));
    EXPECT_EQ(form.values("clicked"), QStringList({"Item 1", "Item 2"}));
}

TEST(Flows, KeysThatAnApplicationDropsAreNotConfirmedAndCanBeSlowed) {
    Site site;
    const auto typeNumber = [&](const QByteArray& more) {
        site.desktop.write("keys.yaml", "app: galculator\nsteps: [click: AC, {type: '1100'" + more +
                                            "}, {read: {role: Edit}, into: shown}]");
        return QJsonDocument::fromJson(
            site.desktop.run({programPath(), "replay", site.desktop.home("keys.yaml"), "--json"}).toUtf8());
    };
    const QJsonDocument fast = typeNumber("");
    EXPECT_TRUE(fast["data"]["values"]["shown"] == "1100" || !fast["data"]["steps"][1]["verified"].toBool())
        << fast.toJson().toStdString();
    EXPECT_EQ(typeNumber(", delay: 700ms")["data"]["values"]["shown"], "1100");
}

TEST(Flows, ATableIsReadByItsShownColumnsWithTheRowsOutOfView) {
    Site site;
    site.desktop.fixture({"hidden_column.py"});
    site.desktop.write("table.yaml", "steps: [{read: {role: Table, in: Stock}, as: table, into: parts}]");
    const QJsonArray parts =
        QJsonDocument::fromJson(
            site.desktop.run({programPath(), "replay", site.desktop.home("table.yaml"), "--json"})
                .toUtf8())["data"]["values"]["parts"]
            .toArray();
    ASSERT_EQ(parts.size(), 40);
    for (int row = 0; row < 40; ++row)
        EXPECT_EQ(parts[row], (QJsonObject{{"Name", QString("Name %1").arg(row)},
                                           {"Price", QString("Price %1").arg(row)}}));
}

TEST(Flows, AClickFollowsWhatWasTypedAndANumberThatWasShownIsReadAgain) {
    Site site;
    Person& person = site.person;
    Program& desk = site.desktop.oddity("tickets");
    const QString printed = person.record("ticket", [&] {
        person.click("Search", Role::Edit);
        person.type("Pears");
        person.click(
            person.see([](const Node& node) { return isItem(node.role) && node.name == "Pears"; }, "its row")
                .center());
        person.click("Draw");
        person.see("Your ticket is 4711", Role::Text);
        person.click("Ticket", Role::Edit);
        person.type("4711");
        person.click("Hand in");
    });
    const Reply reply =
        site.desktop.call("replay", {{"name", "ticket"}, {"parameters", QJsonObject{{"search", "Figs"}}}});
    EXPECT_TRUE(reply.ok()) << printed;
    EXPECT_EQ(desk.values("picked") + desk.values("ticket"), QStringList({"Pears", "Figs", "4711", "4712"}))
        << printed;
}

TEST(Flows, AReadingIsAddedByPointingWhileRecording) {
    Site site;
    Person& person = site.person;
    site.desktop.oddity("tickets");
    const QString printed = person.record("draw", [&] {
        person.click("Draw");
        const QPoint ticket = person.see("Your ticket is 4711", Role::Text).center();
        person.click(site.desktop.barControl("Add reading"));
        site.desktop.barControl("Click the value");
        person.click(ticket);
        site.desktop.barControl("Read ");
    });
    const QJsonObject values = site.desktop.call("replay", {{"name", "draw"}})["data"]["values"].toObject();
    EXPECT_EQ(values.toVariantMap().values(), QVariantList{"Your ticket is 4712"}) << printed;
}

} // namespace clawd::test
