#include "Jobs.h"
#include "core/base/Files.h"

#include <QDir>

namespace clawd::test {

namespace {

void expectValid(TestDesktop& desktop, const QString& guide) {
    Program& check = desktop.start(
        {"/usr/bin/python3", "-m", "jsonschema", "-i", guide, testFile("../docs/guide.schema.json")});
    EXPECT_EQ(check.exitCode(), 0) << guide << ": " << check.errors().right(1000);
}

TEST(GuideFiles, EachOlderShapeInstallsAndServesTheTools) {
    TestDesktop desktop;
    const QList<std::pair<QByteArray, QString>> shapes{
        {R"({"app": "Plain Notes", "processNames": ["plain"], "shortcuts": {"sweep": "Ctrl+K"},
             "workflows": {"tidy": "Press Ctrl+K."}, "layout": {"top": "A toolbar"}, "tips": ["Be brief"]})",
         "tidy: Press Ctrl+K."},
        {R"({"app": "learnt", "processNames": ["learnt"], "learnedWorkflows": {"tidy": "Click Tidy"}})",
         "tidy: Click Tidy"},
        {R"({"app": "typed", "name": "Typed Notes", "domainHints": ["notes.example"],
             "shortcuts": {"sweep": {"default": "mod+k", "darwin": "cmd+j"}},
             "workflows": {"tidy": {"name": "Tidy up", "steps": [{"type": "pressKey", "key": "mod+k"}]}}})",
         "tidy: Tidy up: Press mod+k"}};
    const QStringList names{"PLAIN", "learnt", "notes.example"};
    for (qsizetype index = 0; index < shapes.size(); ++index) {
        desktop.write("incoming.json", shapes[index].first);
        expectValid(desktop, desktop.home("incoming.json"));
        desktop.run({programPath(), "guides", "install", desktop.home("incoming.json")});
        EXPECT_TRUE(holds(desktop.call("read_guide", {{"app", names[index]}}).text(), shapes[index].second));
    }
    EXPECT_TRUE(holds(desktop.call("shortcuts_list", {{"context", "typed"}}).text(), "ctrl+k"));

    desktop.write(".clawdcursor/guides/torn.json", "{\"app\":");
    desktop.run({programPath(), "guides", "remove", "learnt"});
    const QString listed = desktop.run({programPath(), "guides", "list"});
    EXPECT_TRUE(holds(listed, "torn: unusable"));
    EXPECT_TRUE(holds(listed, "Plain Notes"));
    EXPECT_FALSE(listed.contains("learnt"));
}

TEST(GuideFiles, ALearntShortcutIsPressedAndAConsequentialOneAsks) {
    TestDesktop desktop;
    Program& editor = desktop.oddity("keys");
    const QString app = "oddities.py";
    const Reply learnt = desktop.post(
        "/learn",
        {{"processName", app}, {"shortcuts", QJsonObject{{"mark_everything", "Ctrl+A"}, {"shred", "Ctrl+X"}}}});
    EXPECT_EQ(learnt.body, compactJson({{"saved", true}, {"processName", app}}));
    EXPECT_EQ(desktop.post("/learn", {{"task", "Nameless"}}).status, 400);
    EXPECT_EQ(desktop.post("/learn", {{"processName", "../up"}, {"tips", QJsonArray{"No"}}}).status, 400);

    ASSERT_TRUE(desktop.type("old").ok());
    ASSERT_TRUE(desktop.call("shortcuts_execute", {{"intent", "mark everything"}}).ok());
    ASSERT_TRUE(desktop.type("new").ok());
    desktop.write("more.json", compactJson({{"app", app}, {"consequential", QJsonArray{"shred"}}}));
    desktop.run({programPath(), "guides", "install", desktop.home("more.json")});
    ASSERT_TRUE(desktop.press("ctrl+a").ok());
    Request shredding = desktop.begin("key_press", {{"key", "ctrl+x"}});
    desktop.pendingApproval();
    desktop.clickInDialog("Deny");
    EXPECT_TRUE(shredding.reply().refused("denied"));
    editor.write("tell\n");
    EXPECT_TRUE(editor.reaches("text", "new"));
}

TEST(GuideFiles, ACrashWhileSavingLeavesTheGuideAsItWas) {
    TestDesktop desktop({.startHost = false});
    const QByteArray saved = compactJson({{"app", "notes"}, {"tips", QJsonArray{"Old"}}});
    desktop.write(".clawdcursor/guides/notes.json", saved);
    desktop.write("long.json", compactJson({{"app", "notes"}, {"tips", QJsonArray{QString(20'000, 'x')}}}));
    const QStringList install{programPath(), "guides", "install", desktop.home("long.json")};
    // The kernel ends the program in the middle of its write.
    EXPECT_NE(desktop.start(QStringList{"prlimit", "--fsize=8192", "--core=0"} + install).exitCode(), 0);
    EXPECT_EQ(desktop.read(".clawdcursor/guides/notes.json"), saved);
    desktop.run(install);
    EXPECT_TRUE(holds(desktop.run({programPath(), "guides", "show", "notes"}), "- Old\n- xxx"));
}

TEST(GuideFiles, TheSchemaHoldsForShippedOnesAndExports) {
    Site site;
    const QFileInfoList shipped = QDir(testFile("../resources/guides")).entryInfoList(QDir::Files);
    EXPECT_EQ(shipped.size(), 5);
    for (const QFileInfo& file : shipped)
        expectValid(site.desktop, file.filePath());
    const Job job = jobNamed("order_gtk");
    job.open(site);
    site.person.record("order", [&] { job.perform(site.person); }, {"--app", "shop"});
    site.desktop.run({programPath(), "guides", "export", "shop", site.desktop.home("shop.json")});
    expectValid(site.desktop, site.desktop.home("shop.json"));
}

} // namespace

} // namespace clawd::test
