#include "FakeHost.h"

namespace clawd::test {
namespace {

enum class Where { Desktop, Page, Runtime };

// What must hold on every surface. Each has a control whose press needs approval.
class EverySurface : public FakeHost, public testing::WithParamInterface<Where> {
protected:
    EverySurface() {
        desktop.open("mail", "Inbox").addButton("Delete");
        browser.add(Role::Button, "Delete");
        callRuntime("read_screen");
    }

    ToolReply pressDelete() {
        if (GetParam() == Where::Runtime)
            return callRuntime("mouse_click", {{"x", 10}, {"y", 10}});
        return GetParam() == Where::Page ? call("cdp_click", {{"text", "Delete"}}) : click("Delete");
    }

    qsizetype presses() const { return desktop.received.size() + browser.received.size() + runtime.inputCount; }
};

std::string surfaceName(const testing::TestParamInfo<Where>& info) {
    return QStringList{"desktop", "page", "runtime"}.at(int(info.param)).toStdString();
}

INSTANTIATE_TEST_SUITE_P(Gate, EverySurface, testing::Values(Where::Desktop, Where::Page, Where::Runtime),
                         surfaceName);

class DrawnLabel : public FakeHost {};

TEST_F(DrawnLabel, AButtonWithoutANameIsJudgedByItHoweverItIsPressed) {
    FakeWindow& window = desktop.open("archive", "Archive");
    window.addLabel("3 records");
    window.add({.id = "b1", .drawnLabel = "Delete all records"});
    answerWith(Answer::Deny);
    const QJsonValue place =
        call("find_element", {{"automationId", "b1"}}).data->value("elements")[0]["bounds"];
    EXPECT_TRUE(failsWith(call("smart_click", {{"automationId", "b1"}}), ErrorCode::Denied));
    EXPECT_TRUE(failsWith(call("invoke_element", {{"automationId", "b1"}}), ErrorCode::Denied));
    EXPECT_TRUE(failsWith(call("mouse_click", {{"x", place["x"].toInt() + 5}, {"y", place["y"].toInt() + 5}}),
                          ErrorCode::Denied));
    EXPECT_EQ(desktop.received, QStringList());
}

TEST_P(EverySurface, AYesCoversOnePress) {
    answerWith(Answer::Once, [this] { EXPECT_EQ(presses(), requests.size() - 1); });
    EXPECT_FALSE(pressDelete().failure);
    EXPECT_FALSE(pressDelete().failure);
    EXPECT_EQ(presses(), 2);
    EXPECT_EQ(requests.size(), 2);
}

TEST_P(EverySurface, ANoSendsNothing) {
    answerWith(Answer::Deny);
    EXPECT_TRUE(failsWith(pressDelete(), ErrorCode::Denied));
    EXPECT_EQ(presses(), 0);
}

TEST_P(EverySurface, SilenceIsANo) {
    EXPECT_TRUE(holds(pressDelete().text, "Nobody approved in time"));
    EXPECT_EQ(presses(), 0);
    EXPECT_FALSE(approvals.pending());
}

TEST_P(EverySurface, ConsentIsCheckedAgainAfterTheYes) {
    answerWith(Answer::Once, [] { require(Permission::setConsent(false), "revoking"); });
    EXPECT_TRUE(failsWith(pressDelete(), ErrorCode::NoConsent));
    EXPECT_EQ(presses(), 0);
}

TEST_P(EverySurface, APauseBeforeTheYesWins) {
    answerWith(Answer::Once, [this] { require(permission.setPaused(true), "pausing"); });
    EXPECT_TRUE(failsWith(pressDelete(), ErrorCode::Stopped));
    EXPECT_EQ(presses(), 0);
}

TEST_P(EverySurface, AStopAtTheMomentOfTheYesWins) {
    answerWith(Answer::Once, [this] { stopSource.request_stop(); });
    EXPECT_TRUE(failsWith(pressDelete(), ErrorCode::Stopped));
    EXPECT_EQ(presses(), 0);
}

TEST_P(EverySurface, AYesForTheWindowLastsTenMinutes) {
    answerWith(Answer::ForWindow);
    pressDelete();
    clock.advance(9min);
    pressDelete();
    EXPECT_EQ(requests.size(), 1);
    clock.advance(2min);
    pressDelete();
    EXPECT_EQ(requests.size(), 2);
    EXPECT_EQ(presses(), 3);
}

TEST_P(EverySurface, AlwaysSavesARuleForThisPlaceOnly) {
    answerWith(Answer::Always);
    pressDelete();
    clock.advance(24h);
    pressDelete();
    EXPECT_EQ(requests.size(), 1);
    EXPECT_EQ(presses(), 2);
    const QList<Rule> rules = settings.load()->rules;
    ASSERT_EQ(rules.size(), 1);
    EXPECT_EQ(rules[0].app, QStringList({"mail", "shop.example", "runtime mail"}).at(int(GetParam())));
}

TEST_P(EverySurface, TheWaitForAPersonDoesNotCountTowardsTheDeadline) {
    // An agent's request waits for 300 s, which is longer than the call's own limit.
    caller.isAgent = true;
    answerWith(Answer::Once, {}, 290s);
    EXPECT_FALSE(pressDelete().failure);
    EXPECT_EQ(presses(), 1);
}

TEST_P(EverySurface, AnotherJobThatHoldsTheLeaseKeepsItOut) {
    const auto hold = gate.lease().acquire({{"other", "another caller"}, 1});
    answerWith(Answer::Once);
    EXPECT_TRUE(holds(pressDelete().text, "in use by another caller"));
    EXPECT_TRUE(requests.isEmpty());
}

using GateRaces = FakeHost;

TEST_F(GateRaces, ARowThatChangesWhileThePersonIsAskedIsNotPressed) {
    FakeControl& button = desktop.open("mail", "Inbox").add({.name = "Delete", .row = "Bob"});
    answerWith(Answer::Once, [&] { button.row = "Zed"; });
    EXPECT_TRUE(holds(click("Delete").text, "The target changed while approval was awaited"));

    FakeElement& element = browser.add(Role::Button, "Delete");
    element.around = "Bob";
    answerWith(Answer::Once, [&] { element.around = "Zed"; });
    EXPECT_TRUE(
        holds(call("cdp_click", {{"text", "Delete"}}).text, "The target changed while approval was awaited"));
    EXPECT_EQ(desktop.received + browser.received, QStringList());
}

TEST_F(GateRaces, ATargetThatMovesWhileThePersonIsAskedIsPressedWhereItIsNow) {
    FakeControl& button = desktop.open("mail", "Inbox").addButton("Delete");
    answerWith(Answer::Once, [&] { button.shift = 220; });
    click("Delete");
    EXPECT_EQ(desktop.received, QStringList{"click Delete"});
}

TEST_F(GateRaces, AKeyGoesToTheApprovedWindowThoughAnotherCameForward) {
    FakeWindow& mail = desktop.open("mail", "Inbox");
    bool isSent = false;
    mail.focus(mail.addButton("Send", [&] { isSent = true; }));
    answerWith(Answer::Once, [this] { desktop.open("chat", "Chat").addField("Message"); });
    call("key_press", {{"key", "Enter"}});
    EXPECT_TRUE(isSent);
}

TEST_F(GateRaces, AButtonThatIsRenamedAtAnyMomentIsNeverPressedUnasked) {
    FakeWindow& window = desktop.open("mail", "Inbox");

    for (int read = 1; read <= 8; ++read) {
        window.controls.clear();
        FakeControl& button = window.addButton("Keep");
        int reads = 0;
        desktop.onRead = [&] {
            if (++reads == read)
                button.name = "Delete";
        };
        call("smart_click", {{"target", "Keep"}, {"timeout", 0}});
        desktop.onRead = nullptr;
    }
    const qsizetype pressed = desktop.received.count("click Keep");
    EXPECT_EQ(pressed, desktop.received.size());
    EXPECT_GT(pressed, 0);
    EXPECT_LT(pressed, 8);
}

TEST_F(GateRaces, AControlThatKeepsMovingIsNotClicked) {
    FakeControl& button = desktop.open("mail", "Inbox").addButton("Keep");
    desktop.onRead = [&] { button.shift = (button.shift + 7) % 200; };
    EXPECT_TRUE(holds(click("Keep").text, "keeps moving"));
    EXPECT_EQ(desktop.received, QStringList());
}

TEST_F(GateRaces, TextIsJudgedAgainAfterEachKeyThatMovesTheFocus) {
    FakeWindow& window = desktop.open("mail", "Inbox");
    window.focus(window.addField("To"));
    window.addButton("Send");
    answerWith(Answer::Deny);
    const ToolReply reply = call("type_text", {{"text", "ann\t "}});
    EXPECT_TRUE(failsWith(reply, ErrorCode::Denied));
    EXPECT_TRUE(holds(reply.text, "The first 4 characters had been typed."));
    EXPECT_EQ(desktop.received, (QStringList{"type ann", "key Tab"}));
}

TEST_F(GateRaces, KeysDoNotFollowTheFocusToAnotherApplication) {
    const WindowId chat = desktop.open("chat", "Chat").window.id;
    desktop.open("mail", "Inbox").addField("To");
    call("smart_type", {{"target", "To"}, {"text", "ann"}});
    desktop.raise(chat);
    EXPECT_TRUE(failsWith(call("type_text", {{"text", "secret"}}), ErrorCode::FocusLost));
    EXPECT_EQ(desktop.received, QStringList{"type ann"});
}

TEST_F(GateRaces, AScriptIsNotRunOnThePageThatReplacedTheApprovedOne) {
    answerWith(Answer::Once, [this] { browser.current.url = "https://bank.example/"; });
    EXPECT_TRUE(failsWith(call("cdp_evaluate", {{"javascript", "pay()"}}), ErrorCode::NotFound));
    EXPECT_EQ(browser.received, QStringList());
}

TEST_F(GateRaces, AnApprovedAnswerIsNotGivenToTheNextQuestion) {
    browser.openDialog(PageDialog::Kind::Confirm, "Delete the draft?");
    answerWith(Answer::Once, [this] { browser.openDialog(PageDialog::Kind::Confirm, "Delete the account?"); });
    EXPECT_TRUE(failsWith(call("cdp_click", {{"text", "OK"}}), ErrorCode::NotFound));
    EXPECT_EQ(browser.received, QStringList());
}

class FollowUp : public FakeHost {
protected:
    FollowUp() {
        FakeWindow& window = desktop.open("files", "Files");
        window.addField("Name").value = "scan1.txt";
        window.addButton("Delete", [this, &window] {
            FakeWindow& dialog = desktop.openDialog(window, "Confirm");
            question = &dialog.addLabel("Delete this file?");
            dialog.addButton("Yes");
            dialog.addButton("Details");
        });
        answerWith(Answer::Once);
        click("Delete");
    }

    FakeControl* question = nullptr;
};

TEST_F(FollowUp, TheApplicationsOwnQuestionIsNotAskedAgain) {
    click("Yes");
    EXPECT_EQ(desktop.received, (QStringList{"click Delete", "click Yes"}));
    EXPECT_EQ(requests.size(), 1);
}

TEST_F(FollowUp, ItMayNameWhatTheRequestDid) {
    question->name = "Delete “/home/scan1.txt”, which is 1 file?";
    click("Yes");
    EXPECT_EQ(requests.size(), 1);
}

TEST_F(FollowUp, ItIsAskedIfItNamesAnotherFile) {
    question->name = "Delete “scan2.txt”?";
    click("Yes");
    EXPECT_EQ(requests.size(), 2);
}

TEST_F(FollowUp, ItIsAskedIfItIsAboutMore) {
    question->name = "Delete all 512 files?";
    click("Yes");
    EXPECT_EQ(requests.size(), 2);
}

TEST_F(FollowUp, ItIsAskedAfterAMinute) {
    clock.advance(61s);
    click("Yes");
    EXPECT_EQ(requests.size(), 2);
}

TEST_F(FollowUp, ItIsAskedOfAnotherCaller) {
    caller.id = "other";
    click("Yes");
    EXPECT_EQ(requests.size(), 2);
}

TEST_F(FollowUp, ItIsAskedAfterAnotherClick) {
    click("Details");
    click("Yes");
    EXPECT_EQ(requests.size(), 2);
}

TEST_F(FollowUp, ItDoesNotCoverAPagesQuestion) {
    browser.openDialog(PageDialog::Kind::Confirm, "Delete this file?");
    call("cdp_click", {{"text", "OK"}});
    EXPECT_EQ(requests.size(), 2);
}

using GateResults = FakeHost;

TEST_F(GateResults, ABlockedChordReachesNoSurfaceAndNoPerson) {
    desktop.open("mail", "Inbox").addField("To");
    callRuntime("read_screen");
    EXPECT_TRUE(failsWith(call("key_press", {{"key", "alt+F4"}}), ErrorCode::Blocked));
    EXPECT_TRUE(failsWith(callRuntime("key_press", {{"key", "alt+F4"}}), ErrorCode::Blocked));
    EXPECT_EQ(desktop.received.size() + runtime.inputCount + requests.size(), 0);
}

TEST_F(GateResults, SayWhetherInputWasSent) {
    browser.add(Role::Button, "Keep");
    browser.add(Role::Button, "Delete");
    answerWith(Answer::Deny);
    const auto press = [this](const QString& name) {
        return services.perform(PageClick{{{PageQuery::By::Name, name}}}, newContext());
    };
    EXPECT_TRUE(press("Keep").inputSent);
    EXPECT_TRUE(press("Absent").mayRetry());
    const EffectResult denied = press("Delete");
    EXPECT_FALSE(denied.inputSent);
    EXPECT_FALSE(denied.mayRetry());
}

TEST_F(GateResults, AScriptThatOnlyReadsRunsDuringAPauseButNotBesideAPassword) {
    require(permission.setPaused(true), "pausing");
    EXPECT_EQ(call("cdp_evaluate", {{"javascript", "document.title"}}).text, "Shop");
    require(permission.setPaused(false), "resuming");

    browser.add(Role::Edit, "Password").states |= State::Password;
    answerWith(Answer::Once);
    EXPECT_EQ(call("cdp_evaluate", {{"javascript", "document.title"}}).text, "Shop");
    EXPECT_EQ(requests.size(), 1);
}

} // namespace

} // namespace clawd::test
