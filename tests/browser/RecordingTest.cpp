// Browser calls as steps that replay, and the guides of sites.
#include "BrowserStage.h"

#include <QImage>
#include <QJsonDocument>

namespace clawd::test {
namespace {

class Recorded : public InBrowser {
protected:
    static Reply record(const QString& name, const std::function<void()>& job,
                        const QJsonObject& options = {}) {
        EXPECT_TRUE(answered(true, "start_recording", options).ok());
        job();
        return call("stop_recording", {{"name", name}});
    }
    static Reply replay(const QString& name, const QJsonObject& parameters = {}) {
        return call("replay", {{"name", name}, {"parameters", parameters}});
    }
    static QString listed(const Reply& reply, const QString& key) {
        QStringList all;
        for (const QJsonValue step : reply["data"]["steps"].toArray())
            all << step[key].toString();
        return all.join(' ');
    }
    static QByteArray guideFile(const QString& key) {
        return stage->desktop.read(".clawdcursor/guides/" + key + ".json");
    }
};

TEST_F(Recorded, APageTakesTypeReadAndAssertSteps) {
    const QString guide = R"({"app": "written", "recordings": {"amend": {
        "windows": [{"site": "%1"}],
        "parameters": [{"name": "more", "default": ".org"}],
        "steps": [
            {"action": "navigate", "window": 1, "text": "%2"},
            {"action": "type", "window": 1, "target": {"role": "Edit", "name": "Notes"}, "parameter": "more"},
            {"action": "type", "window": 1, "parameter": "more"},
            {"action": "type", "window": 1, "target": {"role": "Edit", "selector": "#email", "name": "Email address *"}, "parameter": "more"},
            {"action": "read", "window": 1, "target": {"role": "Edit", "name": "Member"}, "parameter": "member"},
            {"action": "read", "window": 1, "target": {"selector": "table"}, "parameter": "table"},
            {"action": "read", "window": 1, "target": {"selector": "#country"}, "parameter": "country"},
            {"action": "assert", "window": 1, "text": "i agree"},
            {"action": "click", "window": 1, "target": {"role": "Button", "name": "Submit"}},
            {"action": "assert", "window": 1, "text": "I agree"}]}}})";
    stage->desktop.write(".clawdcursor/guides/written.json",
                         guide.arg(stage->siteName(), stage->url("form.html")).toUtf8());

    const Reply reply = call("replay", {{"name", "amend"}, {"timeout", 3000}});
    EXPECT_TRUE(holds(reply.text(), "stopped at step 10 of 10"));
    EXPECT_EQ(reply["data"]["values"],
              (QJsonObject{{"member", "42"}, {"table", "Phone"}, {"country", "Germany"}}));
    EXPECT_TRUE(reports("notes", "old.org.org"));
    EXPECT_TRUE(reports("email", "old@example.com.org"));
}

TEST_F(Recorded, AFormIsFilledAgainWithOtherTextsAndItsPasswordIsNeverKept) {
    const Reply saved = record("sign up", [] {
        open("form.html");
        EXPECT_TRUE(type("Email", "ada@example.com").confirmed());
        EXPECT_TRUE(type("Password", "canary 9&Q").confirmed());
        EXPECT_TRUE(type("Notes", "two\nlines").confirmed());
        EXPECT_TRUE(choose("#country", "Japan").confirmed());
        EXPECT_TRUE(click("I agree").confirmed());
        EXPECT_EQ(answered(true, "cdp_evaluate", {{"script", "document.title"}}).text(), "Sign up");
        EXPECT_TRUE(choose("#email", "x").refused("invalid_argument"));
        EXPECT_TRUE(type("Phone", "123\n").confirmed());
    });
    ASSERT_EQ(listed(saved, "action"), "navigate fill fill fill select check fill press") << saved.text();
    EXPECT_EQ(saved["data"]["app"], "127.0.0.1");
    EXPECT_TRUE(holds(saved.text(), "Fill Edit \"Password\" with the secret {password}"));
    EXPECT_EQ(QJsonDocument::fromJson(guideFile("127.0.0.1"))["domainHints"], QJsonArray{"127.0.0.1"});

    EXPECT_TRUE(holds(replay("sign up").text(), "needs a value for each secret: password"));
    const Reply replayed =
        replay("sign up", {{"email_address", "bob@example.com"}, {"password", "canary two"}});
    EXPECT_TRUE(holds(replayed.text(), "Replayed \"sign up\": 8 steps, 0 healed\noutcome: confirmed"));
    EXPECT_TRUE(reports("email", "bob@example.com"));
    EXPECT_TRUE(eventually([this] { return reported("terms").size() == 2; }));
    EXPECT_EQ(reported("word") + reported("country") + reported("f7"),
              QStringList({"canary 9&Q", "canary two", "jp", "jp", "123", "123"}));
    EXPECT_EQ(reported("notes").value(1), "two\r\\nlines");
    EXPECT_FALSE(holds(saved.body + replayed.body + guideFile("127.0.0.1") + stage->desktop.get("/logs").body,
                       "canary"));

    EXPECT_TRUE(holds(replay("sign up", {{"email_address", "x\n"}, {"password", "x"}}).text(),
                      "cannot hold a newline"));
    EXPECT_EQ(reported("terms").size(), 2);
}

TEST_F(Recorded, APasswordIsKeptNeitherInAnAddressNorInAScript) {
    const Reply saved = record("leaky", [] {
        open("form.html");
        EXPECT_TRUE(
            answered(true, "cdp_evaluate", {{"script", "document.forms[0].word.value = 'canary-1'"}}).ok());
        EXPECT_TRUE(type("Password", "canary 2&").confirmed());
        open("article.html?word=canary+2%26");
        EXPECT_TRUE(
            call("navigate_browser", {{"url", "http://ada:canary-3@" + stage->siteName() + "/whoami"}}).ok());
        open("article.html?password=canary-4");
    });
    EXPECT_EQ(listed(saved, "action"), "navigate unknown fill unknown navigate unknown");
    EXPECT_FALSE(holds(saved.body + guideFile("127.0.0.1"), "canary"));
}

TEST_F(Recorded, AChangedPageIsHealedOrStopsTheReplay) {
    const Reply saved = record("order", [] {
        open("orders.html");
        EXPECT_TRUE(type("Coupon", "A").confirmed());
        EXPECT_TRUE(clickAt("li:nth-child(2) button").ok());
        EXPECT_TRUE(clickAt("#tools :has(svg)").ok());
        EXPECT_TRUE(click("Save").ok());
    });
    ASSERT_EQ(listed(saved, "action"), "navigate fill click click click") << saved.text();
    const auto after = [this](const QString& drift, int from, int timeout = 10'000) {
        open("orders.html?drift=" + drift);
        SetUp();
        return call("replay", {{"name", "order"}, {"from", from}, {"timeout", timeout}});
    };
    EXPECT_EQ(listed(after("reordered", 1), "status"), "exact exact exact exact exact");
    EXPECT_EQ(reported("clicked"), QStringList({"edit Pears", "star", "keep"}));
    EXPECT_TRUE(holds(after("reworded", 5).text(),
                      "5/5 healed Click Button \"Save\": it is called \"Save order\" now"));
    EXPECT_EQ(reported("clicked"), QStringList{"keep"});

    const auto stops = [this](const Reply& reply, const QString& cause) {
        EXPECT_TRUE(holds(reply.text(), cause));
        EXPECT_EQ(reported("clicked") + reported("coupon"), QStringList()) << cause;
    };
    stops(after("replaced", 5, 100), "In its place is Button \"Save as new\"");
    stops(after("sold", 3, 100), "There is no Button \"Edit\" beside \"Pears\"");
    stops(after("framed", 2, 2500), "and this one is on " + stage->siteName("localhost"));
    stops(after("moved", 2, 100), "but the page is on " + stage->siteName("localhost"));
}

TEST_F(Recorded, ARowThatOnlyMentionsTheSearchedValueIsNotTakenForItsRow) {
    ASSERT_TRUE(record("ship", [] {
                    open("shipping.html");
                    EXPECT_TRUE(type("Order", "1042").confirmed());
                    EXPECT_TRUE(click("Ship").ok());
                }).ok());
    EXPECT_TRUE(replay("ship", {{"order", "1041"}}).ok());
    // Two orders have these digits, so the recorded row stays in the list.
    const QJsonObject unfiltered{{"order", "104"}};
    EXPECT_TRUE(
        call("replay", {{"name", "ship"}, {"parameters", unfiltered}, {"timeout", 500}}).refused("not_found"));
    const QJsonObject absent{{"order", "1050"}};
    EXPECT_TRUE(
        call("replay", {{"name", "ship"}, {"parameters", absent}, {"timeout", 500}}).refused("not_found"));
    EXPECT_EQ(reported("clicked"), QStringList({"1042", "1041"}));
}

TEST_F(Recorded, AChoiceThatIsStoredAtOnceNeedsItsMessage) {
    ASSERT_TRUE(record("carry", [] {
                    open("shipping.html");
                    EXPECT_TRUE(call("cdp_select_option", {{"selector", "select"}, {"value", "Road"}}).ok());
                }).ok());
    EXPECT_TRUE(replay("carry", {{"carrier", "Rail"}}).confirmed());
    const Reply refused = replay("carry", {{"carrier", "Air"}});
    EXPECT_FALSE(refused.confirmed());
    EXPECT_TRUE(holds(refused.text(), "Another desk has this order"));
}

TEST_F(Recorded, TabsDialogsScriptsAndScrollingReplayFromAPageThatWasOpen) {
    open("events.html?token=abc");
    const Reply saved = record("tour", [] {
        EXPECT_TRUE(click("Name").confirmed());
        EXPECT_TRUE(type("Your name", "Augusta").ok());
        EXPECT_TRUE(click("OK").confirmed());
        EXPECT_TRUE(click("Popup").confirmed());
        EXPECT_TRUE(call("cdp_switch_tab", {{"target", "popup.html"}}).ok());
        EXPECT_TRUE(click("Done").confirmed());
        EXPECT_TRUE(click("Protect").ok());
        EXPECT_TRUE(call("navigate_browser", {{"url", stage->url("article.html")}}).refused("covered"));
        EXPECT_TRUE(answered(true, "cdp_click", {{"text", "Leave"}}).confirmed());
        EXPECT_TRUE(call("cdp_scroll", {{"direction", "down"}, {"amount", 120}}).confirmed());
        EXPECT_TRUE(answered(true, "cdp_evaluate", {{"script", "report('at', scrollY)"}}).ok());
    });
    ASSERT_EQ(listed(saved, "action"),
              "tab click fill click click tab click click navigate click scroll script")
        << saved.text();
    EXPECT_FALSE(holds(guideFile("127.0.0.1"), "token=abc"));
    stage->desktop.run({"/usr/bin/python3", "-m", "jsonschema", "-i",
                        stage->desktop.home(".clawdcursor/guides/127.0.0.1.json"),
                        testFile("../docs/guide.schema.json")});

    const Reply replayed = answered(
        true, "replay", {{"name", "tour"}, {"parameters", QJsonObject{{"your_name", "Bob"}}}},
        [](const QString& first) {
            EXPECT_TRUE(holds(first, "Answer Leave"));
            EXPECT_TRUE(stage->desktop.post("/confirm", {{"approved", true}}).ok());
            const auto asksAboutScript = [] {
                return stage->desktop.get("/status")["pending"]["description"].toString().contains("script");
            };
            EXPECT_TRUE(eventually(asksAboutScript));
        });
    EXPECT_TRUE(holds(replayed.text(), "12 steps, 0 healed"));
    EXPECT_EQ(reported("prompt") + reported("at"), QStringList({"Augusta", "Bob", "120", "120"}));
}

TEST_F(Recorded, ARiskyStepAsksUntilItsRecordingIsAllowed) {
    TestDesktop& desktop = stage->desktop;
    open("risks.html");
    EXPECT_TRUE(record("purge", [] {
                    EXPECT_TRUE(answered(true, "cdp_click", {{"text", "Delete"}}).ok());
                }).ok());
    EXPECT_TRUE(answered(false, "replay", {{"name", "purge"}}).refused("denied"));
    Request allowed = desktop.begin("replay", {{"name", "purge"}});
    desktop.pendingApproval();
    desktop.clickInDialog("Always for this job");
    desktop.clickInDialog("Approve");
    EXPECT_TRUE(allowed.reply().ok());
    EXPECT_TRUE(replay("purge").ok());

    // It would delete another invoice now.
    EXPECT_TRUE(click("Shuffle").ok());
    stage->release();
    EXPECT_TRUE(reports("row", "Invoice 8"));
    EXPECT_TRUE(call("replay", {{"name", "purge"}, {"timeout", 500}}).refused("not_found"));
    EXPECT_EQ(reported("clicked"), QStringList(3, "delete"));
}

TEST_F(Recorded, AGuidesOwnStepsGiveTheirPicturesAndCannotNavigateToAScript) {
    stage->desktop.write(".clawdcursor/guides/written.json",
                         QString(R"json({"app": "written", "recordings": {"written": {
        "windows": [{"site": "%1"}], "steps": [
            {"action": "navigate", "window": 1, "text": "%1/risks.html"},
            {"action": "click", "window": 1, "target": {"role": "Button", "name": "Payload", "locators": ["name"]}},
            {"action": "navigate", "window": 1, "text": "javascript:b1.click()"}]}}})json")
                             .arg(stage->siteName())
                             .toUtf8());
    const Reply replayed = call("replay", {{"name", "written"}, {"pictures", true}});
    EXPECT_TRUE(replayed.refused("invalid_argument"));
    EXPECT_EQ(listed(replayed, "status"), "exact exact failed");
    EXPECT_EQ(reported("clicked"), QStringList{"payload"});
    const QByteArray jpeg = QByteArray::fromBase64(replayed["data"]["steps"][1]["after"].toString().toLatin1());
    EXPECT_GT(QImage::fromData(jpeg).width(), 500);
}

TEST_F(Recorded, ARecordingOfAnotherApplicationLeavesTheBrowserOut) {
    const Program& other = stage->desktop.form("tk");
    const Reply saved = record("other", [] { open("article.html"); }, {{"processId", other.pid()}});
    EXPECT_TRUE(holds(saved.text(), "Nothing was done while recording"));
}

TEST_F(Recorded, TheHostOfThePageChoosesTheGuide) {
    TestDesktop& desktop = stage->desktop;
    desktop.write(".clawdcursor/guides/shop.json", R"({"app": "shop", "domainHints": ["shop.localhost"],
        "shortcuts": {"order": "Return", "archive": "F8"}, "consequential": ["order", "archive"]})");
    desktop.write(".clawdcursor/guides/chromium.json",
                  R"({"app": "chromium", "shortcuts": {"caret mode": "F7"}})");
    const auto shortcuts = [] { return call("shortcuts_list", {{"category", "app"}}).text(); };
    const auto showsForm = [](const QString& host) {
        auto done = call("navigate_browser", {{"url", stage->siteName(host) + "/form.html"}}).ok();
        if (done)
            done = call("focus_window", {{"processId", stage->browserPid()}}).ok();
        return done ? call("wait_for", {{"target", "I agree"}}).ok() : done;
    };

    ASSERT_TRUE(showsForm("eu.shop.localhost"));
    EXPECT_TRUE(eventually([&] { return shortcuts().contains("archive"); }));
    EXPECT_TRUE(holds(shortcuts(), "caret mode"));
    EXPECT_TRUE(holds(call("read_guide", {{"app", "eu.shop.localhost"}}).text(), "Guide: shop"));
    EXPECT_TRUE(answered(false, "key_press", {{"key", "F8"}}).refused("denied"));
    EXPECT_TRUE(answered(false, "cdp_type", {{"label", "Phone"}, {"text", "1\n"}}).refused("denied"));

    // Input to the browser's window counts for the site too, and mixes with the browser tools.
    const Reply saved = record("mixed",
                               [&] {
                                   EXPECT_TRUE(desktop.click("Show").ok());
                                   EXPECT_TRUE(click("Help").confirmed());
                               },
                               {{"processId", stage->browserPid()}});
    EXPECT_EQ(listed(saved, "action"), "click tab click");
    EXPECT_EQ(saved["data"]["app"], "shop");
    ASSERT_TRUE(showsForm("eu.shop.localhost"));
    EXPECT_TRUE(replay("mixed").ok());
    EXPECT_TRUE(holds(text(), "On tides"));
    ASSERT_TRUE(showsForm("eu.shop.localhost"));
    EXPECT_EQ(record("on the window", [&] { EXPECT_TRUE(desktop.click("Show").ok()); })["data"]["app"], "shop");

    ASSERT_TRUE(showsForm("workshop.localhost"));
    EXPECT_TRUE(eventually([&] { return !shortcuts().contains("archive"); }));
    EXPECT_TRUE(holds(shortcuts(), "caret mode"));
}

} // namespace
} // namespace clawd::test
