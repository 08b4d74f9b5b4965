#include "core/base/Files.h"
#include "core/guides/GuideStore.h"
#include "core/guides/Learning.h"
#include "core/guides/Sites.h"
#include "tests/support/Checks.h"

#include <QDir>
#include <QImage>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace clawd::test {

namespace {

const QByteArray notesGuide = R"({"app": "notes", "mine": 1, "recordings": {"Jot": {"mine": 2,
    "windows": [{"process": "notes", "mine": 3}], "parameters": [{"name": "text", "default": "Zoë", "mine": 4}],
    "steps": [{"action": "fill", "window": 1, "parameter": "text", "mine": 5, "expect": {"kind": "title", "mine": 6},
               "target": {"role": "Edit", "name": "Note", "locators": ["name"], "place": "1,2,30,40", "mine": 7}}]}}})";

class Guides : public testing::Test {
protected:
    QString put(const QString& name, const QByteArray& content) const {
        require(writePrivateFile(folder.filePath(name), content), name);
        return folder.filePath(name);
    }
    QByteArray get(const QString& name) const { return readFile(folder.filePath(name)).valueOr({}); }
    Status teach(const QString& app, const QString& task) const {
        return learn(store,
                     {{"processName", app},
                      {"task", task},
                      {"actions", QJsonArray{QJsonObject{{"action", "type"}, {"description", "canary"}}}}});
    }

    QTemporaryDir folder;
    GuideStore store{folder.filePath("guides")};
};

TEST_F(Guides, UnknownKeysSurviveASaveAtEveryLevel) {
    put("guides/notes.json", notesGuide);
    const auto jot = store.recording("jot", {});
    ASSERT_TRUE(jot && store.save("Notes", jot->recording));
    QJsonObject expected = QJsonDocument::fromJson(notesGuide).object();
    const QJsonValue original = expected.value("recordings")["Jot"];
    expected["recordings"] = QJsonObject{{"Jot", original}, {"Jot (earlier)", original}};
    expected["formatVersion"] = 1;
    EXPECT_EQ(get("guides/notes.json"), QJsonDocument(expected).toJson());
}

TEST_F(Guides, AFileAsPeopleSaveItReadsAsACleanOne) {
    put("guides/Notes.JSON",
        "\xEF\xBB\xBF\r\n" + QByteArray(notesGuide).replace("\n", "\r\n\r\n").replace("\"fill\"", "\"Fill\""));
    const auto jot = store.recording("jot", "notes");
    ASSERT_TRUE(jot) << jot.error().sentence();
    EXPECT_EQ(jot->recording.toJson(), QJsonDocument::fromJson(notesGuide)["recordings"]["Jot"].toObject());
}

TEST_F(Guides, ABrokenOrNewerOneIsNamedLeftAloneAndHidesNoOther) {
    put("guides/notes.json", notesGuide);
    const QList<std::pair<QByteArray, QString>> faults{
        {"{\n\"app\": \"bad\",,}", "line 2"},
        {R"({"app": "bad", "formatVersion": 3})", "format version 3"},
        {R"({"app": "bad", "tips": "one"})", "\"tips\" must be a list"},
        {R"({"app": "bad", "Shortcuts": {}})", "spelt \"shortcuts\""},
        {QByteArray(notesGuide).replace("\"fill\"", "\"fil\""), "steps #1 > action must be one of"},
        {QByteArray(notesGuide).replace("\"mine\": 7", "\"image\": \"../../token\""), "image's name"}};
    for (const auto& [content, cause] : faults) {
        put("guides/bad.json", content);
        const Status taught = teach("bad", "Anything");
        ASSERT_FALSE(taught) << cause;
        EXPECT_TRUE(holds(taught.error().message, cause));
        EXPECT_TRUE(holds(taught.error().message, "bad.json"));
        EXPECT_EQ(get("guides/bad.json"), content);
        EXPECT_TRUE(store.recording("jot", {}));
    }
}

TEST_F(Guides, NoNameLeavesTheFolder) {
    for (const QString name : {"../out", "..", "/tmp/out", "a/b", "a\\b", ".hidden", "a\nb"}) {
        EXPECT_FALSE(teach(name, "Anything")) << name;
        EXPECT_FALSE(store.install(put("incoming", compactJson({{"app", name}})))) << name;
    }
    EXPECT_FALSE(store.save("notes", {.name = "../out"}));
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden),
              QStringList({"guides", "incoming"}));
    EXPECT_TRUE(
        QDir(folder.filePath("guides")).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden));
}

TEST_F(Guides, AnExportCarriesItsImagesAndAnImportReplacesNoRecording) {
    put("guides/notes.json", notesGuide);
    Recording jot = store.recording("jot", {})->recording;
    QImage picture(8, 8, QImage::Format_RGB32);
    picture.fill(Qt::red);
    jot.steps[0].thumbnail = jot.addImage(picture);
    ASSERT_TRUE(store.remove("notes") && store.save("notes", jot) &&
                store.exportTo("notes", folder.filePath("export.json")));
    ASSERT_TRUE(store.remove("notes"));

    put("guides/notes.json", notesGuide);
    ASSERT_TRUE(store.install(folder.filePath("export.json")) && store.install(folder.filePath("export.json")));
    EXPECT_EQ(store.find("notes")->guide->recordingNames(), QStringList({"Jot", "Jot 2"}));
    EXPECT_EQ(store.recording("jot 2", {})->recording.image(jot.steps[0].thumbnail), picture);
}

TEST_F(Guides, ATakenNameKeepsTheFormerRecordingWithItsImages) {
    put("guides/notes.json", notesGuide);
    Recording jot = store.recording("jot", {})->recording;
    QImage picture(8, 8, QImage::Format_RGB32);
    picture.fill(Qt::red);
    jot.steps[0].thumbnail = jot.addImage(picture);
    jot.parameters[0].fallback = "second";
    EXPECT_EQ(store.save("notes", jot)->earlierName, "Jot (earlier)");
    const QString thumbnail = std::exchange(jot.steps[0].thumbnail, {});
    jot.name = "JOT";
    jot.parameters[0].fallback = "third";
    EXPECT_EQ(store.save("notes", jot)->earlierName, "Jot (earlier 2)");

    EXPECT_EQ(store.recording("jot (earlier)", {})->recording.parameters[0].fallback, "Zoë");
    EXPECT_EQ(store.recording("jot (earlier 2)", {})->recording.image(thumbnail), picture);
    EXPECT_EQ(store.recording("jot", {})->recording.parameters[0].fallback, "third");
}

TEST_F(Guides, ALongNameIsShortenedToMakeRoomForItsSuffix) {
    Recording recording{.name = QString(Recording::longestName, 'n')};
    for (const char* description : {"first", "second", "third"}) {
        recording.description = description;
        ASSERT_TRUE(store.save("notes", recording));
    }
    const QJsonObject other{{recording.name, QJsonObject{{"description", "imported"}}}};
    ASSERT_TRUE(store.install(put("incoming", compactJson({{"app", "notes"}, {"recordings", other}}))));
    const QStringList names = store.find("notes")->guide->recordingNames();
    EXPECT_EQ(names.size(), 4);
    for (const QString& name : names)
        EXPECT_TRUE(GuideStore::checkRecordingName(name)) << name;
}

TEST_F(Guides, AMendedLessonKeepsTheFormerOneWithoutItsTask) {
    const Recording learned{.name = "order", .task = "order {item}", .windows = {{.site = "shop.example"}}};
    ASSERT_TRUE(saveUnderAppOrSite(store, "shop.example", learned));
    EXPECT_EQ(saveUnderAppOrSite(store, "shop.example", learned)->earlierName, "order (earlier)");
    EXPECT_EQ(store.recording("order", {})->recording.task, "order {item}");
    EXPECT_EQ(store.recording("order (earlier)", {})->recording.task, "");
}

TEST_F(Guides, ALessonCannotTakeTheWarningOffAKey) {
    put("guides/mail.json", R"({"app": "mail", "shortcuts": {"send": "F9"}, "consequential": ["Send"]})");
    for (const char* keys : {"F8", "F8", "F7"})
        ASSERT_TRUE(learn(store, {{"processName", "mail"}, {"shortcuts", QJsonObject{{"send", keys}}}}));
    QStringList warned;
    for (const GuideShortcut& shortcut :
         Guide::fromJson(*parseJsonObject(get("guides/mail.json"), {}))->shortcuts())
        if (shortcut.consequential)
            warned << shortcut.keys;
    EXPECT_EQ(warned, QStringList({"F7", "F9", "F8"}));
}

TEST_F(Guides, TheTwentyLatestWorkflowsAreKeptWithoutWhatWasTyped) {
    for (int number = 25; number > 0; --number)
        ASSERT_TRUE(teach("Notes", QString("Do thing %1!").arg(number)));
    const QJsonObject kept = store.find("notes")->guide->json()["learnedWorkflows"].toObject();
    EXPECT_EQ(kept.size(), 20);
    EXPECT_EQ(kept["do_thing_20"], "Type text");
    EXPECT_FALSE(kept.contains("do_thing_21"));
}

TEST_F(Guides, AnyDamagedOneIsRefusedOrReadsBackAsItself) {
    QRandomGenerator random(13);
    const QList<QByteArray> pieces{"null", "[]",      "{}",  "-1",   "1e99", "true",
                                   "\"\"", "\"1,2\"", "[1]", "[{}]", "2"};
    const QList<QByteArray> keys{"action", "window", "target", "count", "points",    "key",
                                 "place",  "steps",  "role",   "texts", "dropTarget"};
    int accepted = 0;
    for (int round = 0; round < 2000; ++round) {
        QByteArray text = notesGuide;
        text.replace("\"mine\": " + QByteArray::number(random.bounded(2, 8)),
                     '"' + keys[random.bounded(keys.size())] + "\": " + pieces[random.bounded(pieces.size())]);
        const auto read =
            Recording::fromJson("Jot", QJsonDocument::fromJson(text)["recordings"]["Jot"].toObject());
        if (!read)
            continue;
        ++accepted;
        const auto again = Recording::fromJson("Jot", read->toJson());
        ASSERT_TRUE(again) << text.constData();
        ASSERT_EQ(again->toJson(), read->toJson());
    }
    EXPECT_GT(accepted, 500);
    EXPECT_LT(accepted, 1900);
}

} // namespace

} // namespace clawd::test
