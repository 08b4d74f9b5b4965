#include "Jobs.h"

#include <csignal>

// A form undoes what was entered earlier, or offers other choices than when it was recorded.
namespace clawd::test {
namespace {

class ChangedEntry : public testing::TestWithParam<const char*> {
protected:
    void open(const QString& change) {
        if (form) {
            form->signal(SIGTERM);
            form->exitCode();
            require(eventually([this] { return !site.person.windows().active(); }), "The form did not close");
        }
        form = &site.desktop.fixture({"form/changing.py", GetParam(), change});
    }

    void enterOrder() {
        Person& person = site.person;
        person.click("Payee");
        person.act({"type", "--delay", "20", "Acme\t12"});
        person.click("Account");
        require(eventually([&] { return !person.windows().popupsOf(*person.windows().active()).isEmpty(); }),
                "The list did not open");
        person.press("Down");
        person.press("Return");
        person.click("Urgent");
        person.click("Note");
        person.act({"type", "--delay", "20", "Lunch"});
        person.click("Save");
        require(bool(form->reaches("stored", "Acme|12|Bank|1|Lunch")), form->output());
    }

    Reply replay(const QString& quantity) {
        return site.desktop.call(
            "replay",
            {{"name", "order"}, {"parameters", QJsonObject{{"quantity", quantity}}}, {"timeout", 4000}});
    }

    Site site;
    Program* form = nullptr;
};

TEST_P(ChangedEntry, IsNotSubmitted) {
    const bool isWeb = GetParam() == QString("web");
    open("none");
    std::cout << site.person.record("order", [this] { enterOrder(); });

    open("more_accounts");
    const Reply worked = replay("20");
    EXPECT_TRUE(worked.confirmed());
    EXPECT_TRUE(form->reaches("stored", "Acme|20|Bank|1|Lunch"));

    for (const char* change : {"payee", "quantity", "account", "urgent", "rebuilt", isWeb ? "note" : "none"}) {
        open(change);
        // A spin box takes no more than 99.
        EXPECT_TRUE(replay(change == QString("none") ? "250" : "20").refused("rejected")) << change;
        EXPECT_EQ(form->values("stored"), QStringList()) << change;
    }
    if (isWeb) {
        open("closed");
        EXPECT_TRUE(holds(replay("20").text(), "The books are closed."));
        open("invalid");
        EXPECT_TRUE(holds(replay("20").text(), "Invalid field: Payee"));
    }
}

TEST_P(ChangedEntry, APastedTextThatIsCutIsNotSubmitted) {
    ASSERT_TRUE(site.desktop.call("write_clipboard", {{"text", "Acme Tools"}}).ok());
    open("none");
    const QString printed = site.person.record("paste", [this] {
        site.person.click("Payee");
        site.person.press("ctrl+v");
        site.person.click("Save");
    });
    open("none");
    EXPECT_TRUE(site.desktop.call("replay", {{"name", "paste"}}).ok()) << printed;
    EXPECT_TRUE(eventually([this] { return form->values("stored").value(0).startsWith("Acme Tools|"); }));
    open("short");
    EXPECT_TRUE(site.desktop.call("replay", {{"name", "paste"}}).refused("rejected"));
    EXPECT_EQ(form->values("stored"), QStringList());
}

TEST_P(ChangedEntry, ABoxThatIsStoredAtOnceNeedsItsMessage) {
    open("at_once");
    std::cout << site.person.record("hurry", [this] {
        site.person.click("Urgent");
        site.person.see("Priority stored.", Role::Text);
    });
    open("at_once");
    EXPECT_TRUE(site.desktop.call("replay", {{"name", "hurry"}}).confirmed());
    EXPECT_TRUE(form->reaches("stored", "urgent"));

    open("none");
    const Reply ignored = site.desktop.call("replay", {{"name", "hurry"}});
    EXPECT_FALSE(ignored.confirmed());
    EXPECT_TRUE(holds(ignored.text(), "\"Priority stored.\" did not appear"));
}

TEST_P(ChangedEntry, ABoxThatWasStoredInSilenceMayBringNoMessage) {
    open("none");
    std::cout << site.person.record("hurry", [this] { site.person.click("Urgent"); });
    open("busy");
    const Reply objected = site.desktop.call("replay", {{"name", "hurry"}});
    EXPECT_FALSE(objected.confirmed());
    EXPECT_TRUE(holds(objected.text(), "Another desk has this order."));
}

TEST(ChangedQuestion, IsNotAnsweredInAWindowWithoutATree) {
    Site site;
    Program& stock = site.desktop.fixture({"drawn_record.py"});
    const QString printed = site.person.record("archive", [&] {
        ASSERT_TRUE(site.desktop.click("Archive").ok());
        site.person.seeWindow("Question");
        ASSERT_TRUE(site.desktop.call("wait_for", {{"target", "Cancel"}}).ok());
        site.person.press("Return");
        site.person.awaitClosed("Question");
    });
    const QJsonObject job{{"name", "archive"}, {"timeout", 4000}};
    EXPECT_TRUE(site.desktop.call("replay", job).ok()) << printed;

    stock.write("Pine bench\n");
    ASSERT_TRUE(stock.reaches("shown", "Pine bench"));
    EXPECT_TRUE(site.desktop.call("replay", job).refused("rejected")) << printed;
    EXPECT_EQ(stock.values("filed"), QStringList(2, "Oak table"));
}

INSTANTIATE_TEST_SUITE_P(Form, ChangedEntry, testing::Values("qt", "web"),
                         [](const auto& info) { return std::string(info.param); });

} // namespace
} // namespace clawd::test
