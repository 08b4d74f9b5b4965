#include "JobStage.h"

#include <QDropEvent>
#include <QMimeData>
#include <QScrollBar>

namespace clawd::test {

class Runs : public Jobs {
protected:
    static inline const QByteArray addContact =
        R"(parameters: [{name: company, default: ""}, {name: city, default: Hamburg}]
steps:
  - {fill: Company, text: "{company}"}
  - {fill: City, text: "{city}"}
  - {click: Add contact, commit: true}
  - {read: {matching: 'Contact (\d+) added'}, into: number}
)";

    static QString sheetPath() { return dataPath("rows.csv"); }

    void drop(const QByteArray& sheet) {
        require(writeFile(sheetPath(), sheet), "Cannot write the sheet");
        press("showRuns");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(sheetPath())});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QDropEvent drop({400, 300}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&find("runsView"), &enter);
        QApplication::sendEvent(&find("runsView"), &drop);
    }
};

TEST_F(Runs, ColumnsAreMatchedAndAnUncertainRowIsSettledAndNoRowIsEnteredTwice) {
    startAddressBook();
    openFlow(addContact);
    const QByteArray sheet =
        "Our list\r\n\r\nFirm;Town;Note\r\nMill;Leeds;a\r\n;Cork;b\r\n<b>Yard</b>;Graz;c\r\n";
    drop(sheet);
    EXPECT_TRUE(says("runProblem", "choose the column"));
    EXPECT_FALSE(find("runAllRows").isEnabled());
    choose("column_company", "Firm");
    EXPECT_TRUE(says("runProblem", "the same city (“Hamburg”)"));
    setField("value_city", "Oslo");
    ASSERT_TRUE(hasStatuses("waiting waiting waiting"));
    press("runAllRows");
    ASSERT_TRUE(hasStatuses("done uncertain done"));
    EXPECT_EQ(contacts(), QStringList({"Mill, Oslo, Customer", "<b>Yard</b>, Oslo, Customer"}));
    EXPECT_TRUE(says("runMessage", "1 uncertain"));
    EXPECT_TRUE(holds(textOf("rowEvidence") + textOf("rowMessage"), "the company is missing"));
    press("onlyProblems");
    EXPECT_TRUE(hasStatuses("uncertain"));
    press("onlyProblems");
    press("settleAgain");
    EXPECT_TRUE(hasStatuses("done waiting done"));
    press("tryOneRow");
    ASSERT_TRUE(soon([&] { return session().openRun.isRunning(); }));
    ASSERT_TRUE(hasStatuses("done uncertain done"));
    press("settleDone");
    EXPECT_TRUE(hasStatuses("done done done"));

    chooseFile("saveResults", dataPath("out.csv"));
    ASSERT_TRUE(says("runMessage", "saved"));
    EXPECT_TRUE(holds(readFile(dataPath("out.csv")).valueOr({}), "Mill,Leeds,a,done,true,,1"));

    // Under another name too, it is the same run.
    press("renameJob");
    enter("newName", "renamed");
    ASSERT_TRUE(soon([&] { return session().openRun.run().job == "renamed"; }));
    press("newRun");
    drop(sheet + "Depot;Ghent;d\r\n");
    EXPECT_TRUE(says("runMessage", "before"));
    ASSERT_TRUE(hasStatuses("done done done waiting"));
    press("runAllRows");
    ASSERT_TRUE(hasStatuses("done done done done"));
    EXPECT_EQ(contacts().size(), 3);

    const QString id = session().openRun.run().id;
    ASSERT_TRUE(writeFile(dataPath("next.csv"), "Town,Firm\nYork,Bakery\n"));
    chooseFile("changeSheet", dataPath("next.csv"));
    ASSERT_TRUE(hasStatuses("waiting"));
    EXPECT_EQ(session().openRun.run().columns["company"], "Firm");
    session().openRun.open(*session().history.withId(id));

    const QString folder = session().openRun.run().folder();
    press("deleteRun");
    confirm();
    EXPECT_FALSE(QFile::exists(folder));
    EXPECT_TRUE(QFile::exists(sheetPath()));
}

TEST_F(Runs, ARefusalIsTaughtFromItsRowAndThenRejectsOnlyThatRow) {
    Program& desk = start(
        {"/usr/bin/python3", "-B", testFile("../docs/examples/orderdesk/orderdesk.py"), dataPath("orders.db")});
    finish(
        {"xdotool", "search", "--sync", "--onlyvisible", "--name", "^Order desk$", "windowmove", "20", "60"});
    openFlow(R"(parameters: [product]
steps:
  - {select: Product, value: "{product}", app: orderdesk.py}
  - {click: Create order, commit: true, timeout: 2s}
  - {read: {matching: 'Order (SO-\d+) created'}, into: order, timeout: 2s}
)");
    drop("product\nRivets\n");
    press("runAllRows");
    ASSERT_TRUE(hasStatuses("uncertain")) << desk.errors();
    press("teachHandler");
    awaitDialog("newHandler");
    setField("targetName", "out of stock");
    setField("reason", "No {product}");
    const ScreenPoint okay = placeOf("OK", Role::Button);
    press("confirm");
    ASSERT_TRUE(soon([&] { return bar().isVisible() && !window->isVisible(); }));
    clickAt(okay);
    clickForReal(*bar().findChild<QPushButton*>("stop"));
    ASSERT_TRUE(says("stepsMessage", "Steps added: 1"));

    press("runOverSheet");
    press("settleSkip");
    ASSERT_TRUE(hasStatuses("skipped"));
    ASSERT_TRUE(writeFile(sheetPath(), "product\nRivets\nRivets\nNuts\n"));
    ASSERT_TRUE(hasStatuses("skipped waiting waiting"));
    press("runAllRows");
    ASSERT_TRUE(hasStatuses("skipped rejected done"));
    EXPECT_EQ(textOf("rowMessage"), "No Rivets");
    EXPECT_EQ(session().openRun.entryOf(2).outputs["order"], "SO-1");
    EXPECT_TRUE(soon([&] { return window->isActiveWindow(); }));
}

TEST_F(Runs, RowsShowAsTheyAreDoneAndStopFinishesTheOneUnderWay) {
    startAddressBook();
    openFlow(addContact);
    QByteArray sheet = "Company name,City\n";
    for (int number = 0; number < 200; ++number)
        sheet += "Firm " + QByteArray::number(number) + ",Oslo\n";
    drop(sheet);
    press("runAllRows");
    ASSERT_TRUE(soon([&] { return session().openRun.counts().value(CaseStatus::Done) >= 2; }));
    EXPECT_FALSE(window->close());
    press("stopRun");
    ASSERT_TRUE(says("runMessage", "has stopped"));
    const qsizetype done = contacts().size();
    EXPECT_EQ(session().openRun.counts(),
              (QMap<CaseStatus, qsizetype>{{CaseStatus::Done, done}, {CaseStatus::Pending, 200 - done}}));
}

TEST_F(Runs, WhatIsAmbiguousIsAskedAndACorrectedSheetIsReadAgain) {
    openFlow("parameters: [{name: day, type: date}]\nsteps: [{fill: City, text: '{day}'}]");
    drop("Day\n03/04/2027\nsoon\n");
    EXPECT_TRUE(says("runProblem", "More options"));
    EXPECT_FALSE(holds(find("runProblem").findChild<QLabel*>()->text(), "--"));
    choose("flag_dates", "March 4");
    ASSERT_TRUE(hasStatuses("waiting rejected"));
    EXPECT_EQ(find<QTableView>("rows").model()->index(0, 2).data(), "2027-03-04");
    ASSERT_TRUE(writeFile(sheetPath(), "Day\n03/04/2027\n05/06/2027\n"));
    EXPECT_TRUE(hasStatuses("waiting waiting"));
}

TEST_F(Runs, ASecretIsGivenOnceAndIsInNoFile) {
    startAddressBook();
    openFlow("parameters: [company, {name: word, type: secret}]\nsteps: [{fill: Company, text: '{company}'}, "
             "{fill: City, text: '{word}'}]");
    drop("company\nMill\n");
    ASSERT_TRUE(hasStatuses("waiting"));
    press("runAllRows");
    EXPECT_TRUE(says("runMessage", "needs the secret"));
    setField("value_word", "canary-2R");
    press("runAllRows");
    EXPECT_TRUE(hasStatuses("done"));
    EXPECT_EQ(filesHolding("canary-2R"), QStringList());
}

TEST_F(Runs, OnlyTheNewestAreKeptAndThoseWithAnUncertainRow) {
    for (int number = 0; number < RunHistory::mostKept + 1; ++number) {
        const SheetRun run{.id = QString::number(number),
                           .job = "old",
                           .time = QDateTime::fromSecsSinceEpoch(number),
                           .counts = {{number == 0 ? CaseStatus::Uncertain : CaseStatus::Done, 1}}};
        desktop->write(".clawdcursor/runs/" + run.id + "/run.json", compactJson(run.toJson()));
    }
    openFlow("parameters: [a]\nsteps: [{set: b, value: '{a}'}]");
    press("runOverSheet");
    drop("a\n1\n");
    press("runAllRows");
    ASSERT_TRUE(hasStatuses("done"));
    EXPECT_EQ(session().history.runs().size(), RunHistory::mostKept + 1);
    EXPECT_TRUE(QFile::exists(dataPath("runs/0")) && QFile::exists(dataPath("runs/2")));
    EXPECT_FALSE(QFile::exists(dataPath("runs/1")));
}

TEST(LikelyColumns, OnlyAColumnThatAloneResemblesAParameterIsTaken) {
    const QStringList columns{"Customer name", "First Name",   "Last name",   "Adress",
                              "E-Mail",        "Phone (home)", "Phone (work)"};
    EXPECT_EQ(likelyColumns({"customer", "first_name", "address", "email", "phone", "city"}, columns),
              (QMap<QString, QString>{{"customer", "Customer name"},
                                      {"first_name", "First Name"},
                                      {"address", "Adress"},
                                      {"email", "E-Mail"}}));
}

// It prints the figures of the manual, and asserts only that the far end is reached.
TEST_F(Runs, TheLongestFlowAndAHundredThousandRowsCanBeScrolled) {
    const auto scroll = [](const char* what, QAbstractItemView& view) {
        constexpr int frames = 100;
        ASSERT_TRUE(soon([&] { return view.verticalScrollBar()->maximum() > 0; }));
        QElapsedTimer timer;
        qint64 longest = 0;
        for (int frame = 1; frame <= frames; ++frame) {
            timer.start();
            view.verticalScrollBar()->setValue(view.verticalScrollBar()->maximum() * frame / frames);
            view.viewport()->repaint();
            longest = std::max(longest, timer.elapsed());
        }
        qInfo("%s: the slowest of %d frames took %lld ms", what, frames, longest);
        const QModelIndex last = view.model()->index(view.model()->rowCount() - 1, 0);
        EXPECT_TRUE(view.viewport()->rect().intersects(view.visualRect(last)));
    };
    openFlow("parameters: [a]\nsteps:\n" +
             QByteArray("  - {fill: City, text: '{a}'}\n").repeated(Recording::mostSteps));
    scroll("5,000 steps", find<QTreeView>("steps"));
    QElapsedTimer edit;
    edit.start();
    press("moveDown");
    qInfo("5,000 steps: an edit took %lld ms", edit.elapsed());

    const SheetRun run{.id = "big", .guide = "clawd-sample", .job = "job", .sheetPath = sheetPath()};
    QByteArray sheet = "a\n";
    for (int number = 0; number < 100'000; ++number)
        sheet += QByteArray::number(number) + '\n';
    ASSERT_TRUE(writeFile(sheetPath(), sheet) && makePrivateFolder(run.folder()));
    const auto journal = Journal::open(Journal::pathFor(run.resultsPath()));
    const LoadedRun loaded = LoadedRun::load(run, store());
    for (PlannedRow planned : loaded.plan->rows) {
        planned.state.status = CaseStatus::Failed;
        ASSERT_TRUE(
            (*journal)->add({.id = planned.id, .state = planned.state, .message = "It stopped."}, true));
    }
    press("showRuns");
    session().openRun.open(run);
    ASSERT_TRUE(soon([&] { return session().openRun.counts().value(CaseStatus::Failed) == 100'000; }));
    scroll("100,000 rows", find<QTableView>("rows"));
}

} // namespace clawd::test
