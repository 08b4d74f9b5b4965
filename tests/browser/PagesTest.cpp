#include "BrowserStage.h"

#include <QRegularExpression>

// Reading, finding, clicking and typing.
namespace clawd::test {
namespace {

class Pages : public InBrowser {};

QString idBeside(const QString& text, const QString& words) {
    return QRegularExpression("id:(e\\d+) in \"" + words).match(text).captured(1);
}

TEST_F(Pages, ReadAWebpageAsTheSpecificationWritesIt) {
    const QString url = stage->url("article.html");
    EXPECT_TRUE(call("navigate_browser", {{"url", url}}).confirmed());
    EXPECT_TRUE(call("wait", {{"seconds", 3}}).ok());
    EXPECT_EQ(call("cdp_connect").text(), "Connected to: \"Tides\" at " + url);
    EXPECT_EQ(text(), "On tides\nThe moon pulls the sea. 🌊\nBefore slotted words after\nLast paragraph");
    // Accessibility is on.
    EXPECT_TRUE(call("wait_for", {{"target", "On tides"}}).ok());
}

TEST_F(Pages, FillAWebFormAsTheSpecificationWritesIt) {
    open("form.html");
    EXPECT_TRUE(call("cdp_connect").ok());
    EXPECT_TRUE(type("Email", "x@x.com").text().startsWith("Typed \"x@x.com\" into label=\"Email\"\n"));
    EXPECT_TRUE(type("Password", "hunter two").confirmed());
    const Reply submitted = click("Submit");
    EXPECT_TRUE(holds(submitted.text(), "Clicked: \"Submit\" (method: mouse)\nnavigated: \"Thanks\" at "));
    EXPECT_TRUE(reports("email", "x@x.com"));
    EXPECT_TRUE(reports("word", "hunter two"));
    EXPECT_EQ(text(), "Received");
}

TEST_F(Pages, TextComesInPartsAndBySelector) {
    open("article.html");
    const auto read = [](const QJsonObject& arguments) { return call("cdp_read_text", arguments); };
    const Reply start = read({{"selector", "#lead"}, {"maxLength", 25}});
    EXPECT_EQ(start["data"]["text"], "The moon pulls the sea. ");
    EXPECT_EQ(read({{"selector", "#lead"}, {"cursor", start["data"]["next"]}}).text(), "🌊");
    EXPECT_EQ(read({{"selector", "tide-card p"}}).text(), "Before slotted words after");
    EXPECT_EQ(read({{"selector", "#none"}}).text(), "[element not found: #none]");
    EXPECT_TRUE(read({{"selector", "'); alert(1); ('"}}).refused("invalid_argument"));
}

TEST_F(Pages, EveryKindOfFieldGetsExactlyItsText) {
    open("form.html");
    QString ascii;
    for (char character = ' '; character <= '~'; ++character)
        ascii += character;
    const QString notes = "łódź 日本 🙂\n\tx" + QString(5000, 'y');
    EXPECT_TRUE(type("Your city", ascii + "ß🙂").confirmed());
    EXPECT_TRUE(type("Phone", "123").confirmed());
    EXPECT_TRUE(type("Born", "1815-12-10").confirmed());
    EXPECT_TRUE(type("Notes", notes).confirmed());
    EXPECT_TRUE(call("cdp_type", {{"selector", "#email"}, {"text", ""}}).confirmed());
    EXPECT_TRUE(choose("#country", "Japan").confirmed());
    EXPECT_TRUE(holds(click("I agree").text(), "CheckBox \"I agree\": checked"));

    EXPECT_TRUE(holds(type("Code", "12345").text(), "value: \"123\"\noutcome: unverified"));
    EXPECT_TRUE(type("Born", "tomorrow").refused("invalid_argument"));
    EXPECT_TRUE(type("Phone", "1\n2").refused("invalid_argument"));
    EXPECT_TRUE(choose("#email", "x").refused("invalid_argument"));
    EXPECT_TRUE(call("cdp_type", {{"text", "x"}}).refused("invalid_argument"));

    EXPECT_TRUE(click("Submit").confirmed());
    EXPECT_TRUE(reports("terms", "on"));
    EXPECT_EQ(reported("city") + reported("f7") + reported("born") + reported("email") + reported("country"),
              QStringList({ascii + "ß🙂", "123", "1815-12-10", "", "jp"}));
    EXPECT_EQ(reported("notes").value(0), QString(notes).replace('\n', "\r\\n"));
}

TEST_F(Pages, TheContextHasLabelsValuesAndStatesButNoPassword) {
    open("form.html");
    QString seen = type("Password", "canary-9Q").text();
    const Reply context = call("cdp_page_context");
    const QString lines = context.text().remove(QRegularExpression(R"( @\d+,\d+| id:e\d+)"));
    EXPECT_TRUE(
        holds(lines, "PAGE: \"Sign up\" at " + stage->url("form.html") +
                         "\n\nINTERACTIVE ELEMENTS (14):\n"
                         "  [input type=\"text\"] \"Email address *\" #email value=\"old@example.com\"\n"
                         "  [input type=\"password\"] \"Password\" focused password\n"));
    EXPECT_TRUE(holds(lines, "[select] \"Country\" #country value=\"Germany\" options=\"Germany\"|\"Japan\""));
    EXPECT_TRUE(
        holds(lines, "[button] \"Later\" DISABLED\n  [input type=\"submit\"] \"Submit\"\n  [a] \"Help\""));

    seen += context.body + click("Show").body;
    seen += call("cdp_page_context").body + call("cdp_read_text", {{"selector", "[name=word]"}}).body + text();
    seen += answered(false, "cdp_evaluate", {{"script", "document.forms[0].word.value"}}).body;
    EXPECT_TRUE(click("Submit").confirmed());
    EXPECT_TRUE(reports("word", "canary-9Q"));
    EXPECT_FALSE(holds(seen + stage->desktop.get("/logs").body, "canary"));
}

TEST_F(Pages, ALongContextIsCutAndGoesOn) {
    open("app.html");
    QJsonValue cursor;
    QSet<QString> names;
    do {
        const Reply part = call("cdp_page_context", {{"cursor", cursor}});
        ASSERT_TRUE(part.ok());
        EXPECT_LT(part.text().size(), 12'500);
        for (const QJsonValue element : part.elements())
            names << element["name"].toString();
        cursor = part["data"]["next"];
    } while (cursor.isString());
    EXPECT_EQ(names.size(), 2100);
    EXPECT_TRUE(click("Row 1999").ok());
    EXPECT_TRUE(reports("clicked", "row 1999"));
}

TEST_F(Pages, NamesFindTheOneThatIsMeant) {
    open("targets.html");
    for (const char* name : {"save", "Settings", "Next", R"(It's "odd" `${1}` \ </script>)", "Far"})
        EXPECT_TRUE(click(name).ok()) << name;
    const Reply twins = click("Edit");
    EXPECT_TRUE(twins.refused("ambiguous"));
    const QString pears = idBeside(twins.text(), "Pears");
    EXPECT_TRUE(clickAt(pears).ok());
    EXPECT_EQ(reported("clicked"), QStringList({"save", "icon", "home-made", "quoted", "far", "edit pears"}));

    // A list that recycles its rows keeps the button, and changes the text beside it.
    const QString apples = idBeside(twins.text(), "Apples");
    const QString recycling = "document.querySelector('li').firstChild.data = 'Plums '";
    ASSERT_TRUE(answered(true, "cdp_evaluate", {{"script", recycling}}).ok());
    EXPECT_TRUE(holds(clickAt(apples).text(), " is stale"));

    open("targets.html");
    EXPECT_TRUE(holds(clickAt(pears).text(), "Click failed: The id " + pears + " is stale"));
}

TEST_F(Pages, WhatCannotBeClickedIsNot) {
    open("targets.html");
    EXPECT_TRUE(click("Off").refused("disabled"));
    EXPECT_TRUE(holds(click("Veiled").text(), "\"Veiled\" is covered by \"Cookies\""));
    EXPECT_TRUE(holds(click("Sav").text(), "Nearest: \"Save\", \"Save as\""));
    const Reply baited = click("Bait");
    EXPECT_EQ(baited["outcome"], "unverified");
    EXPECT_TRUE(holds(baited.text(), "did not get the release"));
    EXPECT_TRUE(holds(type("Jumpy", "ab c").text(), "The focus left Edit \"Jumpy\" after 2 characters"));
    EXPECT_EQ(reported("clicked"), QStringList());
}

TEST_F(Pages, AClickWaitsUntilItsTargetIsThereEnabledAndStill) {
    open("targets.html");
    EXPECT_TRUE(click("Start").ok());
    EXPECT_TRUE(click("Late").ok());
    EXPECT_EQ(reported("moving"), QStringList{"0"});
}

TEST_F(Pages, AClockConfirmsNothing) {
    open("targets.html");
    EXPECT_EQ(click("Dead")["outcome"], "unverified");
    EXPECT_TRUE(holds(click("More").text(), "outcome: confirmed"));
    EXPECT_TRUE(click("Theme").confirmed());
    EXPECT_TRUE(holds(click("Tally").text(), "title: \"Targets1\""));
    EXPECT_EQ(evaluate("document.getElementById('count').innerText + document.body.className").text(), "1dark");
}

TEST_F(Pages, ShadowRootsAndFramesOfOtherSitesAreReached) {
    open("frames.html");
    EXPECT_TRUE(type("Shadow field", "deep").confirmed());
    EXPECT_TRUE(type("Card holder", "Ada L").confirmed());
    for (const char* name : {"Slotted", "Tiny", "Near", "Innermost"})
        EXPECT_TRUE(click(name).ok()) << name;
    EXPECT_TRUE(clickAt("x-box button").ok());
    EXPECT_EQ(reported("clicked"), QStringList({"shadow", "tiny", "near", "innermost", "shadow"}));
    EXPECT_TRUE(reports("shadow", "deep"));
    EXPECT_TRUE(reports("holder", "Ada L"));
    EXPECT_TRUE(holds(call("cdp_page_context").text(), "\"Innermost\""));
    EXPECT_TRUE(holds(text(), "Words from afar"));
    EXPECT_FALSE(holds(text(), "Unseen words"));
    EXPECT_TRUE(clickAt("#far").refused("invalid_argument"));
    EXPECT_TRUE(holds(click("Shout").text(), "alert \"From afar\""));
}

TEST_F(Pages, ReactSeesWhatIsTyped) {
    open("react.html");
    EXPECT_TRUE(type("What needs doing", "milk").confirmed());
    EXPECT_TRUE(choose("select", "l").confirmed());
    EXPECT_TRUE(type("Due", "2030-01-31").confirmed());
    EXPECT_TRUE(holds(type("Code", "ab").text(), "value: \"AB\"\noutcome: confirmed"));
    EXPECT_TRUE(holds(click("Add").text(), "text shown: \"milk,l,2030-01-31,AB\""));
    EXPECT_TRUE(type("What needs doing?", "tea\n").confirmed());
    EXPECT_TRUE(reports("items", "milk,l,2030-01-31,AB;tea,l,2030-01-31,AB"));
}

TEST_F(Pages, ARichEditorsModelGetsTheText) {
    open("editor.html");
    EXPECT_TRUE(type("Write a story", "- once <b>upon</b>\na time 🙂").confirmed());
    EXPECT_TRUE(click("Keep").ok());
    EXPECT_TRUE(reports("model", "- once <b>upon</b>\\na time 🙂"));
    EXPECT_TRUE(call("cdp_type", {{"selector", "#editor"}, {"text", "again"}}).confirmed());
    EXPECT_TRUE(click("Keep").ok());
    EXPECT_TRUE(reports("model", "again"));
}

TEST_F(Pages, ScrollingMovesTheDocumentOrItsMainPane) {
    open("article.html");
    EXPECT_TRUE(call("cdp_scroll", {{"direction", "down"}}).text().startsWith("Scrolled down by 500 pixels\n"));
    EXPECT_TRUE(reports("scrolled", "500"));
    EXPECT_TRUE(
        holds(call("cdp_scroll", {{"direction", "up"}, {"px", 900}}).text(), "Scrolled up by 500 pixels"));
    EXPECT_EQ(call("cdp_scroll", {{"direction", "up"}})["outcome"], "unverified");
    open("app.html");
    EXPECT_TRUE(call("cdp_scroll", {{"direction", "down"}, {"amount", 120}}).confirmed());
    EXPECT_TRUE(reports("pane", "120"));
}

TEST_F(Pages, AMinimizedBrowserStillTakesInput) {
    open("form.html");
    EXPECT_TRUE(call("minimize_window", {{"processId", stage->browserPid()}}).confirmed());
    EXPECT_TRUE(type("Phone", "555").confirmed());
    EXPECT_TRUE(click("Submit").confirmed());
    EXPECT_TRUE(reports("f7", "555"));
}

} // namespace
} // namespace clawd::test
