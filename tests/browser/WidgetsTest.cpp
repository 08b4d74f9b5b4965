#include "BrowserStage.h"

#include <QRegularExpression>

// The snapshot, and input beyond a plain click.
namespace clawd::test {
namespace {

class Widgets : public InBrowser {
protected:
    void SetUp() override {
        InBrowser::SetUp();
        open("widgets.html");
    }

    static QString snapshot(const QJsonObject& arguments = {}) {
        return call("cdp_snapshot", arguments).text();
    }
    static QString idOf(const QString& name) {
        return QRegularExpression(name + "[^\n]*? (e\\d+)").match(snapshot()).captured(1);
    }
};

TEST_F(Widgets, ASnapshotHasTextAndControlsInOrderAndItsIdsWorkInOtherTools) {
    const QString page = snapshot();
    EXPECT_TRUE(page.contains(QRegularExpression(
        R"((?s)Stock.*Read the.*terms" e\d+.*value="Paris".*Bolts.*Nuts.*pencil.*Only a script listens" e\d+)")))
        << page;
    EXPECT_FALSE(holds(page, "Hidden"));

    const QString city = idOf("Edit \"City");
    snapshot();
    EXPECT_TRUE(call("smart_type", {{"automationId", city}, {"text", "Rome"}}).confirmed());
    const QString changed = snapshot({{"changed", true}});
    EXPECT_TRUE(holds(changed, "+ Edit \"City\" " + city + " value=\"Rome\""));
    EXPECT_FALSE(holds(changed, "Bolts"));
    EXPECT_EQ(call("invoke_element", {{"automationId", city}, {"action", "get-value"}})["data"]["value"],
              "Rome");
    EXPECT_TRUE(call("smart_click", {{"automationId", idOf("Only a script")}}).ok());
    EXPECT_TRUE(reports("pressed", "0 1 false"));
    EXPECT_FALSE(holds(snapshot({{"selector", "table"}}), "City"));
    EXPECT_TRUE(call("cdp_screenshot")["image"]["data"].toString().startsWith("/9j/"));
}

TEST_F(Widgets, ARowTellsTwinsApartAndAnIconOfDeletingAsks) {
    EXPECT_TRUE(click("Edit").refused("ambiguous"));
    EXPECT_TRUE(call("cdp_click", {{"text", "Edit"}, {"row", "Nuts"}}).ok());
    EXPECT_TRUE(reports("edited", "Nuts"));
    EXPECT_TRUE(answered(false, "cdp_click", {{"selector", ":has(> .fa-trash)"}}).refused("denied"));
    EXPECT_EQ(reported("binned"), QStringList());
}

TEST_F(Widgets, HoveringButtonsModifiersAndKeysArrive) {
    EXPECT_TRUE(call("cdp_click", {{"selector", "nav b"}, {"gesture", "hover"}}).confirmed());
    EXPECT_TRUE(click("Screws").ok());
    EXPECT_TRUE(reports("went", "screws"));
    EXPECT_TRUE(call("cdp_click", {{"selector", "#scripted"}, {"gesture", "triple"}, {"hold", "shift"}}).ok());
    EXPECT_TRUE(reports("pressed", "0 3 true"));
    EXPECT_TRUE(
        call("cdp_press_key", {{"selector", "[value=Paris]"}, {"key", "ArrowLeft"}, {"count", 3}}).ok());
    EXPECT_TRUE(eventually([&] { return reported("key").count("ArrowLeft") == 3; }));
}

TEST_F(Widgets, AnInsertedTextArrivesWithoutItsKeys) {
    EXPECT_TRUE(call("cdp_type", {{"label", "City"}, {"text", "Lyon"}, {"insert", true}}).confirmed());
    EXPECT_TRUE(call("cdp_press_key", {{"key", "s"}}).ok());
    EXPECT_TRUE(reports("key", "s"));
    EXPECT_EQ(reported("key"), QStringList({"ctrl+a", "s"}));
    EXPECT_TRUE(holds(call("cdp_snapshot").text(), "Lyons"));
}

TEST_F(Widgets, BothKindsOfDragArrive) {
    EXPECT_TRUE(call("cdp_drag", {{"selector", "#card"}, {"toSelector", "#column"}}).confirmed());
    EXPECT_TRUE(reports("dropped", "card"));
    EXPECT_TRUE(call("cdp_drag", {{"selector", "#knob"}, {"dx", 70}}).confirmed());
    EXPECT_TRUE(reports("turned", "70"));
}

TEST_F(Widgets, SeveralChoicesWordsAndAListOfItsOwn) {
    EXPECT_TRUE(
        call("cdp_select_option", {{"selector", "#sizes"}, {"values", QJsonArray{"M", "L"}}}).confirmed());
    EXPECT_TRUE(reports("sizes", "M,L"));

    EXPECT_TRUE(call("select_text", {{"automationId", idOf("Letter")}, {"text", "red fox"}}).confirmed());
    EXPECT_TRUE(call("cdp_press_key", {{"key", "x"}}).ok());
    EXPECT_EQ(call("cdp_read_text", {{"selector", "#editor"}}).text(), "One x, one red hen");

    EXPECT_TRUE(
        call("cdp_scroll", {{"selector", "#long"}, {"direction", "down"}, {"amount", 100}}).confirmed());
    EXPECT_EQ(evaluate("document.getElementById('long').scrollTop").text(), "100");
}

TEST_F(Widgets, EachKindOfWorkerRuns) {
    open("reacting.html");
    for (const char* kind : {"worker", "inner", "shared", "service"})
        EXPECT_TRUE(reports(kind, "runs"));
}

TEST_F(Widgets, AReplyTellsWhatCameOfThePress) {
    open("reacting.html");
    EXPECT_TRUE(holds(snapshot(), "Edit \"Nickname\""));
    const Reply editing = click("Berlin");
    EXPECT_TRUE(editing.ok());
    EXPECT_TRUE(holds(editing.text(), "focus: Edit \"Office\""));
    EXPECT_TRUE(call("cdp_type", {{"label", "Office"}, {"text", "Oslo\n"}}).ok());
    EXPECT_TRUE(reports("office", "Oslo"));

    Request saving = stage->desktop.begin("cdp_click", {{"text", "Keep"}});
    stage->release();
    const Reply refused = saving.reply();
    EXPECT_EQ(refused["outcome"], "unverified");
    EXPECT_TRUE(holds(refused.text(), "not saved"));
}

TEST_F(Widgets, PartsOfHomeMadeListsAreReachedAndAnOldFailureIsNotRepeated) {
    open("reacting.html");
    EXPECT_TRUE(clickAt(idOf("Clickable \"×")).ok());
    EXPECT_TRUE(reports("dropped", "Dock"));
    EXPECT_TRUE(click("Wales").ok());
    EXPECT_TRUE(reports("region", "Wales"));
    EXPECT_TRUE(holds(click("Fail").text(), "HTTP status 500"));
    EXPECT_TRUE(type("Nickname", "Zed").confirmed());
    EXPECT_TRUE(open("widgets.html").confirmed());
}

TEST_F(Widgets, WhatADialogCoversIsRefusedInItsWords) {
    ASSERT_TRUE(click("Ask").confirmed());
    const Reply covered = clickAt("#scripted");
    EXPECT_TRUE(covered.refused("covered"));
    EXPECT_TRUE(holds(covered.text(), "Keep the draft?"));
    EXPECT_EQ(reported("pressed"), QStringList());
}

} // namespace
} // namespace clawd::test
