#include "FakeFlow.h"

namespace clawd::test {

class Handlers : public Flows {
protected:
    ReplayState runHandled(const QString& steps) {
        return run(R"(
handlers:
  - {when: {window: Tip}, steps: [click: Close]}
  - {when: {visible: out of stock}, steps: [click: OK, {stop: rejected, reason: none left}]}
steps: )" + steps);
    }
    void showTip() { showDialog("Tip of the day", "Did you know?", "Close"); }

    FakeControl& name = window.addField("Name");
};

TEST_F(Handlers, ATipAtAnyMomentCostsNoValueAndRepeatsNoCommit) {
    int orders = 0;
    FakeControl& status = window.addLabel("Ready");
    window.addButton("Create", [&] {
        clock.after(200ms, [&] { status.name = QString("Order %1 for %2").arg(++orders).arg(*name.value); });
    });
    for (int moment = 0; moment < 900; moment += 7) {
        orders = 0;
        name.value = "";
        status.name = "Ready";
        clock.after(Millis(moment), [this] { showTip(); });
        const ReplayState state = runHandled("[{fill: Name, text: Ada King}, {click: Create, commit: true}, "
                                             "{read: {matching: 'for (.*)'}, into: who}]");
        ASSERT_TRUE(isConfirmed(state)) << "at " << moment << " ms";
        ASSERT_EQ(state.outputs["who"].text, "Ada King");
        ASSERT_EQ(orders, 1);
    }
}

TEST_F(Handlers, AFieldWhoseTypingWasInterruptedIsFilledAgain) {
    desktop.onCharacter = [this, isDone = false]() mutable {
        if (name.value == "Ad" && !std::exchange(isDone, true))
            showTip();
    };
    EXPECT_TRUE(isConfirmed(runHandled("[{fill: Name, text: Ada King}]")));
    EXPECT_EQ(name.value, "Ada King");
}

TEST_F(Handlers, AFieldThatLostItsLastKeysToADialogIsFilledAgain) {
    desktop.onCharacter = [this, isDone = false]() mutable {
        if (name.value == "Ada King" && !std::exchange(isDone, true)) {
            name.value = "Ada";
            showTip();
        }
    };
    EXPECT_TRUE(isConfirmed(runHandled("[{fill: Name, text: Ada King}]")));
    EXPECT_EQ(name.value, "Ada King");
}

TEST_F(Handlers, OneThatRejectsEndsTheFlowAfterTheLastStepToo) {
    window.addButton("Create",
                     [this] { clock.after(700ms, [this] { showDialog("Error", "Bolts are out of stock"); }); });
    for (const char* steps :
         {"[click: Create]", "[click: Create, assert: Created, {fill: Name, text: next}]"}) {
        const ReplayState state = runHandled(steps);
        EXPECT_EQ(state.ending.status, action::Stop::Ending::Rejected) << linesOf(state);
        EXPECT_TRUE(stopsWith(state, "none left"));
        EXPECT_EQ(state.ending.trigger, "Bolts are out of stock");
    }
    EXPECT_EQ(desktop.received, QStringList({"click Create", "click OK", "click Create", "click OK"}));
}

TEST_F(Handlers, WhatOneHasAnsweredDoesNotConfirmTheCommandBefore) {
    window.addButton("Create", [this] { showTip(); });
    const ReplayState state = runHandled("[click: Create]");
    EXPECT_FALSE(state.failure()) << linesOf(state);
    EXPECT_FALSE(state.isConfirmed());
}

TEST_F(Handlers, TheFocusGoesBackToTheField) {
    FakeControl& banner = window.addLabel("");
    window.addButton("Dismiss", [&] { banner.name.clear(); });
    desktop.onCharacter = [&] { banner.name = name.value == "Ada" ? "News" : banner.name; };
    run("handlers: [{when: {visible: News}, steps: [click: Dismiss]}]\nsteps: [{fill: Name, text: Ada}, type: "
        "-King]");
    EXPECT_EQ(name.value, "Ada-King");
}

TEST_F(Handlers, OneThatChangesNothingIsGivenUp) {
    window.addButton("Retry");
    const QString flow =
        "handlers: [{when: {visible: Retry}, steps: [click: Retry]%1}]\nsteps: [{fill: Name, text: a}]";
    EXPECT_TRUE(stopsWith(run(flow.arg("")), "has run 3 times"));
    EXPECT_EQ(std::exchange(desktop.received, {}), QStringList(3, "click Retry"));

    EXPECT_FALSE(run(flow.arg(", times: 1")).failure());
    EXPECT_EQ(desktop.received, QStringList({"click Retry", "type a"}));
}

TEST_F(Handlers, ACallersHandlerCoversTheFlowThatItCalls) {
    install("inner", "steps: [{fill: Name, text: Ada}]");
    showTip();
    EXPECT_TRUE(isConfirmed(runHandled("[call: inner]")));
    EXPECT_EQ(desktop.received, QStringList({"click Close", "type Ada"}));
}

TEST_F(Handlers, ThePersonsAnswerServesForTheRestOfTheRunAndIsSavedIfAccepted) {
    window.addButton("Next", [this] { showTip(); });
    install("job", "steps: [{repeat: 3, steps: [click: Next]}]");
    int answers = 0;
    const auto recordAnswer = [&](const ShownContent::Dialog& dialog,
                                  const Context&) -> Result<std::optional<Recording>> {
        ++answers;
        EXPECT_EQ(dialog.title, "Tip of the day");
        EXPECT_TRUE(endsAs(click("Close"), "confirmed"));
        Recording answer =
            flowOf("handlers: [{when: {window: Tip}, steps: [click: Close]}]\nsteps: [stop: done]");
        answer.steps.clear();
        return answer;
    };
    const auto state =
        replayer.run({"shop", guides.recording("job", "shop")->recording}, newContext(), recordAnswer);
    EXPECT_FALSE(state->failure()) << linesOf(*state);
    EXPECT_EQ(answers, 1);
    EXPECT_EQ(desktop.received.count("click Close"), 3);
    EXPECT_EQ(guides.recording("job", "shop")->recording.handlers.size(), 0);
    EXPECT_EQ(replayer.acceptRepairs().valueOr(0), 1);
    EXPECT_EQ(guides.recording("job", "shop")->recording.handlers.size(), 1);
}

} // namespace clawd::test
