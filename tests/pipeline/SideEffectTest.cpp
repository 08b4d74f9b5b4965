#include "FakeReplay.h"
#include "recorder/identity/NameSimilarity.h"

// A window that closes, or any change at all, does not by itself show that a command worked.
namespace clawd::test {
namespace {

class SideEffect : public Replaying {
protected:
    // Add opens a dialog, whose OK closes it and then does `onOk`.
    ReplayState addThroughDialog(const QString& also) {
        window.controls.clear();
        window.addButton("Add", [this] { openDialog(); }).id = "main";
        Recording recording =
            recordingOf(clickOn("Add", ", 'expect': {'kind': 'opens', 'texts': ['New']}") + ',' + fillOfName +
                        ',' + clickOn("OK", QString(", 'expect': {'kind': 'closes', 'also': {%1}}").arg(also)));
        recording.windows << RecordedWindow{.process = "shop", .title = "New", .dialog = true};
        recording.steps[1].window = recording.steps[2].window = int(recording.windows.size());
        return replay(recording, {{"name", "Grace"}});
    }

    void openDialog() {
        FakeWindow& dialog = desktop.openDialog(window, "New");
        dialog.addField("Name");
        dialog
            .addButton("OK",
                       [this, &dialog] {
                           desktop.close(dialog);
                           onOk();
                       })
            .id = "main";
    }

    const QString fillOfName = "{'action': 'fill', WINDOW, 'parameter': 'name', 'target': {'role': 'Edit', "
                               "'name': 'Name', 'locators': ['name']}}";
    std::function<void()> onOk = [] {};
};

TEST_F(SideEffect, ARowThatWasAddedThenMustBeAddedNow) {
    EXPECT_TRUE(holds(linesOf(addThroughDialog("'listed': ['{name}']")), "\"Grace\" did not appear in a list"));
    onOk = [this] { window.add({Role::ListItem, "Gra"}); };
    EXPECT_FALSE(addThroughDialog("'listed': ['{name}']").isConfirmed());
    onOk = [this] { clock.after(700ms, [this] { window.add({Role::ListItem, "Grace"}); }); };
    const ReplayState state = addThroughDialog("'listed': ['{name}']");
    EXPECT_TRUE(state.isConfirmed()) << linesOf(state);
}

TEST_F(SideEffect, ARowThatIsTakenBackIsNoSuccess) {
    onOk = [this] {
        window.add({Role::ListItem, "Grace"});
        clock.after(600ms, [this] { window.controls.pop_back(); });
    };
    EXPECT_TRUE(holds(linesOf(addThroughDialog("'listed': ['{name}']")), "went away again"));
}

TEST_F(SideEffect, TheOwnerOfADialogMustSayWhatItSaidThen) {
    onOk = [this] { window.addLabel("Waiting for a manager"); };
    EXPECT_FALSE(addThroughDialog("'appeared': ['Added {name}']").isConfirmed());
    EXPECT_FALSE(addThroughDialog("'quiet': true").isConfirmed());
    onOk = [this] { window.addLabel("Added Grace"); };
    EXPECT_TRUE(addThroughDialog("'appeared': ['Added {name}']").isConfirmed());
    EXPECT_FALSE(addThroughDialog("'appeared': ['Added {name}', 'Synchronized']").isConfirmed());
}

TEST_F(SideEffect, ANumberInARowIsNoPartOfAnother) {
    for (const auto& [row, holdsIt] : {std::pair("Rent 900", true),
                                       {"Rent 900.00", true},
                                       {"Rent -900", false},
                                       {"Rent 900.75", false},
                                       {"Rent 0.900", false}}) {
        const ShownContent now{.items = {row}};
        EXPECT_EQ(checkSideEffects({.listed = {"{sum}"}}, {}, now, {{"sum", "900"}}).holds, holdsIt) << row;
    }
}

TEST_F(SideEffect, AnErrorOnAControlOrInARowIsNoSuccess) {
    for (const Role role : {Role::Button, Role::Hyperlink, Role::ProgressBar, Role::ListItem}) {
        onOk = [this, role] { window.add({role, "Error: could not save"}); };
        const ReplayState state = addThroughDialog("");
        EXPECT_FALSE(state.isConfirmed()) << roleName(role);
        EXPECT_TRUE(holds(linesOf(state), "could not save"));
    }
}

TEST_F(SideEffect, AStatusBarThatWasSilentThenMustBeSoNow) {
    onOk = [this] { window.add({Role::StatusBar, "Offline, working from cache"}); };
    EXPECT_TRUE(addThroughDialog("").isConfirmed());
    EXPECT_TRUE(holds(linesOf(addThroughDialog("'keepsStatus': true")), "Offline"));
}

TEST_F(SideEffect, ABoxThatSpringsBackIsNotConfirmed) {
    FakeControl& box = window.add({Role::CheckBox, "Backup"});
    bool springsBack = true;
    box.onPress = [&] {
        box.states |= State::Checked;
        clock.after(600ms, [&] { box.states.setFlag(State::Checked, !springsBack); });
    };
    const QString check = "{'action': 'check', WINDOW, 'checked': true, 'target': {'role': 'CheckBox', "
                          "'name': 'Backup', 'locators': ['name']}}";
    EXPECT_TRUE(holds(linesOf(replay(check)), "did not stay"));
    springsBack = false;
    EXPECT_TRUE(replay(check).isConfirmed());
}

TEST_F(SideEffect, AMixedBoxIsClickedUntilItIsAsWanted) {
    FakeControl& box = window.add({Role::CheckBox, "Public", {}, {}, State::Mixed});
    box.onPress = [&] {
        box.states.setFlag(State::Checked, box.states.testFlag(State::Mixed));
        box.states.setFlag(State::Mixed, false);
    };
    EXPECT_FALSE(
        call("invoke_element", {{"name", "Public"}, {"action", "set-value"}, {"value", "false"}}).failure);
    EXPECT_FALSE(box.states & (State::Checked | State::Mixed));
}

TEST_F(SideEffect, AnEmptyBoxWithThreeStatesIsClickedUntilItIsTicked) {
    FakeControl& box = window.add({Role::CheckBox, "Public"});
    box.onPress = [&] {
        box.states = box.states.testFlag(State::Mixed) ? States(State::Checked) : State::Mixed;
    };
    const QJsonObject ticking{{"name", "Public"}, {"action", "set-value"}, {"value", "true"}};
    EXPECT_TRUE(endsAs(call("invoke_element", ticking), "confirmed"));
    EXPECT_TRUE(box.states.testFlag(State::Checked));
}

TEST_F(SideEffect, ABoxThatRefusesItsTickIsNotConfirmedByALabel) {
    window.add({Role::CheckBox, "Insured", [this] { window.addLabel("Premium plan only"); }});
    const QJsonObject ticking{{"name", "Insured"}, {"action", "set-value"}, {"value", "true"}};
    EXPECT_TRUE(endsAs(call("invoke_element", ticking), "unverified"));
    EXPECT_EQ(desktop.received, QStringList{"click Insured"});
}

TEST(Rewording, AnotherUnitIsNone) {
    EXPECT_FALSE(isRewording("Dose (mg)", "Dose (g)", true));
    EXPECT_FALSE(isRewording("Weight (kg):", "Weight (lb):", true));
    EXPECT_TRUE(isRewording("Line (1 - 5):", "Line (1 - 9):", true));
}

TEST(Rewording, OnlyFillersAndTheWindowsSubjectAreSureToAddNoMeaning) {
    EXPECT_TRUE(surelyMeansTheSame("Save draft", "Save this draft", ""));
    EXPECT_TRUE(surelyMeansTheSame("Save", "Save order", "Orders"));
    EXPECT_TRUE(surelyMeansTheSame("Favourites", "Favorites", ""));
    EXPECT_FALSE(surelyMeansTheSame("Save draft", "Save", "Orders"));
    EXPECT_FALSE(surelyMeansTheSame("Price", "Net price", "Orders"));
    EXPECT_FALSE(surelyMeansTheSame("Boka", "Boka veckovis", "Bokning"));
}

TEST_F(SideEffect, TwoFieldsWithoutNamesAreNotTakenForOne) {
    FakeControl& editor = window.addField("");
    const QString fill = "{'action': 'fill', WINDOW, 'parameter': 'name', 'target': {'role': 'Edit', "
                         "'place': '%1,0,100,20', 'locators': ['role']}}";
    const ReplayState state = replay(fill.arg(0) + ',' + fill.arg(120));
    EXPECT_TRUE(holds(linesOf(state), "The step's field is missing"));
    EXPECT_EQ(desktop.received.filter("type").size(), 1) << editor.value.value_or("");
}

TEST_F(SideEffect, TypingInAGridDoesNotEndTheWatchOnAFormsFields) {
    FakeControl& name = window.addField("Name");
    window.add({Role::DataItem, "Nuts", [&] { name.value = ""; }, ""});
    window.addButton("Save").id = "main";
    const ReplayState state = replay(
        fillOfName +
        ", {'action': 'click', WINDOW, 'target': {'role': 'DataItem', 'name': 'Nuts', 'locators': ['name']}},"
        "{'action': 'type', WINDOW, 'parameter': 'name'}," +
        clickOn("Save"));
    EXPECT_TRUE(holds(linesOf(state), "no longer holds"));
    EXPECT_FALSE(desktop.received.contains("click Save"));
}

TEST_F(SideEffect, ADialogThatSharesOnlyItsTitleWithAHandlersIsASurprise) {
    window
        .addButton(
            "Save",
            [this] {
                window.addLabel("Stored");
                desktop.openDialog(window, "Notice").addLabel("The period is closed. This claim was left out.");
            })
        .id = "main";
    Recording recording = recordingOf(clickOn("Save", ", 'expect': {'kind': 'shows', 'texts': ['Stored']}"));
    recording.windows << RecordedWindow{.process = "shop", .title = "Notice", .dialog = true};
    const Step dismissal{.action = action::Click(),
                         .window = int(recording.windows.size()),
                         .target = Fingerprint{Role::Button, "OK"}};
    recording.handlers << Handler{Condition::visible(Template::literal("Tip of the day")), {dismissal}};
    recording.numberSteps();
    const ReplayState state = replay(recording);
    ASSERT_TRUE(state.failure()) << linesOf(state);
    EXPECT_TRUE(holds(linesOf(state), "The period is closed."));
}

TEST_F(SideEffect, AnErrorInAnOrdinaryWindowOfTheApplicationCounts) {
    window
        .addButton("Save",
                   [this] {
                       window.addLabel("Stored");
                       desktop.open("shop", "Queue").addLabel("Error: the claim could not be written");
                   })
        .id = "main";
    const ReplayState state = replay(clickOn("Save", ", 'expect': {'kind': 'shows', 'texts': ['Stored']}"));
    ASSERT_TRUE(state.failure()) << linesOf(state);
    EXPECT_TRUE(holds(linesOf(state), "could not be written"));
}

TEST_F(SideEffect, AHalfTickedBoxIsNotTicked) {
    FakeControl& box = window.add({Role::CheckBox, "Public", {}, {}, State::Mixed | State::Checked});
    box.onPress = [&] { box.states = State::Checked; };
    EXPECT_TRUE(replay("{'action': 'check', WINDOW, 'checked': true, 'target': {'role': 'CheckBox', "
                       "'name': 'Public', 'locators': ['name']}}")
                    .isConfirmed());
    EXPECT_FALSE(box.states.testFlag(State::Mixed));
}

TEST_F(SideEffect, ACrashIsNoDialogClosing) {
    onOk = [this] { clock.after(300ms, [this] { desktop.close(window); }); };
    EXPECT_TRUE(holds(linesOf(addThroughDialog("")), "the application closed"));
}

TEST_F(SideEffect, AnApplicationMayEndAsItDidThen) {
    onOk = [this] { desktop.close(window); };
    EXPECT_TRUE(addThroughDialog("'endsApplication': true").isConfirmed());
}

TEST_F(SideEffect, NoChangeConfirmsAButtonThatNothingFollowedWhenRecorded) {
    FakeControl& field = window.addField("Name");
    window.addButton("Save", [&] { field.value = ""; }).id = "main";
    for (const char* expectation : {"", ", 'expect': {'kind': 'still'}"}) {
        const ReplayState state = replay(fillOfName + ',' + clickOn("Save", expectation));
        EXPECT_FALSE(state.failure());
        EXPECT_FALSE(state.isConfirmed()) << expectation;
    }
    EXPECT_TRUE(replay(fillOfName + ',' + clickOn("Save", ", 'expect': {'also': {'changesField': true}}"))
                    .isConfirmed());
}

TEST_F(SideEffect, AValueThatStayedThenMustStayNow) {
    FakeControl& field = window.addField("Name");
    FakeControl& status = window.addLabel("");
    int presses = 0;
    window
        .addButton("Check",
                   [&] {
                       field.value->remove('.');
                       status.name = QString("Checked %1").arg(++presses);
                   })
        .id = "main";
    const QString check =
        clickOn("Check", ", 'expect': {'kind': 'shows', 'texts': ['Checked 7'], 'also': {'kept': ['{name}']}}");
    EXPECT_TRUE(replay(fillOfName + ',' + check, {{"name", "12"}}).isConfirmed());
    EXPECT_TRUE(holds(linesOf(replay(fillOfName + ',' + check, {{"name", "12.5"}})),
                      "it changed the field that held \"12.5\""));
    presses = 10;
    const ReplayState twice = replay(fillOfName + ',' + check + ',' + check, {{"name", "12.5"}});
    EXPECT_TRUE(holds(linesOf(twice), "holds \"125\", not \"12.5\""));
    EXPECT_EQ(presses, 11);
}

using ChosenItems = Replaying;

TEST_F(ChosenItems, AnotherItemIsKnownToHaveOpenedByItsName) {
    format = 2;
    FakeControl& heading = window.addLabel("Today");
    window.add({Role::ListItem, "Garden"});
    window.add({Role::ListItem, "Kitchen", [&] { heading.name = "Kitchen"; }});
    window.add({Role::ListItem, "Attic", [&] { heading.name = "Nothing here"; }});
    const QString step = "{'action': 'click', WINDOW, 'find': '{name}', 'target': {'role': 'ListItem', 'name': "
                         "'Garden', 'locators': ['name']}, 'expect': {'kind': 'shows', 'texts': ['Mulch']}}";
    const ReplayState opened = replay(step, {{"name", "Kitchen"}});
    EXPECT_TRUE(opened.isConfirmed()) << linesOf(opened);
    EXPECT_TRUE(holds(linesOf(replay(step, {{"name", "Attic"}})), "not with the recorded result"));
}

} // namespace
} // namespace clawd::test
