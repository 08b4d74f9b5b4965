#include "RecordingStage.h"

namespace clawd::test {

TEST_F(Recordings, GuidesAreEditedExportedRemovedAndImportedBesideABrokenOne) {
    desktop->write(".clawdcursor/guides/broken.json", R"({"app": "broken", "tips": 7})");
    inspectForm();
    openJob({"Apply"});
    showPane("Guides");
    const auto page = [&] { return find<QTextEdit>("guidePage").toPlainText(); };
    clickRow("guides", "broken");
    EXPECT_TRUE(holds(page(), "\"tips\" must be a list of strings"));
    EXPECT_FALSE(find<QAbstractButton>("editGuide").isEnabled());

    clickRow("guides", "form");
    press("editGuide");
    find<QPlainTextEdit>("guideJson").setPlainText(R"({"app": "form", "shortcuts": []})");
    press("confirm");
    EXPECT_TRUE(soon([&] { return textOf("formProblem").contains("\"shortcuts\" must be an object"); }));
    find<QPlainTextEdit>("guideJson")
        .setPlainText(R"({"app": "form", "tips": ["<i>Look</i> first"], "mine": 1})");
    confirm();
    EXPECT_TRUE(holds(page(), "<i>Look</i> first"));
    clickRow("guides", "job");
    press("renameRecording");
    enter("newName", "sign up");
    ASSERT_TRUE(soon([&] { return session().editor.recording().name == "sign up"; }));

    const QString file = dataPath("exported.json");
    chooseFile("exportGuide", file);
    ASSERT_TRUE(says("guidesMessage", "Exported"));
    clickRow("guides", "form");
    press("removeGuide");
    EXPECT_TRUE(store().find("form"));
    press("confirmRemoval");
    EXPECT_TRUE(soon([&] { return !row("guides", "form").isValid() && !session().editor.isOpen(); }));
    EXPECT_FALSE(QFile::exists(dataPath("guides/form.json")));

    chooseFile("importGuide", dataPath("guides/broken.json"));
    EXPECT_TRUE(says("guidesMessage", "must be a list of strings"));
    chooseFile("importGuide", file);
    ASSERT_TRUE(says("guidesMessage", "Imported"));
    EXPECT_EQ(selectedText("guides"), "form");
    EXPECT_EQ(store().find("form")->guide->json()["mine"], 1);
    EXPECT_EQ(store().recording("sign up", "form")->recording.images.size(), 2);
    EXPECT_EQ(desktop->read(".clawdcursor/guides/broken.json"), R"({"app": "broken", "tips": 7})");
}

} // namespace clawd::test
