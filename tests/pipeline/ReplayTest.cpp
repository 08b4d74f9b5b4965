#include "FakeReplay.h"

namespace clawd::test {
namespace {

// The same steps, in a window and in a page.
class ReplayingAnywhere : public Replaying, public testing::WithParamInterface<bool> {
protected:
    ReplayingAnywhere() {
        isInPage = GetParam();
        window.addLabel("Order entry");
    }

    void add(Role role, const QString& name, const std::function<void()>& onPress = {}) {
        FakeControl& control = role == Role::Edit ? window.addField(name) : window.add({role, name, onPress});
        control.id = role == Role::Button ? "main" : roleName(role);
        browser.add(role, name, '#' + control.id).onPress = onPress;
    }
    void renameLast(const QString& name) { window.controls.back().name = browser.elements.back().name = name; }
    QString lastValue() const {
        return *(isInPage ? browser.elements.back().value : window.controls.back().value);
    }
    QStringList received() const { return desktop.received + browser.received; }
};

INSTANTIATE_TEST_SUITE_P(Replay, ReplayingAnywhere, testing::Bool(),
                         [](const auto& info) { return info.param ? "page" : "desktop"; });

TEST_P(ReplayingAnywhere, FillsTypesReadsAndAsserts) {
    add(Role::Text, "Order 41 created");
    add(Role::Edit, "Name");
    const QString field = "'target': {'role': 'Edit', 'name': 'Name', 'locators': ['name']}";
    const ReplayState state = replay(QString(R"(
        {'action': 'fill', WINDOW, %1, 'parameter': 'name'},
        {'action': 'type', WINDOW, %1, 'parameter': 'name'},
        {'action': 'type', WINDOW, 'parameter': 'name'},
        {'action': 'assert', WINDOW, 'text': 'order 41'},
        {'action': 'read', WINDOW, %1, 'parameter': 'typed'})")
                                         .arg(field),
                                     {{"name", "Bo"}});
    ASSERT_FALSE(state.failure()) << linesOf(state);
    EXPECT_EQ(lastValue(), "BoBoBo");
    EXPECT_EQ(state.steps.last().value, "BoBoBo");
}

TEST_P(ReplayingAnywhere, AnAssertWaitsForItsTextAndStopsTheReplayWithoutIt) {
    add(Role::Button, "Next");
    add(Role::Text, "Saving");
    clock.after(3s, [this] { renameLast("Order 411 saved"); });
    const ReplayState state = replay("{'action': 'assert', WINDOW, 'text': 'saved'},"
                                     "{'action': 'assert', WINDOW, 'text': 'Order 41'}," +
                                     clickOn("Next"));
    ASSERT_TRUE(state.failure());
    EXPECT_EQ(state.failure()->number, 2);
    EXPECT_EQ(received(), QStringList());
}

TEST_P(ReplayingAnywhere, ALateTargetIsWaitedForAndPressedOnce) {
    clock.after(4s, [this] { add(Role::Button, "Save"); });
    const ReplayState state = replay(clickOn("Save"));
    EXPECT_EQ(state.steps[0].status, StepResult::Status::Exact) << linesOf(state);
    EXPECT_EQ(received(), QStringList{"click Save"});
}

TEST_P(ReplayingAnywhere, AStepWhoseConsequenceNeverComesFailsAndIsNotRepeated) {
    add(Role::Button, "Save");
    const ReplayState state =
        replay(clickOn("Save", ", 'expect': {'kind': 'title', 'texts': ['Saved']}") + ',' + clickOn("Save"));
    EXPECT_TRUE(holds(linesOf(state), "but not with the recorded result"));
    EXPECT_EQ(received(), QStringList{"click Save"});
}

TEST_P(ReplayingAnywhere, ALateConsequenceIsWaitedFor) {
    add(Role::Button, "Save",
        [this] { clock.after(8s, [this] { window.window.title = browser.current.title = "Saved"; }); });
    const ReplayState state = replay(clickOn("Save", ", 'expect': {'kind': 'title', 'texts': ['Saved']}"));
    EXPECT_TRUE(state.steps[0].verified) << linesOf(state);
}

TEST_P(ReplayingAnywhere, ARewordedTargetIsHealed) {
    add(Role::Button, "Save now");
    const ReplayState state = replay(clickOn("Save"));
    ASSERT_EQ(state.steps[0].status, StepResult::Status::Healed) << linesOf(state);
    EXPECT_EQ(state.steps[0].repair->fingerprint.name, "Save now");
    EXPECT_EQ(received(), QStringList{"click Save now"});
}

TEST_P(ReplayingAnywhere, ACommitIsNotHealedToALabelThatMayMeanSomethingElse) {
    add(Role::Button, "Book weekly");
    const ReplayState state = replay(clickOn("Book"));
    ASSERT_TRUE(state.failure()) << linesOf(state);
    EXPECT_EQ(state.failure()->repair->fingerprint.name, "Book weekly");
    EXPECT_EQ(received(), QStringList());

    renameLast("Book it now");
    EXPECT_FALSE(replay(clickOn("Book")).failure());
    EXPECT_EQ(received(), QStringList{"click Book it now"});
}

TEST_P(ReplayingAnywhere, AnotherStepThatIsHealedToSuchALabelIsNotConfirmed) {
    add(Role::Button, "Show archived", [this] { window.window.title = browser.current.title = "List"; });
    const ReplayState state = replay(clickOn("Show", ", 'expect': {'kind': 'title', 'texts': ['List']}") +
                                     ", {'action': 'assert', WINDOW, 'text': 'archived'}");
    EXPECT_EQ(received(), QStringList{"click Show archived"});
    EXPECT_FALSE(state.isConfirmed());
    EXPECT_TRUE(holds(linesOf(state), "may mean something else"));
}

TEST_P(ReplayingAnywhere, ACommitMustBringEveryRecordedText) {
    QStringList answer{"Start again"};
    add(Role::Button, "Book", [&] {
        for (const QString& text : std::as_const(answer))
            add(Role::Text, text);
    });
    const QString book =
        clickOn("Book", ", 'expect': {'kind': 'shows', 'texts': ['Booked', 'Thank you', 'Start again']}");
    EXPECT_TRUE(holds(linesOf(replay(book)), "\"Start again\" appeared, without \"Booked\""));
    answer = {"Thank you", "Booked"};
    EXPECT_TRUE(replay(book).isConfirmed());
}

TEST_P(ReplayingAnywhere, ACommitsMessageOfSuccessDoesNotEndTheWatchForAnError) {
    format = 2;
    add(Role::Button, "Save", [this] {
        add(Role::Text, "Saved");
        clock.after(700ms, [this] { add(Role::Text, "The server refused it"); });
    });
    const ReplayState state =
        replay(clickOn("Save", ", 'commit': true, 'expect': {'kind': 'shows', 'texts': ['Saved']}"));
    ASSERT_TRUE(state.failure()) << linesOf(state);
    EXPECT_EQ(state.failure()->error->code, ErrorCode::Rejected);
}

TEST_P(ReplayingAnywhere, ALookalikeLosesToATargetThatAppearsAMomentLater) {
    add(Role::Button, "Save now");
    clock.after(900ms, [this] { renameLast("Save"); });
    const ReplayState state = replay(clickOn("Save"));
    EXPECT_EQ(state.steps[0].status, StepResult::Status::Exact) << linesOf(state);
    EXPECT_EQ(received(), QStringList{"click Save"});
}

TEST_P(ReplayingAnywhere, ABoxIsClickedOnlyIfItMustChange) {
    add(Role::CheckBox, "Gift");
    const QString step = "{'action': 'check', WINDOW, 'checked': true, 'target': {'role': 'CheckBox', 'name': "
                         "'Gift', 'locators': ['name']}}";
    const ReplayState state = replay(step + ',' + step);
    EXPECT_FALSE(state.failure()) << linesOf(state);
    EXPECT_EQ(received(), QStringList{"click Gift"});
}

TEST_P(ReplayingAnywhere, ADeniedStepIsNotAskedAboutAgain) {
    add(Role::Button, "Delete");
    answerWith(Answer::Deny);
    EXPECT_EQ(replay(clickOn("Delete")).failure()->error->code, ErrorCode::Denied);
    EXPECT_EQ(requests.size(), 1);
}

TEST_P(ReplayingAnywhere, AlwaysForThisRecordingCoversNeitherAHealedStepNorAnotherCaller) {
    add(Role::Button, "Delete");
    answerWith(Answer::ForRecording);
    replay(clickOn("Delete"));
    replay(clickOn("Delete"));
    EXPECT_EQ(requests.size(), 1);

    answerWith(Answer::Deny);
    EXPECT_TRUE(
        failsWith(isInPage ? call("cdp_click", {{"text", "Delete"}}) : click("Delete"), ErrorCode::Denied));
    renameLast("Delete now");
    EXPECT_TRUE(replay(clickOn("Delete")).failure());
    ASSERT_EQ(requests.size(), 3);
    EXPECT_EQ(requests.last().recording, "");
    EXPECT_EQ(received().size(), 2);
}

TEST_P(ReplayingAnywhere, AStopEndsTheWaitForATarget) {
    clock.after(1s, [this] { stopSource.request_stop(); });
    EXPECT_EQ(replay(clickOn("Save")).failure()->error->code, ErrorCode::Stopped);
    EXPECT_EQ(clock.elapsed(), 1s);
}

TEST_F(Replaying, ARewordedDestinationOfADragIsSavedAsARepair) {
    window.addButton("Card");
    window.addButton("Done items").id = "done";
    const Recording recording =
        recordingOf(R"({'action': 'drag', WINDOW, 'dropWindow': 1, 'points': ['5,5', '5,5'],
        'target': {'role': 'Button', 'name': 'Card', 'locators': ['name']},
        'dropTarget': {'role': 'Button', 'name': 'Done', 'id': 'done', 'locators': ['id', 'name']}})");
    require(guides.save("shop", recording), "saving");
    const ReplayState healed = replay(guides.recording("job", "shop")->recording);
    ASSERT_EQ(healed.steps[0].status, StepResult::Status::Healed) << linesOf(healed);

    EXPECT_EQ(replayer.acceptRepairs().valueOr(0), 1);
    const Recording repaired = guides.recording("job", "shop")->recording;
    EXPECT_EQ(repaired.steps[0].target->name, "Card");
    EXPECT_EQ(replay(repaired).steps[0].status, StepResult::Status::Exact);
    EXPECT_EQ(desktop.received, QStringList(2, "drag Card to Done items"));
}

class ReplayingInPage : public Replaying {
protected:
    ReplayingInPage() { isInPage = true; }
};

TEST_F(ReplayingInPage, AFieldInAFrameOfAnotherSiteGetsNoText) {
    browser.add(Role::Edit, "Name").frameUrl = "https://ads.example/";
    const ReplayState state = replay("{'action': 'fill', WINDOW, 'parameter': 'name', 'target': {'role': "
                                     "'Edit', 'name': 'Name', 'locators': ['name']}}");
    EXPECT_TRUE(holds(linesOf(state), "this one is on ads.example"));
    EXPECT_EQ(browser.received, QStringList());
}

TEST_F(ReplayingInPage, ARowThatIsRecycledJustBeforeTheClickIsNotPressed) {
    FakeElement& button = browser.add(Role::Button, "Open");
    button.around = "Bob";
    clock.after(10ms, [&] { button.around = "Zed"; });
    EXPECT_TRUE(replay("{'action': 'click', WINDOW, 'target': {'role': 'Button', 'name': 'Open', 'row': 'Bob', "
                       "'locators': ['name', 'row']}}")
                    .failure());
    EXPECT_EQ(browser.received, QStringList());
}

TEST_F(ReplayingInPage, TheOnlyRowIsPressedIfItIsTheRecordedOneOrHoldsAValueOfThisRun) {
    FakeElement& button = browser.add(Role::Button, "Open");
    button.around = button.rowTitle = "Zed";
    const QString step = "{'action': 'click', WINDOW, 'target': {'role': 'Button', 'name': 'Open', 'row': "
                         "'Bob', 'locators': ['name']}}";
    EXPECT_TRUE(holds(linesOf(replay(step)), "its row is \"Zed\""));
    EXPECT_EQ(browser.received, QStringList());
    EXPECT_FALSE(replay(step, {{"name", "Zed"}}).failure());
    EXPECT_EQ(browser.received, QStringList{"click Open Zed"});
}

TEST_F(ReplayingInPage, AnAlertIsClosedAndACoverIsWaitedOut) {
    FakeElement& button = browser.add(Role::Button, "Save");
    button.isCovered = true;
    clock.after(2s, [&] { button.isCovered = false; });
    browser.openDialog(PageDialog::Kind::Alert, "Welcome");
    EXPECT_FALSE(replay(clickOn("Save")).failure());
    EXPECT_EQ(browser.received, (QStringList{"answer yes", "click Save"}));
}

TEST_F(ReplayingInPage, OnlyTheRecordedQuestionIsAnswered) {
    const QString answer =
        "{'action': 'click', 'window': 3, 'target': {'role': 'Button', 'name': 'OK', 'locators': ['name']}}";
    browser.openDialog(PageDialog::Kind::Confirm, "Leave the queue?");
    EXPECT_TRUE(replay(answer).failure());
    browser.openDialog(PageDialog::Kind::Confirm, "Go on?");
    EXPECT_FALSE(replay(answer).failure());
    EXPECT_EQ(browser.received, QStringList{"answer yes"});
}

TEST_F(ReplayingInPage, APasswordIsNeverRead) {
    FakeElement& field = browser.add(Role::Edit, "Password", "#password");
    field.states |= State::Password;
    const ReplayState state =
        replay("{'action': 'read', WINDOW, 'parameter': 'p', 'target': {'selector': '#password'}}");
    EXPECT_EQ(state.failure()->error->code, ErrorCode::Blocked);
}

} // namespace

} // namespace clawd::test
