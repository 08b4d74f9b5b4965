#include "Jobs.h"

namespace clawd::test {

namespace {

// Each guide in resources/guides, on its application.
class Shipped : public testing::Test {
protected:
    Reply replay(const QString& name, const QJsonObject& parameters = {}) const {
        return site.desktop.call("replay", {{"name", name}, {"parameters", parameters}, {"timeout", 30'000}});
    }
    void seeValue(const QString& value) {
        site.person.see([&](const Node& node) { return node.value == value; }, value);
    }

    Site site;
};

TEST_F(Shipped, Mousepad) {
    ASSERT_TRUE(replay("save a note", {{"text", "Call Zoë"}, {"file", "~/call.txt"}}).ok());
    EXPECT_TRUE(eventually([&] { return site.desktop.read("call.txt").trimmed() == "Call Zoë"; }));
}

TEST_F(Shipped, Galculator) {
    const Job job = jobNamed("galculator");
    job.open(site);
    site.person.click("7");
    ASSERT_TRUE(replay("copy the result").ok());
    EXPECT_EQ(job.state(site), QStringList{"copied=7"});
}

TEST_F(Shipped, FeatherPad) {
    jobNamed("featherpad").open(site);
    site.person.type("quiet");
    ASSERT_TRUE(replay("make it upper case").ok());
    seeValue("QUIET");
}

TEST_F(Shipped, Calc) {
    const Job job = jobNamed("calc");
    job.prepare(site);
    job.open(site);
    site.desktop.run(
        {"xdotool", "search", "--sync", "--onlyvisible", "--name", "Calc", "windowsize", "900", "500"});
    ASSERT_TRUE(replay("fill a cell", {{"cell", "B5"}, {"value", "=6*7"}}).ok());
    site.person.see([](const Node& node) { return node.name == "B5" && node.value == "42"; }, "42 in B5");
}

TEST_F(Shipped, Chromium) {
    site.desktop.write("first.html", "<title>First</title>");
    site.desktop.write("second.html", "<title>Second</title>");
    site.desktop.openInBrowser("first.html");
    ASSERT_TRUE(replay("go to an address", {{"address", "file://" + site.desktop.home("second.html")}}).ok());
    site.person.seeWindow("Second");
}

} // namespace

} // namespace clawd::test
