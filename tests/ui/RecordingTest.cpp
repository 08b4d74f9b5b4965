#include "Stage.h"

#include "app/inspect/recordings/StepModel.h"
#include "app/ui/recordings/RunBar.h"
#include "core/base/Files.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QDirIterator>
#include <QFileDialog>
#include <QJsonArray>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextEdit>
#include <QTreeView>
#include <QWindow>

namespace clawd::test {

class Recordings : public Stage {
protected:
    static void SetUpTestSuite() { shareKeyring(); }

    static QWidget& bar() {
        const QWidgetList all = QApplication::topLevelWidgets();
        return **std::ranges::find(all, "runBar", &QWidget::objectName);
    }
    const GuideStore& store() const { return session().desk.studio.bench.guides; }
    Recording saved() const { return store().recording("job", {}).valueOr({}).recording; }

    // Until the file and the pane both have these steps.
    testing::AssertionResult hasSteps(const QString& wanted) const {
        QStringList stored;
        QStringList listed;
        const bool agree = soon([&] {
            stored = listed = {};
            const Recording recording = saved();
            for (const Step& step : recording.steps)
                stored << StepModel::sentenceFor(step, recording);
            listed = column(StepModel::SentenceColumn);
            return stored.join("; ") == wanted && listed == stored;
        });
        return testing::AssertionResult(agree)
               << "stored: " << stored.join("; ") << "\nlisted: " << listed.join("; ");
    }

    QStringList column(StepModel::Column which) const {
        const QAbstractItemModel* model = find<QTreeView>("steps").model();
        QStringList cells;
        for (int row = 0; row < model->rowCount(); ++row)
            cells << model->index(row, which).data().toString();
        return cells;
    }

    testing::AssertionResult says(const QString& banner, const QString& part) const {
        const auto text = [&] {
            const QWidget& found = find(banner);
            return found.isVisible() ? found.findChild<QLabel*>()->text() : QString();
        };
        soon([&] { return text().contains(part); });
        return holds(text(), part);
    }

    ScreenPoint placeOf(const QString& name, Role role) const {
        const Node* found = nullptr;
        const auto isIt = [&](const Node& other) { return other.name == name && other.role == role; };
        require(soon([&] { return (found = inspection().scene().view.tree.first(isIt)); }),
                "There is no " + name);
        return found->visible.centre();
    }

    void clickAt(ScreenPoint place) {
        movePointer(place);
        finish({"xdotool", "sleep", "0.15", "click", "1", "sleep", "0.3"});
    }

    void pointAt(const QString& command, ScreenPoint place) {
        press(command);
        require(soon([] { return bar().isVisible(); }), "Nothing asks to point");
        clickAt(place);
        require(soon([] { return !bar().isVisible(); }), "The pointing did not end");
    }

    void awaitDialog(const QString& name) const {
        require(soon([&] {
                    return QApplication::activeWindow() && QApplication::activeWindow()->objectName() == name;
                }),
                "There is no dialog " + name);
    }

    void confirm() {
        QPointer dialog = find("confirm").window();
        press("confirm");
        require(soon([&] { return !dialog; }), "The dialog stays open");
    }

    void enter(const QString& field, const QString& text) {
        auto& line = find<QLineEdit>(field);
        line.clear();
        QTest::keyClicks(&line, text);
        QTest::keyClick(&line, Qt::Key_Return);
    }

    void recordFromWindow(const std::function<void()>& job) {
        const QPoint place = window->pos();
        press("record");
        require(soon([] { return bar().isVisible(); }), "There is no bar");
        EXPECT_FALSE(window->isVisible());
        EXPECT_EQ(bar().findChild<QLabel*>("barHeading")->text(), "Recording");
        job();
        clickForReal(*bar().findChild<QPushButton*>("stop"));
        awaitDialog("saveRecording");
        EXPECT_FALSE(bar().isVisible());
        EXPECT_TRUE(soon([&] { return window->pos() == place; }));
    }

    // Stores and opens a recording that fills in the name and clicks these buttons of the inspected form.
    void openJob(
        const QStringList& buttons, const std::function<void(Recording&)>& age = [](Recording&) {}) {
        const View& view = inspection().scene().view;
        Recording job{"job"};
        for (const QString& name : QStringList{"Full name"} + buttons) {
            Step step{.action = job.steps.isEmpty() ? Action::Fill : Action::Click,
                      .window = numberOf(view.window, job)};
            const Node* target =
                view.tree.first([&](const Node& one) { return one.name == name && isInteractive(one.role); });
            describeElement(view, *target, inspection().picture().frame).applyTo(step, job);
            if (step.takesText())
                step.parameter = job.addParameter(name, "Ada", false);
            job.steps << step;
        }
        age(job);
        require(store().save("form", job), "Cannot save the job");
        showPane("Guides");
        clickRow("guides", "job");
        press("editGuide");
        require(soon([&] { return find("steps").isVisible(); }), "The steps do not show");
    }

    void replayAsRecorded() {
        // A window that is still coming back from the last replay would take the focus from the dialog.
        require(soon([this] { return window->windowHandle()->isExposed(); }), "The window did not come back");
        press("replay");
        awaitDialog("parameters");
        confirm();
    }

    void chooseFile(const QString& command, const QString& path) {
        press(command);
        const QPointer dialog = window->findChild<QFileDialog*>();
        // Typing would open a list of completions, which takes the Enter key.
        find<QLineEdit>("fileNameEdit").setText(path);
        static_cast<QDialog*>(dialog)->accept();
        require(soon([&] { return !dialog; }), "The file was not taken");
    }

    static QStringList filesHolding(const QByteArray& text) {
        QStringList found;
        for (QDirIterator files(desktop->home(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();)
            if (readFile(files.next()).valueOr({}).contains(text))
                found << files.filePath();
        return found;
    }
};

TEST_F(Recordings, AJobIsRecordedSavedAndReplayedWithOtherTextAndAKeptSecret) {
    Program& form = inspectForm();
    const QList places{placeOf("Full name", Role::Edit), placeOf("Password", Role::Edit),
                       placeOf("Apply", Role::Button)};
    recordFromWindow([&] {
        clickAt(places[0]);
        finish({"xdotool", "type", "--delay", "40", "Ada"});
        clickAt(places[1]);
        finish({"xdotool", "type", "--delay", "40", "canary-9Q"});
        clickAt(places[2]);
    });
    enter("recordingName", "a/b");
    EXPECT_TRUE(soon([&] { return textOf("formProblem").contains("without slashes"); }));
    enter("recordingName", "job");
    ASSERT_TRUE(hasSteps("Fill “Full name” with “Ada”; Fill “Password” with your “password”; Click “Apply”"));
    EXPECT_FALSE(row("steps", "Click “Apply”")
                     .siblingAtColumn(StepModel::PictureColumn)
                     .data(Qt::DecorationRole)
                     .isNull());

    // Another of its kind, where nothing has been applied yet.
    form.signal(SIGTERM);
    Program& second = startFixture({"fixtures/form/form.py", "gtk3"});
    press("replay");
    awaitDialog("parameters");
    enter("parameter_full_name", "Grace");
    EXPECT_TRUE(soon([&] { return textOf("formProblem").contains("“password” is needed"); }));
    press("keepSecrets");
    enter("parameter_password", "canary-7Z");
    ASSERT_TRUE(says("stepsMessage", "every step as recorded"));
    EXPECT_EQ(column(StepModel::ResultColumn).join(' '), "exact exact exact");
    EXPECT_TRUE(second.reaches("name", "Grace"));
    EXPECT_TRUE(second.reaches("clicked", "Apply"));
    EXPECT_NE(session().editor.resultAt(2)->before, session().editor.resultAt(2)->after);

    second.signal(SIGTERM);
    Program& third = startFixture({"fixtures/form/form.py", "gtk3"});
    clickRow("steps", "Fill “Password” with your “password”");
    press("runStep");
    ASSERT_TRUE(soon([&] { return third.values("password").endsWith("canary-7Z"); }));
    EXPECT_TRUE(says("stepsMessage", "Replayed"));
    EXPECT_TRUE(third.values("name").isEmpty() && third.values("clicked").isEmpty());
    EXPECT_EQ(filesHolding("canary-"), QStringList());
}

TEST_F(Recordings, TextInATerminalIsASecretUnlessMarkedPlain) {
    openWindow();
    start({"xterm", "-geometry", "60x12+20+200", "-e", "cat"});
    ASSERT_TRUE(soon([&] { return inspection().scene().view.window.process == "xterm"; }));
    recordFromWindow([&] {
        clickAt({150, 280});
        for (const char* line : {"ordinary", "canary-3T"}) {
            finish({"xdotool", "type", "--delay", "40", line});
            pressKeys("Return");
        }
    });
    // Put off, it is still there.
    pressKeys("Escape");
    press("saveDraft");
    awaitDialog("saveRecording");
    press("plain_text");
    enter("recordingName", "job");
    ASSERT_TRUE(soon([&] { return session().editor.isOpen(); }));
    EXPECT_EQ(filesHolding("ordinary"), QStringList(dataPath("guides/xterm.json")));
    EXPECT_EQ(filesHolding("canary-3T"), QStringList());

    clickRow("steps", "Type your “text_2”");
    press("runStep");
    awaitDialog("parameters");
    enter("parameter_text_2", "canary-4U");
    answerForReal("Approve");
    ASSERT_TRUE(says("stepsMessage", "Replayed"));
    const StepResult* typed = session().editor.resultAt(session().editor.row());
    EXPECT_FALSE(typed->before.isEmpty());
    EXPECT_TRUE(typed->after.isEmpty());
}

TEST_F(Recordings, EveryEditIsSavedAndChangesWhatAReplayDoes) {
    Program& form = inspectForm();
    const QAbstractItemModelTester tester(find<QTreeView>("steps").model());
    const ScreenPoint apply = placeOf("Apply", Role::Button);
    const ScreenPoint name = placeOf("Full name", Role::Edit);
    const ScreenPoint password = placeOf("Password", Role::Edit);
    const ScreenPoint report = placeOf("Quarterly report", Role::Text);
    openJob({"Item 1", "Item 2"});
    clickRow("steps", "Click “Item 2”");
    press("moveUp");
    EXPECT_TRUE(hasSteps("Fill “Full name” with “Ada”; Click “Item 2”; Click “Item 1”"));
    press("deleteStep");
    EXPECT_TRUE(hasSteps("Fill “Full name” with “Ada”; Click “Item 1”"));
    press("undo");
    EXPECT_TRUE(hasSteps("Fill “Full name” with “Ada”; Click “Item 2”; Click “Item 1”"));
    EXPECT_FALSE(saved().image(saved().steps[1].thumbnail).isNull());

    pointAt("repick", apply);
    pointAt("addCheck", password);
    EXPECT_TRUE(says("stepsMessage", "may hold a secret"));
    pointAt("addCheck", report);
    pointAt("addRead", name);
    clickRow("steps", "Fill “Full name” with “Ada”");
    pointAt("repick", apply);
    EXPECT_TRUE(says("stepsMessage", "Button \"Apply\" takes no text"));
    enter("stepParameter", "Who?");
    EXPECT_TRUE(says("stepsMessage", "Try who."));
    enter("stepParameter", "who");
    enter("stepText", "<b>Eve</b>");
    ASSERT_TRUE(
        hasSteps("Fill “Full name” with “<b>Eve</b>”; Click “Apply”; Wait until “Quarterly report” is visible; "
                 "Read “Full name”; Click “Item 1”"));
    EXPECT_EQ(saved().parameters.first().name, "who");
    EXPECT_EQ(form.output(), "ready=1\n");

    replayAsRecorded();
    ASSERT_TRUE(says("stepsMessage", "every step as recorded"));
    clickRow("steps", "Read “Full name”");
    EXPECT_EQ(textOf("stepResult"), "It read \"<b>Eve</b>\".");
    press("runFrom");
    EXPECT_TRUE(soon([&] { return form.values("clicked") == QStringList{"Apply", "Item 1", "Item 1"}; }));
}

TEST_F(Recordings, AnEditNeverOverwritesAnothersChange) {
    inspectForm();
    openJob({"Apply"});
    // As in the second before the window notices.
    session().library.setActive(false);
    Recording theirs = saved();
    theirs.parameters.first().fallback = "Theirs";
    ASSERT_TRUE(store().save("form", theirs));
    press("deleteStep");
    EXPECT_TRUE(says("unsaved", "Something else has changed"));
    press("dropEdits");
    EXPECT_TRUE(hasSteps("Fill “Full name” with “Theirs”; Click “Apply”"));

    session().library.setActive(true);
    theirs.steps.removeFirst();
    ASSERT_TRUE(store().save("form", theirs));
    EXPECT_TRUE(hasSteps("Click “Apply”"));
}

TEST_F(Recordings, ARepairIsSavedOnlyOnceAcceptedAndAFailureNamesItsCause) {
    Program& form = inspectForm();
    openJob({"Apply"}, [](Recording& job) {
        job.steps[0].target->name = "Your full name";
        job.steps << Step{.text = "A gesture was lost."};
    });
    replayAsRecorded();
    ASSERT_TRUE(says("stepsMessage", "stopped at step 3"));
    EXPECT_EQ(column(StepModel::ResultColumn).join(' '), "healed exact failed");
    EXPECT_TRUE(holds(textOf("stepResult"), "A gesture was lost."));
    EXPECT_TRUE(form.reaches("name", "Ada"));

    pointAt("repick", placeOf("Item 2", Role::Button));
    EXPECT_TRUE(hasSteps("Fill “Your full name” with “Ada”; Click “Apply”; Click “Item 2”"));
    clickRow("steps", "healed");
    EXPECT_TRUE(find("stepBefore").isVisible());
    press("acceptRepair");
    EXPECT_TRUE(hasSteps("Fill “Full name” with “Ada”; Click “Apply”; Click “Item 2”"));
}

TEST_F(Recordings, AlwaysForThisRecordingEndsWithItsNextEdit) {
    Program& form = inspectForm();
    openJob({"Delete"});
    replayAsRecorded();
    answerForReal("Always for this recording");
    answerForReal("Approve");
    ASSERT_TRUE(says("stepsMessage", "Replayed"));
    replayAsRecorded();
    ASSERT_TRUE(soon([&] { return form.values("clicked").size() == 2 && window->isVisible(); }));

    enter("stepText", "Eve");
    ASSERT_TRUE(hasSteps("Fill “Full name” with “Eve”; Click “Delete”"));
    replayAsRecorded();
    answerForReal("Deny");
    EXPECT_TRUE(says("stepsMessage", "stopped at step 2"));
    EXPECT_EQ(form.values("clicked").size(), 2);
}

TEST_F(Recordings, ShowMeGetsTheWindowOutOfTheWayUntilTheEnd) {
    Program& form = inspectForm();
    const ScreenPoint apply = placeOf("Apply", Role::Button);
    openJob({"Apply"});
    press("teach");
    ASSERT_TRUE(soon([] { return bar().isVisible(); }));
    EXPECT_FALSE(window->isVisible());
    clickForReal(*bar().findChild<QPushButton*>("help"));
    ASSERT_TRUE(soon([] { return bar().findChild<QLabel*>("barDetail")->text() == "Click “Apply”"; }));
    clickAt(apply);
    EXPECT_TRUE(says("stepsMessage", "reached the end"));
    EXPECT_TRUE(form.reaches("name", "Ada"));
}

TEST_F(Recordings, GuidesAreEditedExportedRemovedAndImportedBesideABrokenOne) {
    desktop->write(".clawdcursor/guides/broken.json", R"({"app": "broken", "tips": 7})");
    inspectForm();
    openJob({"Apply"});
    showPane("Guides");
    const auto page = [&] { return find<QTextEdit>("guidePage").toPlainText(); };
    clickRow("guides", "broken");
    EXPECT_TRUE(holds(page(), "\"tips\" must be a list of strings"));
    EXPECT_FALSE(find<QAbstractButton>("editGuide").isEnabled());

    clickRow("guides", "form");
    press("editGuide");
    find<QPlainTextEdit>("guideJson").setPlainText(R"({"app": "form", "shortcuts": []})");
    press("confirm");
    EXPECT_TRUE(soon([&] { return textOf("formProblem").contains("\"shortcuts\" must be an object"); }));
    find<QPlainTextEdit>("guideJson")
        .setPlainText(R"({"app": "form", "tips": ["<i>Look</i> first"], "mine": 1})");
    confirm();
    EXPECT_TRUE(holds(page(), "<i>Look</i> first"));
    clickRow("guides", "job");
    press("renameRecording");
    enter("newName", "sign up");
    ASSERT_TRUE(soon([&] { return session().editor.recording().name == "sign up"; }));

    const QString file = dataPath("exported.json");
    chooseFile("exportGuide", file);
    ASSERT_TRUE(says("guidesMessage", "Exported"));
    clickRow("guides", "form");
    press("removeGuide");
    EXPECT_TRUE(store().find("form"));
    press("confirmRemoval");
    EXPECT_TRUE(soon([&] { return !row("guides", "form").isValid() && !session().editor.isOpen(); }));
    EXPECT_FALSE(QFile::exists(dataPath("guides/form.json")));

    chooseFile("importGuide", dataPath("guides/broken.json"));
    EXPECT_TRUE(says("guidesMessage", "must be a list of strings"));
    chooseFile("importGuide", file);
    ASSERT_TRUE(says("guidesMessage", "Imported"));
    EXPECT_EQ(selectedText("guides"), "form");
    EXPECT_EQ(store().find("form")->guide->json()["mine"], 1);
    EXPECT_EQ(store().recording("sign up", "form")->recording.images.size(), 2);
    EXPECT_EQ(desktop->read(".clawdcursor/guides/broken.json"), R"({"app": "broken", "tips": 7})");
}

} // namespace clawd::test
