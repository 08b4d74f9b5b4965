#include "JobStage.h"

#include "app/inspect/recordings/StepTexts.h"
#include "app/ui/editor/StepForm.h"
#include "core/base/Text.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QMenu>
#include <QMimeData>
#include <QRandomGenerator>
#include <QToolButton>

namespace clawd::test {

TEST_F(Jobs, AFlowIsBuiltByMenusAndPointingAndDoesWhatItSays) {
    startAddressBook();
    openFlow("steps: [{fill: City, text: Oslo}]");
    const ScreenPoint company = placeOf("Company", Role::Edit);
    const ScreenPoint add = placeOf("Add contact", Role::Button);
    addStep("for_each", {"", "Mill\nYard\nDepot", "Each firm"});
    EXPECT_TRUE(says("jobProblem", "no steps inside"));

    press("add_fill");
    press("confirm");
    EXPECT_TRUE(holds(textOf("formProblem"), "needs a target"));
    pointAt("pickTarget", company);
    ASSERT_TRUE(soon([&] { return find("targetName").findChild<QLineEdit*>()->text() == "Company"; }));
    const QMenu* names = find("field2").findChild<QToolButton*>()->menu();
    ASSERT_EQ(names->actions().first()->text(), "each_firm");
    names->actions().first()->trigger();
    confirm();

    press("add_if");
    choose("conditionKind", "A value equals another");
    press("conditionNot");
    setField("conditionFirst", "{each_firm}");
    setField("conditionSecond", "{left_out}");
    confirm();
    EXPECT_TRUE(says("stepsMessage", "New parameter: left_out"));
    press("add_click");
    pointAt("pickTarget", add);
    ASSERT_TRUE(soon([&] { return find("confirm").isVisible(); }));
    confirm();
    addStep("set", {"skipped", "{each_firm}"});
    press("moveToOtherBranch");
    ASSERT_TRUE(hasSteps("Fill “City” with “Oslo”; For each {each_firm} of “Mill”, “Yard”, “Depot”; >Fill "
                         "“Company” with your “each_firm”; "
                         ">If it is not so that \"{each_firm}\" equals \"{left_out}\"; >>Click “Add contact”; "
                         ">>Otherwise: Set {skipped} to your “each_firm”"));
    EXPECT_FALSE(find("jobProblem").isVisible());

    press("replay");
    awaitDialog("parameters");
    enter("parameter_left_out", "Yard");
    ASSERT_TRUE(says("stepsMessage", "The job"));
    EXPECT_EQ(contacts(), QStringList({"Mill, Oslo, Customer", "Depot, , Customer"}));
    EXPECT_EQ(row("variables", "skipped").siblingAtColumn(1).data(), "Yard");
}

TEST_F(Jobs, StepsAreNestedDraggedAndMovedToEveryBlock) {
    openFlow("steps: [{repeat: {times: 2}, steps: [press: a]}, press: b, press: c]");
    const QAbstractItemModelTester tester(find<QTreeView>("steps").model());
    clickRow("steps", "Press b");
    find("steps").setFocus();
    pressKeys("ctrl+Right");
    EXPECT_TRUE(hasSteps("Repeat 2 times; >Press a; >Press b; Press c"));
    press("moveUp");
    press("moveOut");
    EXPECT_TRUE(hasSteps("Repeat 2 times; >Press a; Press b; Press c"));
    press("moveToSetup");
    EXPECT_TRUE(hasSteps("Setup: Press b; Repeat 2 times; >Press a; Press c"));
    press("moveToCleanup");
    press("moveToLookUp");
    EXPECT_TRUE(hasSteps("Repeat 2 times; >Press a; Press c; Look-up: Press b"));
    press("moveToHandler");
    setField("targetName", "Tip");
    confirm();
    EXPECT_TRUE(hasSteps("Repeat 2 times; >Press a; Press c; Whenever \"Tip\" is visible: Press b"));

    QAbstractItemModel* model = find<QTreeView>("steps").model();
    const QMimeData dragged;
    model->dropMimeData(&dragged, Qt::MoveAction, 1, 0, {});
    EXPECT_TRUE(hasSteps("Repeat 2 times; >Press b; >Press a; Press c"));
    EXPECT_TRUE(saved().handlers.isEmpty());
    clickRow("steps", "Repeat 2 times");
    model->dropMimeData(&dragged, Qt::MoveAction, 2, 0, {});
    EXPECT_TRUE(says("stepsMessage", "inside itself"));
    EXPECT_TRUE(hasSteps("Repeat 2 times; >Press b; >Press a; Press c"));
}

TEST_F(Jobs, EveryActionCanBeAddedAndItsFormGivesBackWhatItWasGiven) {
    ASSERT_TRUE(GuideStore(dataPath("guides"))
                    .save("zz", *parseFlow("name: inner\nparameters: [a]\nsteps: [type: '{a}']", "x.yaml")));
    openFlow(R"(parameters: [p]
steps:
  - {launch: notes, arguments: [a b, "{p}"]}
  - focus: Notes
  - minimize:
  - {click: {name: A, role: Button, row: "{p}", in: G}, button: right, count: 2, key: ctrl, timeout: 1500ms}
  - {click: A, hold: 900ms}
  - {hover: A, app: other}
  - {fill: {row: r, column: c}, text: "{{x {p}", expect: {any: [visible: A, {not: {checked: B}}]}, risky: true}
  - {type: "one\ntwo\t", target: A, delay: 20ms}
  - {press: ctrl+s, count: 3, commit: true}
  - {select: {selector: "#k"}, value: v}
  - {check: A, checked: false}
  - {scroll: A, direction: left, count: 4}
  - {drag: A, to: {name: B, role: ListItem}}
  - copy: text
  - navigate: "http://localhost/{p}"
  - tab: Home
  - script: "if (a) { b(); }"
  - {read: {matching: 'No (\d{2})'}, into: n, as: table}
  - {read: clipboard, into: c}
  - assert: {shows: [A, "1"]}
  - {set: s, value: "{n}", matching: '(\d+)'}
  - {if: {matches: ["{s}", '^\d']}, then: [stop: skipped], else: [{stop: rejected, reason: why}]}
  - {repeat: {until: {window: W}, max: 7}, as: round, steps: [assert: {running: notes}]}
  - {for_each: n, as: item, steps: [{call: inner, with: {a: "{item.1}"}}]}
  - {ask: Code, into: code, secret: true}
)");
    Recording job = session().editor.recording();
    QStringList actions{"unknown"};
    for (const ListedStep& listed : session().editor.rows()) {
        QWidget dialog;
        StepForm form(*listed.step, session(), {}, *new QFormLayout(&dialog));
        const Result<Step> read = form.read(job);
        ASSERT_TRUE(read) << listed.step->number << read.error().message;
        EXPECT_EQ(compactJson(Recording{.steps = {*read}}.toJson(2)),
                  compactJson(Recording{.steps = {*listed.step}}.toJson(2)));
        actions << nameOf(listed.step->action);
        EXPECT_TRUE(window->findChild<QAction*>("add_" + actions.last())) << actions.last();
    }
    EXPECT_EQ(textsNotIn(actionNames(), actions), QStringList());

    // Whichever step was shown before.
    QRandomGenerator random(7);
    for (int round = 0; round < 100; ++round) {
        session().editor.select(random.bounded(int(session().editor.rows().size())));
        const QWidget& name = find("stepParameter");
        const auto isShown = [&] {
            return name.visibleRegion().boundingRect().height() >= name.sizeHint().height();
        };
        ASSERT_TRUE(soon([&] { return isShown() == !valueNameOf(*session().editor.step()).isEmpty(); }))
            << session().editor.row();
    }
}

TEST_F(Jobs, ARecordedStepKeepsItsTargetUntilItIsGivenAnother) {
    Program& form = inspectForm();
    openJob({"Item 1", "Item 2"});
    clickRow("steps", "Click “Item 1”");
    press("editStep");
    confirm();
    EXPECT_FALSE(session().editor.canUndo());
    press("editStep");
    setField("targetName", "{item}");
    confirm();
    clickRow("steps", "Click “Item 2”");
    press("editStep");
    setField("targetName", "Apply");
    confirm();
    ASSERT_TRUE(hasSteps("Fill “Full name” with “Ada”; Click your “item”; Click “Apply”"));
    EXPECT_TRUE(saved().steps[1].target && !saved().steps[2].target);
    press("replay");
    awaitDialog("parameters");
    enter("parameter_item", "Item 2");
    EXPECT_TRUE(soon([&] { return form.values("clicked") == QStringList{"Item 2", "Apply"}; }));
}

TEST_F(Jobs, ItRunsToAStepAndGoesOnFromThereWithItsValues) {
    startAddressBook();
    openFlow("parameters: [who]\nsteps: [{set: town, value: Graz}, {fill: Company, text: '{who}'}, {fill: "
             "City, text: '{town}'}, {click: Add contact, commit: true}]");
    clickRow("steps", "Click “Add contact” (submits)");
    EXPECT_TRUE(says("weakness", "Add a check"));
    clickRow("steps", "Fill “Company” with your “who”");
    EXPECT_TRUE(find("stepParameter").isVisible());
    press("runTo");
    awaitDialog("parameters");
    enter("parameter_who", "Quarry");
    ASSERT_TRUE(says("stepsMessage", "up to the selected step"));
    EXPECT_EQ(column(StepModel::ResultColumn).join(','), "worked,,,");
    EXPECT_EQ(row("variables", "town").siblingAtColumn(1).data(), "Graz");
    for (const int next : {2, 3}) {
        press("runStep");
        ASSERT_TRUE(soon([&] { return session().editor.row() == next; }));
    }
    EXPECT_EQ(contacts(), QStringList());
    press("runStep");
    EXPECT_TRUE(soon([] { return contacts() == QStringList{"Quarry, Graz, Customer"}; }));
}

TEST_F(Jobs, StepsAreRecordedIntoTheSelectedBlock) {
    startAddressBook();
    openFlow("steps: [{if: {visible: Ready}, then: [press: a]}, press: b]");
    const ScreenPoint add = placeOf("Add contact", Role::Button);
    press("recordMore");
    ASSERT_TRUE(soon([] { return bar().isVisible(); }));
    clickAt(add);
    clickForReal(*bar().findChild<QPushButton*>("stop"));
    EXPECT_TRUE(hasSteps("If \"Ready\" is visible; >Click “Add contact”; >Press a; Press b"));
}

TEST_F(Jobs, ParametersGetTheirTypesAndASecretLosesItsValue) {
    openFlow(
        "parameters: [{name: a, default: canary-8}, {name: b, default: x}]\nsteps: [type: '{a}', type: '{b}']");
    press("jobSettings");
    choose("type_a", "Secret");
    choose("type_b", "Whole number");
    press("confirm");
    EXPECT_TRUE(holds(textOf("formProblem"), "does not fit"));
    press("required_b");
    setField("name_b", "How many");
    confirm();
    ASSERT_TRUE(hasSteps("Type your “a”; Type your “how_many”"));
    EXPECT_TRUE(saved().parameter("a")->secret);
    EXPECT_EQ(saved().parameter("how_many")->type, ValueType::Integer);
    EXPECT_EQ(filesHolding("canary-8"), QStringList());
}

TEST(StepMoves, NoMoveLosesAStepOrMakesAFlowThatCannotBeStored) {
    Recording flow = *parseFlow("steps: [press: a, {if: {visible: x}, then: [press: b, {repeat: {times: 2}, "
                                "steps: [press: c]}]}, press: d]",
                                "x.yaml");
    QRandomGenerator random(22);
    for (int round = 0; round < 500; ++round) {
        const QList<ListedStep> rows = flow.allSteps();
        const auto anyId = [&] { return rows[random.bounded(int(rows.size()))].step->id; };
        const StepDestination to{StepDestination::Kind(random.bounded(10)), anyId(),
                                 Condition::visible(Template::literal("y"))};
        if (Recording moved = flow; StepMoves::move(moved, anyId(), to))
            flow = moved;
        const auto stored = Recording::fromJson("x", flow.toJson());
        ASSERT_TRUE(stored) << stored.error().message;
        ASSERT_EQ(stored->allSteps().size(), 6);
    }
}

} // namespace clawd::test
