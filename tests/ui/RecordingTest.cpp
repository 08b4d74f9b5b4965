#include "RecordingStage.h"

namespace clawd::test {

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
    EXPECT_TRUE(row("draftSteps", "3. Click “Apply” (submits)").isValid());
    enter("recordingName", "a/b");
    EXPECT_TRUE(soon([&] { return textOf("formProblem").contains("without slashes"); }));
    find<QLineEdit>("name_full_name").setText("Password");
    enter("recordingName", "job");
    EXPECT_TRUE(soon([&] { return textOf("formProblem").contains("same name"); }));
    find<QLineEdit>("name_full_name").setText("Who it is");
    enter("recordingName", "job");
    ASSERT_TRUE(
        hasSteps("Fill “Full name” with “Ada”; Fill “Password” with your “password”; Click “Apply” (submits)"));
    EXPECT_FALSE(row("steps", "Click “Apply” (submits)")
                     .siblingAtColumn(StepModel::PictureColumn)
                     .data(Qt::DecorationRole)
                     .isNull());

    // Another of its kind, where nothing has been applied yet.
    form.signal(SIGTERM);
    Program& second = startFixture({"fixtures/form/form.py", "gtk3"});
    press("replay");
    awaitDialog("parameters");
    enter("parameter_who_it_is", "Grace");
    EXPECT_TRUE(soon([&] { return textOf("formProblem").contains("“password” is needed"); }));
    press("keepSecrets");
    enter("parameter_password", "canary-7Z");
    ASSERT_TRUE(says("stepsMessage", "The job worked"));
    EXPECT_EQ(column(StepModel::ResultColumn).join(' '), "worked worked worked");
    EXPECT_TRUE(second.reaches("name", "Grace"));
    EXPECT_TRUE(second.reaches("clicked", "Apply"));
    EXPECT_NE(session().editor.resultAt(2)->before, session().editor.resultAt(2)->after);

    second.signal(SIGTERM);
    Program& third = startFixture({"fixtures/form/form.py", "gtk3"});
    clickRow("steps", "Fill “Password” with your “password”");
    press("runStep");
    ASSERT_TRUE(soon([&] { return third.values("password").endsWith("canary-7Z"); }));
    EXPECT_TRUE(says("stepsMessage", "The step worked"));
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
    // Put off, it is still there, and its file holds neither text.
    EXPECT_TRUE(soon([] { return !filesHolding("draftApp").isEmpty(); }));
    EXPECT_EQ(filesHolding("ordinary") + filesHolding("canary-3T"), QStringList());
    pressKeys("Escape");
    press("saveDraft");
    awaitDialog("saveRecording");
    press("plain_text");
    enter("recordingName", "job");
    ASSERT_TRUE(soon([&] { return session().editor.isOpen(); }));
    EXPECT_EQ(filesHolding("ordinary"), QStringList(dataPath("guides/xterm.json")));
    EXPECT_EQ(filesHolding("canary-3T"), QStringList());

    clickRow("steps", "Type your “text_2”");
    const int row = session().editor.row();
    press("runStep");
    awaitDialog("parameters");
    enter("parameter_text_2", "canary-4U");
    answerForReal("Approve");
    ASSERT_TRUE(soon([&] { return session().editor.resultAt(row); }));
    const StepResult* typed = session().editor.resultAt(row);
    EXPECT_FALSE(typed->before.isEmpty());
    EXPECT_TRUE(typed->after.isEmpty());
}

TEST_F(Recordings, AnUnsavedOneIsOfferedAtTheNextStartAndKeepsTheOneWithItsName) {
    inspectForm();
    const ScreenPoint apply = placeOf("Apply", Role::Button);
    recordFromWindow([&] { clickAt(apply); });
    ASSERT_TRUE(store().save(find<QLineEdit>("recordingApp").text(), {.name = "job", .description = "former"}));
    closeHost();

    openWindow();
    awaitDialog("saveRecording");
    enter("recordingName", "job");
    ASSERT_TRUE(soon([&] { return textOf("formProblem").contains("job (earlier)"); }));
    confirm();
    EXPECT_TRUE(hasSteps("Click “Apply” (submits)"));
    EXPECT_EQ(store().recording("job (earlier)", {}).valueOr({}).recording.description, "former");
    EXPECT_EQ(filesHolding("draftApp"), QStringList());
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
                 "Read “Full name” into {full_name_2}; Click “Item 1”"));
    EXPECT_EQ(saved().parameters.first().name, "who");
    EXPECT_EQ(form.output(), "ready=1\n");

    replayAsRecorded();
    // The recording did not see what Apply shows, and the text that is checked was there before.
    ASSERT_TRUE(says("stepsMessage", "step 2 was not seen to work"));
    clickRow("steps", "Read “Full name” into {full_name_2}");
    EXPECT_EQ(textOf("stepResult"),
              "It read \"<b>Eve</b>\".\nDone, but not verified: it read the same before step 2.");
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
        job.steps << Step{action::Unknown{"A gesture was lost."}};
    });
    replayAsRecorded();
    ASSERT_TRUE(says("stepsMessage", "stopped at step 3"));
    EXPECT_EQ(column(StepModel::ResultColumn).join(' '), "healed unverified failed");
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
    answerForReal("Always for this job");
    answerForReal("Approve");
    ASSERT_TRUE(says("stepsMessage", "The job"));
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

} // namespace clawd::test
