#include "FakeFlow.h"

namespace clawd::test {

class FlowsAnywhere : public Flows, public testing::WithParamInterface<bool> {
protected:
    FlowsAnywhere() { isInPage = GetParam(); }

    void add(Role role, const QString& name, const std::function<void()>& onPress = {}) {
        role == Role::Edit ? window.addField(name) : window.add({role, name, onPress});
        browser.add(role, name).onPress = onPress;
    }
    QString valueOf(const QString& field) const {
        if (isInPage)
            return *std::ranges::find(browser.elements, field, &FakeElement::name)->value;
        return *std::ranges::find(window.controls, field, &FakeControl::name)->value;
    }
};

INSTANTIATE_TEST_SUITE_P(Flow, FlowsAnywhere, testing::Bool(),
                         [](const auto& info) { return info.param ? "page" : "desktop"; });

const QString orderFlow = R"(
parameters: [customer, {name: quantity, type: integer}]
steps:
  - {fill: Customer, text: "{customer}"}
  - if: {greater: ["{quantity}", 100]}
    then: [check: Bulk]
  - {click: Create order, commit: true}
  - {read: {matching: 'Order (SO-\d+) created'}, into: order})";

TEST_P(FlowsAnywhere, FillsDecidesCommitsAndReads) {
    add(Role::Edit, "Customer");
    add(Role::CheckBox, "Bulk");
    add(Role::Button, "Create order", [this] { add(Role::Text, "Order SO-7 created"); });

    const ReplayState state = run(orderFlow, {{"customer", "{quantity} & Co"}, {"quantity", "101"}});
    EXPECT_TRUE(isConfirmed(state));
    EXPECT_EQ(valueOf("Customer"), "{quantity} & Co");
    EXPECT_EQ(received().mid(1), QStringList({"click Bulk", "click Create order"}));
    EXPECT_EQ(state.outputs["order"].text, "SO-7");
}

TEST_P(FlowsAnywhere, TheLastOrdersNumberIsNotReadAsThisOnes) {
    add(Role::Edit, "Customer");
    add(Role::Button, "Create order");
    add(Role::Text, "Order SO-6 created");

    const ReplayState state = run(orderFlow, {{"customer", "Ada"}, {"quantity", "1"}});
    EXPECT_TRUE(stopsWith(state, "may be left over from earlier"));
    EXPECT_TRUE(state.outputs.isEmpty());
}

TEST_P(FlowsAnywhere, AnErrorStopsItUnlessABranchFindsThat) {
    add(Role::Button, "Log in", [this] { add(Role::Text, "Error: wrong password"); });
    add(Role::Button, "Next");
    const ReplayState state = run(R"(
steps:
  - click: Log in
  - if: {visible: wrong password}
    then: [{stop: skipped, reason: locked out}])");
    EXPECT_FALSE(state.failure()) << linesOf(state);
    EXPECT_EQ(state.ending.reason, "locked out");

    EXPECT_TRUE(stopsWith(run("steps: [click: Log in, click: Next]"), "wrong password"));
    EXPECT_EQ(received(), QStringList(2, "click Log in"));
}

TEST_P(FlowsAnywhere, ACheckForSuccessIsNotMetByItsRefusal) {
    add(Role::Button, "Save", [this] { add(Role::Text, "Error: not saved"); });
    EXPECT_TRUE(stopsWith(run("steps: [click: Save, assert: saved]"), "Error: not saved"));
}

TEST_P(FlowsAnywhere, ACommitNeedsSomethingNewThatWasAskedFor) {
    add(Role::Text, "Ready");
    add(Role::Button, "Save",
        [this] { window.window.title = browser.current.title = window.window.title + '!'; });
    EXPECT_FALSE(run("steps: [{click: Save, commit: true}]").isConfirmed());
    EXPECT_FALSE(run("steps: [{click: Save, commit: true}, assert: Ready]").isConfirmed());
    EXPECT_FALSE(run("steps: [{click: Save, commit: true, expect: {visible: Ready}}]").isConfirmed());
    EXPECT_TRUE(isConfirmed(run("steps: [{click: Save, commit: true, expect: {window: '!!!!'}}]")));
    EXPECT_TRUE(stopsWith(run("steps: [{click: Save, expect: {visible: Saved}}]"),
                          "The step was done, but its check failed"));
}

TEST_P(FlowsAnywhere, AnOptionalStepIsSkippedAtOnceOrWaitsItsTimeout) {
    const ReplayState state = run("steps: [{click: Accept, optional: true}]");
    EXPECT_EQ(state.steps[0].status, StepResult::Status::Skipped);
    EXPECT_TRUE(isConfirmed(state));
    EXPECT_LT(clock.elapsed(), 500ms);

    clock.after(3s, [this] { add(Role::Button, "Accept"); });
    run("steps: [{click: Accept, optional: true, timeout: 5s}]");
    EXPECT_EQ(received(), QStringList{"click Accept"});
}

TEST_P(FlowsAnywhere, ABranchDecidesAtOnceOrWaitsItsTimeout) {
    add(Role::Button, "Next");
    clock.after(2s, [this] { add(Role::Text, "Loaded"); });
    run("steps: [{if: {visible: Loaded}, then: [click: Next]}]");
    EXPECT_LT(clock.elapsed(), 150ms);
    EXPECT_EQ(received(), QStringList());

    run("steps: [{if: {visible: Loaded}, timeout: 5s, then: [click: Next]}]");
    EXPECT_EQ(received(), QStringList{"click Next"});
}

TEST_P(FlowsAnywhere, ALoopEndsWhenItsConditionHoldsAndFailsAtItsLimit) {
    add(Role::Button, "More", [this] {
        if (received().size() >= 3)
            add(Role::Text, "The end");
    });
    EXPECT_TRUE(stopsWith(run("steps: [{repeat: {until: {visible: The end}, max: 1}, steps: [click: More]}]"),
                          "after 1 rounds"));
    EXPECT_FALSE(run("steps: [{repeat: {until: {visible: The end}, max: 9}, steps: [click: More]}]").failure());
    EXPECT_LE(received().size(), 4);
    EXPECT_GE(received().size(), 3);
}

TEST_P(FlowsAnywhere, AValueInAPatternIsData) {
    add(Role::Button, "Open axb");
    add(Role::Button, "Open a.b");
    run("parameters: [file]\nsteps: [click: {matching: '^Open {file}$'}]", {{"file", "a.b"}});
    EXPECT_EQ(received(), QStringList{"click Open a.b"});
}

TEST_P(FlowsAnywhere, AnEmptyValueNamesNoElement) {
    add(Role::Button, "Open");
    EXPECT_TRUE(stopsWith(run("parameters: [who]\nsteps: [click: {name: Open, row: '{who}'}]", {{"who", ""}}),
                          "{who} is empty"));
    EXPECT_EQ(received(), QStringList());
}

TEST_P(FlowsAnywhere, ARiskyStepAsksInAHandlerToo) {
    add(Role::Button, "Delete");
    add(Role::Button, "Next");
    answerWith(Answer::Deny);
    const ReplayState state =
        run("handlers: [{when: {visible: Delete}, steps: [click: Delete]}]\nsteps: [click: Next]");
    EXPECT_EQ(state.failure()->error->code, ErrorCode::Denied);
    EXPECT_EQ(received(), QStringList());
}

TEST_F(Flows, AWindowThatCannotBeReadIsNeverAbsent) {
    window.addButton("Next");
    desktop.isHung = true;
    EXPECT_TRUE(stopsWith(run("steps: [{if: {absent: Next}, then: [stop: skipped]}]"), "does not answer"));
    EXPECT_TRUE(stopsWith(run("steps: [assert: {absent: Next}]"), "does not answer"));
}

TEST_F(Flows, ADialogStopsItUnlessTheNextStepOrAConditionTakesItUp) {
    window.addButton("Save", [this] { showDialog("Format", "Keep this format?", "Keep"); });
    FakeControl& note = window.addField("Note");
    EXPECT_FALSE(run("steps: [click: Save, click: Keep]").failure());
    EXPECT_FALSE(run("steps: [click: Save, {if: {window: Format}, then: [click: Keep]}, {fill: Note, text: a}]")
                     .failure());
    EXPECT_EQ(note.value, "a");

    desktop.received.clear();
    EXPECT_TRUE(stopsWith(run("steps: [click: Save, press: Enter]"), "Keep this format?"));
    EXPECT_EQ(desktop.received, QStringList{"click Save"});
}

TEST_F(Flows, AClickOnOkDoesNotTakeUpAnError) {
    window.addButton("Save", [this] { showDialog("Error", "The disk is full"); });
    EXPECT_TRUE(stopsWith(run("steps: [click: Save, click: OK]"), "The disk is full"));
    EXPECT_EQ(desktop.received, QStringList{"click Save"});
}

TEST_F(Flows, AnotherDocumentOfTheApplicationIsLeftAlone) {
    window.addButton("Next");
    FakeWindow& front = desktop.open("shop", "Returns");
    front.addButton("Close", [&] { desktop.close(front); });
    EXPECT_TRUE(stopsWith(run("steps: [click: Close, click: Next]"), "No window"));
    EXPECT_EQ(desktop.received, QStringList{"click Close"});
}

TEST_F(Flows, GoesThroughATablesRowsAndComputesWithText) {
    isInPage = true;
    browser.add(Role::Text, "", "#prices").rows = {{"Part", "Unit price"},
                                                   {{"Bolt M4", "1.10"}, {"Nut M5", "007"}}};
    const ReplayState state = run(R"(
outputs: [all, prices]
steps:
  - {read: {selector: "#prices"}, as: table, into: prices}
  - {set: all, value: "{prices.count}:"}
  - for_each: prices
    as: row
    steps:
      - {set: size, value: "{row.1}", matching: 'M(\d{1,2})'}
      - {set: all, value: "{all} {{{size}={row.unit price}}}"})");
    EXPECT_EQ(state.outputs["all"].text, "2: {4=1.10} {5=007}") << linesOf(state);
    EXPECT_EQ(state.outputs["prices"].toJson()[1]["Part"], "Nut M5");
}

TEST_F(Flows, ACalledFlowTakesInputsGivesOutputsAndMayEndEarly) {
    window.addField("Name");
    install("greet", R"(
parameters: [who]
outputs: [greeting]
steps: [{set: greeting, value: "Hello {who}"}, stop: done, click: Missing])");
    const ReplayState state = run("steps: [{call: greet, with: {who: Ada}}, {fill: Name, text: '{greeting}'}]");
    EXPECT_TRUE(isConfirmed(state));
    EXPECT_EQ(window.controls.back().value, "Hello Ada");
    EXPECT_EQ(state.steps[1].flow, "greet");
}

TEST_F(Flows, CleanupRunsAfterARejectionInACalledFlow) {
    window.addButton("Open");
    window.addButton("Leave");
    install("refuse", "steps: [{stop: rejected, reason: too old}]");
    const ReplayState state =
        run("setup: [click: Open]\nsteps: [call: refuse, click: Open]\ncleanup: [click: Leave]");
    EXPECT_EQ(state.ending.status, action::Stop::Ending::Rejected);
    EXPECT_TRUE(stopsWith(state, "too old"));
    EXPECT_EQ(desktop.received, QStringList({"click Open", "click Leave"}));
}

TEST_F(Flows, TheStopKeyEndsALoopWithoutCleanup) {
    window.addButton("Leave");
    window.addButton("Next", [this] { stopSource.request_stop(); });
    EXPECT_EQ(run("steps: [{repeat: 5, steps: [click: Next]}]\ncleanup: [click: Leave]").failure()->error->code,
              ErrorCode::Stopped);
    EXPECT_EQ(desktop.received, QStringList{"click Next"});
}

TEST_F(Flows, AnApprovalAndAKeptSecretEndWhenACalledFlowChanges) {
    window.addButton("Delete");
    window.add({Role::Edit, "PIN", {}, "", State::Editable | State::Password});
    install("inner", "steps: [click: Delete]");
    install("outer",
            "parameters: [{name: pin, type: secret}]\nsteps: [{fill: PIN, text: '{pin}'}, call: inner]");
    const ReplayRequest request{"shop", guides.recording("outer", "shop")->recording};
    require(replayer.keepSecret(request, "pin", "4711", newContext()), "keeping the secret");
    answerWith(Answer::ForRecording);
    ASSERT_TRUE(replayer.run(request, newContext()) && replayer.run(request, newContext()));
    EXPECT_EQ(requests.size(), 1);

    install("inner", "steps: [{repeat: 1, steps: [click: Delete]}]");
    EXPECT_EQ(replayer.prepare(request, newContext())->missing, QStringList{"pin"});
    ASSERT_TRUE(replayer.run({"shop", request.recording, {{"pin", "4711"}}}, newContext()));
    EXPECT_EQ(requests.size(), 2);
}

TEST_F(Flows, ASecretThatTheApplicationEchoesReachesNoResult) {
    FakeControl& field = window.addField("Code");
    FakeControl& echo = window.addLabel("Waiting");
    window.addButton("Send code", [&] { echo.name = "Got " + *field.value; });
    answerWith(Answer::Once);
    clock.after(1s,
                [this] { replayer.questions().answer(replayer.questions().pending()->serial, "canary-1"); });
    const ReplayState state = run(R"(
steps:
  - {ask: Your code, into: code, secret: true}
  - {fill: Code, text: "{code}"}
  - click: Send code
  - {read: {matching: 'Got (.*)'}, into: got}
  - {stop: rejected, reason: "It got {got}"})");
    EXPECT_EQ(field.value, "canary-1");
    EXPECT_FALSE((linesOf(state) + state.outputs["got"].text + state.ending.reason).contains("canary"))
        << linesOf(state);
}

TEST_F(Flows, AQuestionEndsByItsConditionOrFailsUnanswered) {
    clock.after(90s, [this] { window.addLabel("Welcome"); });
    EXPECT_TRUE(isConfirmed(run("steps: [{ask: Touch your key, until: {visible: Welcome}}]")));
    EXPECT_TRUE(stopsWith(run("steps: [{ask: Touch your key, timeout: 30s}]"), "Nobody answered"));
}

TEST_F(Flows, AReplayFromInsideABranchGoesOnAfterIt) {
    for (const char* name : {"One", "Two", "Three"})
        window.addButton(name);
    const Recording flow = flowOf("setup: [click: One]\nsteps: [{if: {visible: Nothing}, then: [click: Two], "
                                  "else: [click: One]}, {repeat: 1, steps: [click: Three]}]");
    ASSERT_TRUE(replayer.run({.recording = flow, .from = 2}, newContext()));
    EXPECT_EQ(desktop.received, QStringList({"click Two", "click Three"}));
    EXPECT_TRUE(
        holds(replayer.run({.recording = flow, .from = 5}, newContext()).error().message, "inside a loop"));
}

TEST_F(Flows, WhatIsWrongWithItsValuesOrItsCallsIsSaidBeforeAnyInput) {
    window.addButton("Next");
    install("one", "steps: [call: two]");
    install("two", "steps: [call: one]");
    install("locked", "parameters: [{name: pin, type: secret}]\nsteps: [type: '{pin}']");
    const QList<std::tuple<QString, ParameterValues, QString>> faults{
        {"parameters: [{name: n, type: integer}]\nsteps: [click: Next, type: '{n}']",
         {{"n", "1.5"}},
         "not a whole number"},
        {"parameters: [n]\nsteps: [click: Next, type: '{n}']", {}, "needs a value for: n"},
        {"steps: [click: Next, call: one]", {}, "would call itself"},
        {"steps: [click: Next, call: locked]", {}, "needs the secret"},
        {"steps:\n- click: Next\n- call: none", {}, "flow.yaml, line 3: There is no recording"},
        {"steps:\n- click: Next\n- type: '{nmae}'", {}, "flow.yaml, line 3: {nmae} is no parameter"},
        {"parameters: [{name: key, type: secret}]\nsteps: [click: Next, navigate: 'a.example/?k={key}']",
         {{"key", "k"}},
         "is a secret"}};
    for (const auto& [yaml, parameters, cause] : faults) {
        const auto state = replayer.run({.recording = flowOf(yaml), .parameters = parameters}, newContext());
        EXPECT_TRUE(holds(state ? "It ran" : state.error().message, cause));
    }
    EXPECT_EQ(desktop.received, QStringList());
}

TEST_F(Flows, LoopsAndTextsEndAtTheirLimits) {
    EXPECT_TRUE(stopsWith(run("steps: [{set: a, value: ab}, {repeat: 99, steps: [{set: a, value: '{a}{a}'}]}]"),
                          "1000000 characters"));
    EXPECT_TRUE(
        stopsWith(run("steps: [{repeat: 10000, steps: [{repeat: 10000, steps: [{set: a, value: b}]}]}]"),
                  "100000 steps"));
    EXPECT_TRUE(
        stopsWith(run("steps: [assert: {matches: [" + QString(60, 'a') + "!, '^(a+)+$']}]"), "took too long"));
}

TEST_F(Replaying, InFormat1BracesAreTextAndAReadingLeavesAParameterOfItsName) {
    window.addLabel("Use {name} here");
    window.addField("Old").value = "Bo";
    FakeControl& field = window.addField("Name");
    const ReplayState state = replay(R"({'action': 'assert', WINDOW, 'text': 'Use {name} here'},
        {'action': 'read', WINDOW, 'parameter': 'name', 'target': {'role': 'Edit', 'name': 'Old', 'locators': ['name']}},
        {'action': 'fill', WINDOW, 'parameter': 'name', 'target': {'role': 'Edit', 'name': 'Name', 'locators': ['name']}})");
    EXPECT_EQ(field.value, "Ada") << linesOf(state);
    EXPECT_EQ(state.outputs["name"].text, "Bo");
}

TEST_P(FlowsAnywhere, ACheckAfterACommitDoesNotTakeTheLastOnesAnswer) {
    add(Role::Button, "Book");
    add(Role::Text, "Booking 6 stored");
    EXPECT_TRUE(
        stopsWith(run(R"(steps: [{click: Book, commit: true}, assert: {visible: {matching: 'Booking \d+'}}])"),
                  "may be left over from earlier"));
    EXPECT_TRUE(
        stopsWith(run(R"(steps: [{click: Book, commit: true, expect: {visible: {matching: 'Booking \d+'}}}])"),
                  "may be left over from earlier"));

    const ReplayState same = run("steps: [{click: Book, commit: true}, assert: stored]");
    EXPECT_FALSE(same.failure());
    EXPECT_FALSE(same.isConfirmed());
}

TEST_F(Flows, WhatACheckFindsOutweighsOtherMessagesButNoError) {
    QString other = "Prices";
    window.addButton("Log in", [&] {
        window.addLabel("Welcome " + other.left(1));
        window.addLabel(other);
    });
    EXPECT_TRUE(isConfirmed(run("steps: [{click: Log in, expect: {visible: Welcome P}}]")));
    other = "Error: no licence";
    EXPECT_TRUE(stopsWith(run("steps: [{click: Log in, expect: {visible: Welcome E}}]"), "no licence"));
}

TEST_F(Flows, AConditionThatFindsSeveralTextsOfADialogExpectsIt) {
    window.addButton("Open", [this] {
        showDialog("Archiver", "Error: cannot open it").addLabel("Its format is not known");
    });
    const ReplayState state =
        run("steps: [click: Open, {if: {visible: {matching: 'cannot|not known'}}, then: [click: OK]}]");
    EXPECT_FALSE(state.failure()) << linesOf(state);
    EXPECT_EQ(received(), QStringList({"click Open", "click OK"}));
}

TEST_F(Flows, ADecisionAboutOneRecordIsNotAppliedToTheNext) {
    FakeControl& amount = window.addLabel({});
    FakeControl& accept = window.addButton("Accept");
    for (const QString look : {"{if: {visible: Amount 50}, then: [click: Accept]}",
                               R"({read: {matching: 'Amount (\d+)'}, into: n}, click: Accept)"}) {
        amount.name = "Amount 50";
        accept.states = State::Disabled;
        desktop.onRead = [&, loaded = Clock::now() + 3s] {
            if (Clock::now() < loaded)
                return;
            amount.name = "Amount 900";
            accept.states = {};
        };
        EXPECT_TRUE(stopsWith(run("steps: [" + look + ']'), "waited for its disabled target"));
    }
    EXPECT_EQ(received(), QStringList());
}

TEST_F(Flows, AnErrorThatOnePartOfACheckAsksForIsExpected) {
    window.addButton("Approve", [this] { window.addLabel("Error: no receipt"); });
    EXPECT_FALSE(
        run(R"(steps: [{click: Approve, expect: {any: [visible: Approved, visible: "Error: no receipt"]}}])")
            .failure());
}

TEST_P(FlowsAnywhere, ANumberInACheckIsNotFoundInAnotherNumber) {
    add(Role::Text, "Fee for SO-7: -42.50");
    add(Role::Text, "81÷0");
    for (const QString wrong : {"42.50", "-42", "81"})
        EXPECT_TRUE(run("steps: [assert: '" + wrong + "']").failure()) << wrong;
    EXPECT_FALSE(run("steps: [assert: 'Fee for SO-7: -42.50']").failure());
}

TEST_P(FlowsAnywhere, ACheckIsNotMetByItsDenial) {
    for (const char* text :
         {"Not booked S3", "S4 hasn’t yet been shipped", "Order no 17 paid", "Not found. Filed anew"})
        add(Role::Text, text);
    for (const QString denied : {"Booked S3", "shipped"})
        EXPECT_TRUE(stopsWith(run("steps: [assert: '" + denied + "']"), "Only")) << denied;
    for (const QString affirmed : {"Not booked", "17 paid", "Filed anew"})
        EXPECT_FALSE(run("steps: [assert: '" + affirmed + "']").failure()) << affirmed;
}

TEST_F(Flows, TypingThatCannotBeReadBackIsVerifiedOnlyByACheckOfItsValues) {
    FakeControl& status = window.addLabel("Ready");
    const auto typed = [&](const QString& name) {
        status.name = "Ready";
        clock.after(3s, [&] { status.name = "Changed by Ada"; });
        return run("parameters: [name]\nsteps: [type: '{name}', assert: Changed]", {{"name", name}});
    };
    const ReplayState other = typed("Grace");
    EXPECT_FALSE(other.failure() || other.isConfirmed()) << linesOf(other);
    EXPECT_TRUE(isConfirmed(typed("Ada")));
}

TEST_P(FlowsAnywhere, ANumberIsWholeHoweverItsGroupsAndItsSignAreWritten) {
    const QStringList amounts{"1\u00a0420,00", "1\u202f420,00", "1’420,00", "(420,00)",
                              "(€420,00)",     "420,00-",       "–420,00"};
    for (const QString& amount : amounts)
        add(Role::Text, QString("Sum %1: %2").arg(QChar('A' + int(amounts.indexOf(amount))), amount));
    for (const QString& amount : amounts) {
        const QString label = QString("Sum %1:").arg(QChar('A' + int(amounts.indexOf(amount))));
        EXPECT_FALSE(run("steps: [assert: '" + label + ' ' + amount + "']").failure()) << amount;
    }
    EXPECT_TRUE(run("steps: [assert: '420,00']").failure());
    add(Role::Text, "Inbox (3)");
    EXPECT_FALSE(run("steps: [assert: '3']").failure());
}

} // namespace clawd::test
