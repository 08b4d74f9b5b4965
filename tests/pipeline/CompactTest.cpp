#include "FakeHost.h"

#include <QRegularExpression>

namespace clawd::test {
namespace {

class Compact : public FakeHost {
protected:
    Compact() { caller.wantsCompact = true; }

    FakeWindow& window = desktop.open("mail", "Inbox");
};

TEST_F(Compact, AReadLeavesOutPrefixesAndBoundsUnlessAsked) {
    window.addButton("Reply");
    const QString read = call("read_screen").text;
    EXPECT_TRUE(read.contains(QRegularExpression(R"(Button "Reply" e\d+$)"))) << read;
    EXPECT_TRUE(holds(call("read_screen", {{"bounds", true}}).text, " @"));
    EXPECT_TRUE(holds(call("read_screen", {{"format", "full"}}).text, "[ControlType.Button] \"Reply\" id:"));
}

TEST_F(Compact, EachCallerIsToldWhatChangedSinceItsOwnLastRead) {
    window.addButton("Reply");
    call("read_screen");
    window.addLabel("Saved");
    const Caller first = std::exchange(caller, {"other", "another", false, true});
    EXPECT_TRUE(holds(call("read_screen", {{"changed", true}}).text, "Reply"));
    caller = first;
    const QString changed = call("read_screen", {{"changed", true}}).text;
    EXPECT_TRUE(holds(changed, "+ Text \"Saved\""));
    EXPECT_FALSE(holds(changed, "Reply"));
    EXPECT_FALSE(holds(call("read_screen", {{"changed", true}}).text, "Saved"));
}

TEST_F(Compact, AChangeListGivesIdsThatWork) {
    window.addButton("More", [this] { window.addButton("Flag"); });
    const QString reply = click("More").fullText();
    const QString id = QRegularExpression(R"("Flag" (e\d+))").match(reply).captured(1);
    call("smart_click", {{"automationId", id}});
    EXPECT_EQ(desktop.received, QStringList({"click More", "click Flag"})) << reply;
}

TEST_F(Compact, AdviceIsGivenOnce) {
    window.addButton("Open");
    window.addButton("Open");
    EXPECT_TRUE(holds(click("Open").text, "automationId"));
    EXPECT_FALSE(holds(click("Open").text, "automationId"));
}

TEST_F(Compact, WhatADialogCoversFailsWithoutWaitingAndQuotesIt) {
    window.addButton("Reply");
    FakeWindow& dialog = desktop.openDialog(window, "Offline");
    dialog.addLabel("The server is away.");
    dialog.addButton("OK");
    const auto started = Clock::now();
    const ToolReply reply = click("Reply");
    EXPECT_TRUE(failsWith(reply, ErrorCode::Covered));
    EXPECT_TRUE(holds(reply.text, "The server is away."));
    EXPECT_LT(millisSince(started), 1000) << "By the fake clock";
}

} // namespace
} // namespace clawd::test
