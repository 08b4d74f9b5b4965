#include "Jobs.h"

#include "tests/support/InputMethod.h"

#include <csignal>

namespace clawd::test {
namespace {

void closeFixture(TestDesktop& desktop, Program& fixture) {
    fixture.signal(SIGTERM);
    require(eventually([&] { return desktop.activeWindow().isEmpty(); }), "The fixture's window stays");
}

TEST(NumberPad, IsRecordedWithNumLockOnAndOff) {
    Site site;
    Program& app = site.desktop.oddity("keys");
    const QString printed = site.person.record("pad", [&] {
        // By keycode: Num Lock, 1, plus, 2, point, 5, Ctrl with 3, Num Lock, 4, point, Enter.
        for (const char* key : {"77", "87", "86", "88", "91", "84", "ctrl+89", "77", "83", "91", "104"})
            site.person.press(key);
    });
    for (const char* step : {"\"1+2.5\"", "ctrl+Numpad3", "NumpadLeft", "NumpadDelete", "NumpadEnter"})
        EXPECT_TRUE(holds(printed, step));
    app.write("tell\n");
    ASSERT_TRUE(app.reaches("text", "1+2.\\n"));
    closeFixture(site.desktop, app);

    site.person.press("77");
    Program& again = site.desktop.oddity("keys");
    EXPECT_TRUE(site.desktop.call("replay", {{"name", "pad"}}).ok());
    again.write("tell\n");
    EXPECT_TRUE(again.reaches("text", "1+2.\\n"));
    EXPECT_EQ(again.values("key").mid(5), QStringList({"<Primary>KP_3", "KP_Left", "KP_Delete", "KP_Enter"}));
}

class ComposedTyping : public testing::TestWithParam<const char*> {};

TEST_P(ComposedTyping, IsRecordedAsTheTextThatItMade) {
    Site site;
    startInputMethod(site.desktop, GetParam());
    Program& form = site.desktop.form("gtk3");
    site.person.click("Notes");
    switchToHangul(site.desktop, GetParam());
    site.person.click("Full name");
    // Fcitx keeps its state for each field, and IBus for all.
    if (qstrcmp(GetParam(), "fcitx") == 0)
        switchToHangul(site.desktop, GetParam());
    // Each run of keys leaves a syllable open, which the click or Enter after it ends.
    const QString printed = site.person.record("greet", [&] {
        site.person.type("gksrmf");
        site.person.click("Notes");
        site.person.type("dkssud gktpdy");
        site.person.press("Return");
        site.person.type("rkq");
        site.person.click("Apply");
    });
    ASSERT_TRUE(form.reaches("name", "한글"));
    ASSERT_TRUE(form.reaches("notes", "안녕 하세요\\n갑"));
    EXPECT_FALSE(holds(printed, "Warning"));
    closeFixture(site.desktop, form);

    Program& again = site.desktop.form("gtk3");
    EXPECT_TRUE(site.desktop.call("replay", {{"name", "greet"}}).ok()) << printed;
    EXPECT_TRUE(again.reaches("name", "한글")) << printed;
    EXPECT_TRUE(again.reaches("notes", "안녕 하세요\\n갑")) << printed;
}

INSTANTIATE_TEST_SUITE_P(Each, ComposedTyping, testing::Values("ibus", "fcitx"),
                         [](const auto& info) { return std::string(info.param); });

TEST(Keyboard, ARowAfterAJumpToTheEndOfASheetsDataOverwritesNone) {
    Site site;
    Person& person = site.person;
    const Job calc = jobNamed("calc");
    calc.prepare(site);
    calc.open(site);
    const auto seeCell = [&](const QString& address, const QString& text) {
        person.see([&](const Node& node) { return node.name == address && node.value == text; }, address);
    };
    ASSERT_TRUE(site.desktop.type("Name\nAnn\n").ok());
    const QString printed = person.record("append", [&] {
        for (const char* keys : {"ctrl+Home", "ctrl+Down", "Down"})
            person.press(keys);
        person.type("Bob");
        person.press("Return");
        seeCell("A3", "Bob");
    });
    const Reply reply =
        site.desktop.call("replay", {{"name", "append"}, {"parameters", QJsonObject{{"text", "Cy"}}}});
    ASSERT_TRUE(reply.ok()) << printed;
    seeCell("A4", "Cy");
    seeCell("A3", "Bob");
}

Reply openList(const TestDesktop& desktop, const QByteArray& content) {
    desktop.write("list.txt", content);
    return desktop.call("open_app", {{"name", "mousepad"}, {"args", QJsonArray{desktop.home("list.txt")}}});
}

TEST(Keyboard, TextThatReplacedTheResultOfASearchIsNotTypedWithoutOne) {
    Site site;
    Person& person = site.person;
    ASSERT_TRUE(openList(site.desktop, "apples\npears\nfigs\n").ok());
    const QString printed = person.record("sell", [&] {
        person.press("ctrl+f");
        person.type("pears");
        person.press("Return");
        person.press("Escape");
        person.type("sold");
        person.press("ctrl+s");
    });
    const auto sell = [&](const QString& fruit) {
        return site.desktop.call(
            "replay", {{"name", "sell"}, {"parameters", QJsonObject{{"text", fruit}}}, {"timeout", 3000}});
    };
    EXPECT_TRUE(sell("figs").ok()) << printed;
    EXPECT_TRUE(holds(sell("plums").text(), "nothing is selected")) << printed;
    EXPECT_EQ(site.desktop.read("list.txt"), "apples\nsold\nsold\n");
}

TEST(Keyboard, TextIsNotTypedOverWhatTheRecordingKept) {
    Site site;
    Person& person = site.person;
    ASSERT_TRUE(openList(site.desktop, "apples and pears\n").ok());
    const QString printed = person.record("note", [&] { person.type("figs "); });
    const QJsonObject note{{"name", "note"}, {"timeout", 1000}};

    person.press("ctrl+a");
    EXPECT_TRUE(holds(site.desktop.call("replay", note).text(), "Some text is selected")) << printed;
    person.press("ctrl+Home");
    EXPECT_TRUE(site.desktop.call("replay", note).confirmed());
    person.press("ctrl+s");
    EXPECT_TRUE(eventually([&] { return site.desktop.read("list.txt") == "figs figs apples and pears\n"; }));

    person.press("Insert");
    const Reply overtyped = site.desktop.type("nuts and ");
    EXPECT_TRUE(overtyped.ok());
    EXPECT_FALSE(overtyped.confirmed());
}

} // namespace
} // namespace clawd::test
