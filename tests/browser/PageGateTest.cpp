#include "BrowserStage.h"

namespace clawd::test {
namespace {

class PageGate : public InBrowser {
protected:
    static testing::AssertionResult asks(const QString& tool, const QJsonObject& arguments) {
        return answered(false, tool, arguments).refused("denied");
    }
    static Reply approved(const QString& script) {
        return answered(true, "cdp_evaluate", {{"script", script}});
    }
};

TEST_F(PageGate, WhatWillReallyBeHitIsJudged) {
    open("risks.html");
    for (const char* name : {"Delete", "Go", "Tidy up"})
        EXPECT_TRUE(asks("cdp_click", {{"text", name}})) << name;
    for (const char* selector : {"#b1", "#inside", "#wrapper", "#b3", "#b4"})
        EXPECT_TRUE(asks("cdp_click", {{"selector", selector}})) << selector;
    EXPECT_TRUE(asks("cdp_type", {{"label", "Message"}, {"text", "hi\n"}}));
    EXPECT_TRUE(asks("cdp_select_option", {{"selector", "#bulk"}, {"value", "Delete"}}));
    EXPECT_TRUE(asks("batch", {{"steps", R"([{"tool":"cdp_click","args":{"selector":"#b1"}}])"}}));

    EXPECT_TRUE(click("Payload").ok());
    EXPECT_TRUE(choose("#bulk", "Archive").confirmed());
    EXPECT_TRUE(click("Account").confirmed());
    EXPECT_TRUE(asks("cdp_click", {{"text", "Yes"}}));
    EXPECT_TRUE(click("No").ok());
    EXPECT_EQ(reported("clicked") + reported("sent") + reported("bulk"), QStringList({"payload", "Archive"}));
}

TEST_F(PageGate, APasswordThatAFormPutsInTheAddressIsInNoReply) {
    open("sign-in.html");
    EXPECT_TRUE(type("Password", "canary 9Q").ok());
    const Reply sent = click("Sign in");
    EXPECT_TRUE(holds(sent.text(), "user%5Bpass%5D=***"));
    for (const Reply& reply : {sent, call("cdp_page_context"), call("cdp_list_tabs")})
        EXPECT_FALSE(reply.body.contains("canary")) << reply.text();
}

TEST_F(PageGate, AnApprovalCoversOneTargetOnce) {
    open("risks.html");
    const QJsonObject deleting{{"text", "Delete"}};
    const auto isExact = [](const QString& question) {
        EXPECT_EQ(question,
                  "Click Button \"Delete\" beside \"Invoice 7\" in [" + stage->siteName() + "] \"Risks\"");
    };
    EXPECT_TRUE(answered(true, "cdp_click", deleting, isExact).ok());
    EXPECT_TRUE(answered(true, "cdp_type", {{"label", "Message"}, {"text", "hi\n"}}).ok());
    EXPECT_TRUE(reports("sent", "hi"));

    EXPECT_TRUE(click("Shuffle").ok());
    const auto changeRow = [this](const QString&) {
        stage->release();
        EXPECT_TRUE(reports("row", "Invoice 8"));
    };
    EXPECT_TRUE(holds(answered(true, "cdp_click", deleting, changeRow).text(), "The target changed"));
    EXPECT_EQ(reported("clicked"), QStringList{"delete"});
}

TEST_F(PageGate, AnotherTotalVoidsTheApprovalOfAPayment) {
    open("risks.html");
    EXPECT_TRUE(click("Reprice").ok());
    const auto changeTotal = [this](const QString&) {
        stage->release();
        EXPECT_TRUE(reports("total", "$2000.00"));
    };
    EXPECT_TRUE(
        holds(answered(true, "cdp_click", {{"text", "Pay now"}}, changeTotal).text(), "The target changed"));
    EXPECT_EQ(reported("clicked"), QStringList());
    EXPECT_TRUE(answered(true, "cdp_click", {{"text", "Pay now"}}).ok());
    EXPECT_TRUE(reports("clicked", "pay"));
}

TEST_F(PageGate, AControlOutsideTheFormVoidsAnApprovalToo) {
    open("risks.html");
    for (const QStringList& change : {QStringList{"Switch", "switched", "Production"},
                                      {"Widen", "widened", "true"},
                                      {"Relink", "linked", "Bob Ray"},
                                      {"Swap", "attached", "salaries.xls"}}) {
        EXPECT_TRUE(click(change[0]).ok());
        const auto meanwhile = [&](const QString&) {
            stage->release();
            EXPECT_TRUE(reports(change[1], change[2]));
        };
        EXPECT_TRUE(
            holds(answered(true, "cdp_click", {{"text", "Send it"}}, meanwhile).text(), "The target changed"));
    }
    EXPECT_EQ(reported("sent"), QStringList());
}

TEST_F(PageGate, AnotherAddressVoidsTheApprovalOfAClickThroughTheTree) {
    open("risks.html");
    EXPECT_TRUE(click("Wander").ok());
    const auto wander = [this](const QString&) {
        stage->release();
        EXPECT_TRUE(reports("moved", "payroll"));
        const QJsonObject browser{{"processId", stage->browserPid()}};
        EXPECT_TRUE(eventually([&] { return call("read_screen", browser).text().contains("#payroll"); }));
    };
    EXPECT_TRUE(
        holds(answered(true, "smart_click", {{"target", "Send it"}}, wander).text(), "The target changed"));
    EXPECT_EQ(reported("sent"), QStringList());
}

TEST_F(PageGate, AnApprovedScriptRunsOnlyAtTheAddressThatItWasApprovedFor) {
    open("risks.html");
    EXPECT_TRUE(click("Wander").ok());
    const auto meanwhile = [this](const QString&) {
        stage->release();
        EXPECT_TRUE(reports("moved", "payroll"));
    };
    const Reply reply = answered(true, "cdp_evaluate", {{"javascript", "report('ran', 1)"}}, meanwhile);
    EXPECT_TRUE(holds(reply.text(), "The target changed"));
    EXPECT_EQ(reported("ran"), QStringList());
}

TEST_F(PageGate, ThePagesOwnQuestionAsksUnlessItFollowsAnApproval) {
    open("risks.html");
    EXPECT_TRUE(click("Drafts").confirmed());
    EXPECT_TRUE(asks("cdp_click", {{"text", "OK"}}));
    EXPECT_TRUE(click("Cancel").confirmed());
    EXPECT_TRUE(reports("wiped", "false"));

    EXPECT_TRUE(answered(true, "cdp_click", {{"text", "Erase"}}).confirmed());
    EXPECT_TRUE(click("OK").confirmed());
    EXPECT_TRUE(reports("erased", "true"));
}

TEST_F(PageGate, AFrameIsAskedAboutUnderItsOwnSite) {
    open("frames.html");
    const auto namesFrame = [](const QString& question) {
        EXPECT_TRUE(holds(question, stage->siteName("localhost")));
    };
    EXPECT_TRUE(answered(true, "cdp_click", {{"text", "Pay now"}}, namesFrame).ok());
    EXPECT_TRUE(reports("clicked", "framed pay"));
}

TEST_F(PageGate, ScriptsThatOnlyReadRunAtOnce) {
    open("risks.html");
    const std::vector<std::pair<QString, QString>> cases{
        {"document.title", "Risks"},
        {"const n = 6; let m = 7; n * m", "42"},
        {"document.getElementById(\"who\").textContent", "Invoice 7"},
        {"({a: [...document.querySelectorAll('option')].map(o => o.text).slice(-1)})",
         "{\n  \"a\": [\n    \"Delete\"\n  ]\n}"},
        {"void 0", "(undefined)"},
        {"null // \"]);", "null"},
        {"missing.x", "JS error: ReferenceError: missing is not defined"}};
    for (const auto& [script, result] : cases)
        EXPECT_EQ(evaluate(script).text(), result);
    open("strict");
    EXPECT_EQ(evaluate("document.title").text(), "Strict");
    EXPECT_TRUE(click("Fine").ok());
}

TEST_F(PageGate, OtherScriptsAskAndDoNothingFirst) {
    open("risks.html");
    for (const char* script :
         {"b1.click()", "try { b1.click() } catch {}", "({get x() { b1.click() }})",
          "({toJSON() { b1.click() }})", "Promise.resolve().then(() => b1.click()); 1",
          "(async () => { await 0; b1.click() })(); 1", "setTimeout(() => b1.click())",
          "(async () => ({['th' + 'en']() { b1.click() }}))(); 1", "location = '/form.html'",
          "document.getElementById('b1').click()", "fetch('/report', {method: 'POST', body: 'clicked=fetch'})"})
        EXPECT_TRUE(asks("cdp_evaluate", {{"javascript", script}})) << script;
    EXPECT_TRUE(evaluate("throw {toString() { b1.click() }}").refused("invalid_argument"));
    EXPECT_TRUE(click("Payload").ok());
    EXPECT_EQ(reported("clicked"), QStringList{"payload"});

    EXPECT_EQ(approved("b1.click(); 5").text(), "5");
    EXPECT_TRUE(reports("clicked", "delete by script"));
    EXPECT_EQ(approved("await (await fetch('/whoami')).text()").text(), "nobody");
    EXPECT_EQ(approved("fetch('/whoami').then(r => [r.ok])").text(), "[\n  true\n]");
    EXPECT_EQ(approved("window.a = 1; throw new Error('no')").text(), "JS error: Error: no");
    EXPECT_TRUE(approved("window.a = 2; for (;;);").refused("timeout"));
    EXPECT_TRUE(
        holds(approved("new Promise(() => (location = '/form.html'))").text(), "navigated: \"Sign up\""));
}

TEST_F(PageGate, ARuleHoldsForOneSiteAndNotBesideAPassword) {
    TestDesktop& desktop = stage->desktop;
    open("form.html");
    Request first = desktop.begin("cdp_evaluate", {{"script", "report('ran', 1)"}});
    desktop.pendingApproval();
    desktop.clickInDialog("Always");
    desktop.clickInDialog("Approve");
    EXPECT_TRUE(first.reply().ok());
    EXPECT_TRUE(evaluate("report('ran', 2)").ok());

    EXPECT_TRUE(type("Password", "x").confirmed());
    EXPECT_TRUE(asks("cdp_evaluate", {{"script", "report('ran', 3)"}}));
    EXPECT_TRUE(call("navigate_browser", {{"url", stage->siteName("localhost") + "/form.html"}}).ok());
    EXPECT_TRUE(asks("cdp_evaluate", {{"script", "report('ran', 4)"}}));
    EXPECT_EQ(reported("ran"), QStringList({"1", "2"}));
    desktop.run({programPath(), "rules", "remove", stage->siteName(), "scripts"});
}

TEST_F(PageGate, OurOwnFilesAskAndPauseLeavesOnlyReading) {
    TestDesktop& desktop = stage->desktop;
    open("risks.html");
    EXPECT_TRUE(asks("navigate_browser", {{"url", "file://" + desktop.home(".clawdcursor/token")}}));
    desktop.run({programPath(), "pause"});
    EXPECT_TRUE(click("Payload").refused("stopped"));
    EXPECT_TRUE(evaluate("b1.click()").refused("stopped"));
    EXPECT_EQ(evaluate("document.title").text(), "Risks");
    desktop.run({programPath(), "resume"});
    EXPECT_EQ(reported("clicked"), QStringList());
}

} // namespace
} // namespace clawd::test
