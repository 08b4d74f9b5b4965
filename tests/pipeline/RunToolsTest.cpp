// The host's side of a run, and the conditions that tests use.
#include "FakeFlow.h"
#include "runs/host/RiskySteps.h"

namespace clawd::test {

class RunSteps : public Flows {
protected:
    ReplayState runWith(const QString& yaml, const RunRules& rules) {
        return *replayer.run({.recording = flowOf(yaml), .strict = true, .rules = rules}, newContext());
    }
};

TEST_F(RunSteps, NoInputIsSentUnlessTheJournalWasWrittenAndNothingIsWrittenForAMissingTarget) {
    window.addButton("Create");
    int asked = 0;
    const RunRules fullDisk{.beforeInput = [&](const Step&) -> Status {
        ++asked;
        return Error{ErrorCode::Blocked, "The disk is full."};
    }};
    EXPECT_TRUE(stopsWith(runWith("steps: [click: Absent]", fullDisk), "Absent"));
    EXPECT_EQ(asked, 0);
    EXPECT_TRUE(stopsWith(runWith("steps: [click: Create]", fullDisk), "disk is full"));
    EXPECT_EQ(received(), QStringList());
}

TEST_F(RunSteps, AnApprovalCoversTheStepsThatItListedAndNoOther) {
    window.addButton("Delete");
    window.addButton("Send");
    const QString yaml = "steps: [click: Delete, {set: what, value: Send}, click: '{what}', {click: Next, "
                         "risky: true}, click: Save, press: Delete]";
    const Recording flow = flowOf(yaml);
    QStringList keys;
    QStringList sentences;
    for (const RiskyStep& step : riskyStepsOf(flow, {}, {}, services)) {
        keys << step.key;
        sentences << step.sentence;
    }
    EXPECT_EQ(sentences,
              QStringList({"Step 1: Click \"Delete\"", "Step 4: Click \"Next\"", "Step 6: Press Delete"}));

    const auto approvalOf = [&](const Recording& owner, const Step& step) {
        return keys.contains(keyOf(owner, step)) ? RunApproval::Given : RunApproval::Withheld;
    };
    EXPECT_TRUE(stopsWith(runWith(yaml, {approvalOf}), "nobody is asked"));
    EXPECT_EQ(received(), QStringList{"click Delete"});
}

TEST_F(RunSteps, AFieldThatRefusesItsValueIsToldFromAnApplicationThatFails) {
    FakeControl& amount = window.addField("Amount");
    amount.onLeave = [&] { amount.value = "12"; };
    window.addField("Note");
    window.addButton("Save");
    window.addButton("Connect", [this] { window.addLabel("Error: no connection"); });
    EXPECT_TRUE(run("steps: [{fill: Amount, text: '1.2'}, {fill: Note, text: x}, click: Save]")
                    .failure()
                    ->refusesValue);
    EXPECT_FALSE(run("steps: [click: Connect, {fill: Note, text: x}]").failure()->refusesValue);
    EXPECT_FALSE(run("steps: [{fill: Absent, text: x}]").failure()->refusesValue);
}

TEST_F(RunSteps, ACheckOfOneElementSaysWhatThatHolds) {
    window.addField("Total").value = "142";
    window.addLabel("42");
    window.add({.role = Role::ListItem, .name = "Pears", .states = State::Selected});
    window.add({Role::ListItem, "Figs"});
    EXPECT_TRUE(stopsWith(run("steps: [assert: {shows: [Total, '42']}]"), "Edit \"Total\" shows \"142\""));
    EXPECT_TRUE(isConfirmed(run("steps: [assert: {shows: [Total, '142']}, assert: {selected: Pears}]")));
    EXPECT_TRUE(stopsWith(run("steps: [assert: {selected: Figs}]"), "is not selected"));
    EXPECT_TRUE(stopsWith(run("steps: [assert: {not: {enabled: Absent}}]"), "Absent"));
}

TEST_F(RunSteps, ACommitThatChangesNothingOrEndsTheApplicationIsInDoubt) {
    using enum StepResult::Doubt;
    FakeControl& name = window.addField("Name");
    window.addLabel("Saved");
    window.addButton("Ignore");
    window.addButton("Save", [&] { name.value = ""; });
    window.addButton("Crash", [this] { desktop.close(window); });
    const auto doubtAfter = [this](const QString& button) {
        return run("steps: [{fill: Name, text: x}, {click: " + button + ", commit: true}]").steps.last().doubt;
    };
    EXPECT_EQ(doubtAfter("Ignore"), NoAnswer);
    EXPECT_EQ(doubtAfter("Save"), None);
    EXPECT_EQ(doubtAfter("Crash"), Contrary);
}

TEST_F(RunSteps, ANewRecordMayHaveTheNumberThatAFieldHeld) {
    FakeControl& sum = window.addField("Sum");
    window.addButton("Add", [&] {
        sum.value = "";
        window.addLabel("Claim 3 added");
    });
    const ReplayState state = run(R"(steps: [{fill: Sum, text: '3'}, {click: Add, commit: true},
                                             {read: {matching: 'Claim (\d+) added'}, into: claim}])");
    EXPECT_TRUE(isConfirmed(state));
    EXPECT_EQ(state.outputs["claim"].text, "3");
}

TEST_F(RunSteps, AReplayCanEndBeforeAStepInALoopAndGivesItsVariablesWithoutSecrets) {
    window.addButton("One");
    window.addButton("Two");
    const Recording flow = flowOf(R"(
parameters: [{name: word, type: secret}]
cleanup: [click: Two]
steps: [{for_each: [a, b], as: item, steps: [click: One, click: Two]}, type: '{word}'])");
    const auto state =
        replayer.run({.recording = flow, .parameters = {{"word", "canary"}}, .stopsBefore = 3}, newContext());
    EXPECT_FALSE(state->failure());
    EXPECT_EQ(received(), QStringList{"click One"});
    EXPECT_EQ(state->variables, (QMap<QString, QString>{{"item", "a"}}));
}

TEST_F(RunSteps, TypingIsNotAddedToWhatAFailedRowHasLeft) {
    window.addField("Note").value = "of the row before";
    EXPECT_TRUE(stopsWith(runWith("steps: [{type: mine, target: Note}]", {.leftovers = {"of the row before"}}),
                          "still holds"));
    EXPECT_EQ(received(), QStringList());
}

} // namespace clawd::test
