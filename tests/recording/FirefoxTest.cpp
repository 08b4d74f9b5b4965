#include "Jobs.h"

namespace clawd::test {
namespace {

TEST(Firefox, ASitesGuideAppliesAndARecordingHoldsToItsSite) {
    Site site;
    TestDesktop& desktop = site.desktop;
    desktop.write(".clawdcursor/guides/forms.json",
                  R"({"app": "forms", "domainHints": ["127.0.0.1"], "shortcuts": {"archive": "F8"}})");
    // As open_app sets it.
    desktop.environment.insert("GNOME_ACCESSIBILITY", "1");
    Program& form = desktop.form("firefox");
    site.person.see("Full name");
    EXPECT_TRUE(holds(desktop.call("shortcuts_list", {{"category", "app"}}).text(), "archive"));

    const QString saved = site.person.record("sign up", [&] { jobNamed("chromium").perform(site.person); });
    ASSERT_TRUE(holds(saved, "in the guide forms"));
    const Reply replayed =
        desktop.call("replay", {{"name", "sign up"},
                                {"parameters", QJsonObject{{"full_name", "Zoë Quartz"}, {"colour", "Blue"}}}});
    EXPECT_TRUE(replayed.ok()) << saved;
    EXPECT_TRUE(form.reaches("name", "Zoë Quartz"));
    EXPECT_TRUE(form.reaches("colour", "Blue"));
    EXPECT_TRUE(eventually([&] { return form.values("clicked") == QStringList(2, "Apply"); }));

    // The same page, from another site.
    site.person.press("ctrl+l");
    site.person.type("http://localhost:8000/");
    site.person.see("http://localhost:8000/ — Visit");
    site.person.press("Return");
    ASSERT_TRUE(eventually([&] {
        return !desktop.call("shortcuts_list", {{"category", "app"}}).text().contains("archive");
    })) << desktop.call("read_screen").text();
    EXPECT_TRUE(holds(desktop.call("replay", {{"name", "sign up"}, {"timeout", 2000}}).text(), "localhost"));
    EXPECT_EQ(form.values("clicked").size(), 2);
}

} // namespace
} // namespace clawd::test
