#include "BrowserStage.h"

#include <csignal>

// Tabs, dialogs, navigation and failures: each gets a clear answer, and the next call works.
namespace clawd::test {
namespace {

class Upsets : public InBrowser {
protected:
    static Reply switchTo(const QString& target) { return call("cdp_switch_tab", {{"target", target}}); }
    static Request beginWait(const QString& selector) {
        return stage->desktop.begin("cdp_wait_for_selector", {{"selector", selector}, {"timeout", 60'000}});
    }
};

TEST_F(Upsets, NewTabsAreReportedAndCanBeWorkedIn) {
    open("events.html");
    EXPECT_TRUE(holds(click("New tab").text(), "tab opened: "));
    EXPECT_TRUE(holds(text(), "Greet"));
    EXPECT_TRUE(holds(click("Popup").text(), "cdp_switch_tab target=\"3\""));
    const QString expected =
        QString("1. \"Events\" — %1\n2. \"Tides\" — %2\n3. \"Popup\" — %3")
            .arg(stage->url("events.html"), stage->url("article.html"), stage->url("popup.html"));
    EXPECT_TRUE(eventually([&] { return call("cdp_list_tabs").text() == expected; }))
        << call("cdp_list_tabs").text();

    EXPECT_TRUE(switchTo(".html").refused("ambiguous"));
    EXPECT_TRUE(switchTo("7").refused("not_found"));
    EXPECT_TRUE(switchTo("TIDE").confirmed());
    EXPECT_TRUE(call("wait_for", {{"window", "Tides"}}).ok());
    EXPECT_TRUE(holds(call("cdp_connect").text(), "\"Tides\""));
    EXPECT_TRUE(holds(text(), "On tides"));

    EXPECT_TRUE(switchTo("3").confirmed());
    EXPECT_TRUE(holds(click("Done").text(), "tab closed. The current tab is now "));
    EXPECT_TRUE(call("cdp_read_text").ok());
}

TEST_F(Upsets, ATabThatClosesEndsTheCallAndNoOtherTabIsTouched) {
    open("events.html");
    EXPECT_TRUE(click("Popup").confirmed());
    EXPECT_TRUE(switchTo("popup.html").ok());
    EXPECT_TRUE(click("Close later").ok());
    Request waiting = beginWait("a");
    stage->release();
    EXPECT_TRUE(holds(waiting.reply().text(), "Wait failed: The tab has closed. The current tab is now "));
    EXPECT_TRUE(call("cdp_read_text").ok());
}

TEST_F(Upsets, AnAlertIsClosedAndReported) {
    open("events.html");
    EXPECT_TRUE(holds(click("Greet").text(), "dialog closed: alert \"Hello\"\noutcome: confirmed"));
    EXPECT_TRUE(reports("alert", "over"));

    EXPECT_TRUE(click("Alert later").ok());
    stage->release();
    EXPECT_TRUE(eventually([] { return text().startsWith("DIALOG: alert \"Later\""); }));
    EXPECT_TRUE(holds(click("Greet").text(), "alert \"Later\"\ndialog closed: alert \"Hello\""));
}

TEST_F(Upsets, AQuestionWaitsForItsAnswer) {
    open("events.html");
    for (const auto& [button, answer] : {std::pair("OK", "true"), std::pair("Cancel", "false")}) {
        EXPECT_TRUE(holds(click("Ask").text(), "dialog opened: confirm \"Go on?\""));
        EXPECT_TRUE(holds(call("cdp_page_context").text(), "[button] \"OK\"\n  [button] \"Cancel\""));
        EXPECT_TRUE(click("Greet").refused("covered"));
        EXPECT_TRUE(evaluate("1").refused("covered"));
        EXPECT_TRUE(click(button).confirmed());
        EXPECT_TRUE(reports("confirm", answer));
    }
    EXPECT_TRUE(click("Name").confirmed());
    EXPECT_TRUE(type("Email", "x").refused("covered"));
    EXPECT_TRUE(type("Your name", "Ada").ok());
    EXPECT_TRUE(click("OK").confirmed());
    EXPECT_TRUE(reports("prompt", "Ada"));

    EXPECT_TRUE(click("Ask").confirmed());
    EXPECT_TRUE(holds(open("article.html").text(), "dialog dismissed: confirm"));
}

TEST_F(Upsets, APageWithUnsavedWorkIsLeftOnlyOnPurpose) {
    open("events.html");
    EXPECT_TRUE(click("Protect").ok());
    const QJsonObject away{{"url", stage->url("article.html")}};
    EXPECT_TRUE(call("navigate_browser", away).refused("covered"));
    EXPECT_TRUE(click("Cancel").confirmed());
    EXPECT_TRUE(holds(text(), "Greet"));
    EXPECT_TRUE(call("navigate_browser", away).refused("covered"));
    EXPECT_TRUE(holds(answered(true, "cdp_click", {{"text", "Leave"}}).text(), "navigated: \"Tides\""));
}

TEST_F(Upsets, AScriptThatNeverReturnsIsEnded) {
    open("events.html");
    EXPECT_TRUE(evaluate("for (;;);").refused("timeout"));
    EXPECT_EQ(evaluate("document.title").text(), "Events");
    EXPECT_TRUE(click("Spin").refused("not_responding"));
    EXPECT_TRUE(click("Spin later").ok());
    stage->release();
    EXPECT_TRUE(reports("stuck", "1"));
    open("article.html");
    EXPECT_TRUE(holds(text(), "On tides"));
}

TEST_F(Upsets, CallsOutlastANavigation) {
    open("events.html");
    EXPECT_TRUE(click("Leave later").ok());
    Request waiting = beginWait("#email");
    stage->release();
    EXPECT_EQ(waiting.reply().text(), "Element \"#email\" found");
    EXPECT_TRUE(holds(call("cdp_wait_for_selector", {{"selector", "#none"}, {"timeout", 50}}).text(),
                      "Nothing matches"));

    open("events.html");
    Request clicking = stage->desktop.begin("cdp_click", {{"text", "Slow page"}});
    stage->release();
    EXPECT_TRUE(holds(clicking.reply().text(), "navigated: \"Held\""));
}

TEST_F(Upsets, NavigationSaysWhereItEnded) {
    open("events.html");
    EXPECT_TRUE(holds(click("Export").text(), "download started: \"table.csv\""));
    EXPECT_TRUE(holds(open("moved").text(), "Navigated to: \"Tides\" at " + stage->url("article.html")));
    EXPECT_TRUE(holds(open("article.html#lead").text(), "article.html#lead"));
    const Reply missing = call("navigate_browser", {{"url", stage->url("nowhere")}});
    EXPECT_TRUE(holds(missing.text(), "HTTP status: 404"));
    EXPECT_FALSE(missing.confirmed());
    const auto go = [](const QString& url) { return call("navigate_browser", {{"url", url}}); };
    EXPECT_TRUE(
        holds(go(stage->desktop.home("none.html")).text(), "could not be loaded: net::ERR_FILE_NOT_FOUND"));
    for (const char* url :
         {"javascript:report('ran',1)", " JaVaScRiPt:1", "--disable-web-security", "chrome://settings"})
        EXPECT_TRUE(go(url).refused("invalid_argument")) << url;
    EXPECT_TRUE(holds(go(stage->siteName() + "/form.html").text(), "\"Sign up\""));
}

TEST_F(Upsets, AbortEndsANavigation) {
    open("events.html");
    Request going = stage->desktop.begin("navigate_browser", {{"url", stage->url("held")}});
    EXPECT_TRUE(reports("held", "asked"));
    EXPECT_TRUE(stage->desktop.post("/abort").ok());
    EXPECT_TRUE(going.reply().refused("stopped"));
    EXPECT_TRUE(holds(text(), "Greet"));
    stage->release();
}

TEST_F(Upsets, AKilledBrowserIsStartedAgain) {
    open("events.html");
    Request waiting = beginWait("#none");
    kill(pid_t(stage->browserPid()), SIGKILL);
    EXPECT_TRUE(holds(waiting.reply().text(), "The browser has closed."));
    EXPECT_TRUE(holds(click("Greet").text(), "The browser has closed."));
    EXPECT_TRUE(open("events.html").text().startsWith("Opened: "));
    EXPECT_TRUE(click("Greet").confirmed());
    EXPECT_TRUE(reports("alert", "over"));
}

} // namespace
} // namespace clawd::test
