#include "core/base/Files.h"
#include "core/runtime/ActivityLog.h"
#include "core/runtime/ArgumentCheck.h"
#include "core/safety/Settings.h"
#include "tests/support/Checks.h"

#include <QDir>
#include <QTemporaryDir>

namespace clawd::test {
namespace {

QString checked(const QByteArray& json) {
    const QList<Param> params{
        {.name = "x", .type = ParamType::Number, .required = true, .maximum = 700, .alias = "x1"},
        {"on", ParamType::Boolean},
        {.name = "way", .choices = {"up", "down"}},
        {.name = "args", .type = ParamType::Strings, .longest = 2}};
    const auto result = checkArguments(params, *parseJsonObject(json, {}));
    return result ? QString::fromUtf8(compactJson(*result)) : result.error().message;
}

TEST(Arguments, WhatIsPlainlyMeantIsTaken) {
    EXPECT_EQ(checked(R"({"x":" 640","on":"True","way":"UP","args":"[\"a\"]"})"),
              R"({"args":["a"],"on":true,"way":"up","x":640})");
    EXPECT_EQ(checked(R"({"x":null,"x1":1.5,"on":null})"), R"({"x":1.5})");
    EXPECT_EQ(checked(R"({"x":1,"x1":2})"), R"({"x":1})");
}

TEST(Arguments, TheRestIsRefusedByName) {
    for (const char* json : {R"({})", R"({"x":"abc"})", R"({"x":""})", R"({"x":"nan"})", R"({"x":true})",
                             R"({"x":[1]})", R"({"x":701})"})
        EXPECT_TRUE(holds(checked(json), "argument \"x\"")) << json;
    EXPECT_TRUE(holds(checked(R"({"x":1,"on":"maybe"})"), "\"on\""));
    EXPECT_TRUE(holds(checked(R"({"x":1,"way":"left"})"), "one of up, down"));
    EXPECT_TRUE(holds(checked(R"({"x":1,"args":[1]})"), "array of strings"));
    EXPECT_TRUE(holds(checked(R"({"x":1,"args":["a","b","c"]})"), "at most 2"));
    EXPECT_TRUE(holds(checked(R"({"x":1,"":1})"), "Unknown argument"));
}

class SettingsOnDisk : public testing::Test {
protected:
    Result<Settings> loadFrom(const QByteArray& content) {
        EXPECT_TRUE(writePrivateFile(path, content));
        return file.load();
    }

    QTemporaryDir folder;
    QString path = folder.filePath("settings.json");
    SettingsFile file{path};
};

TEST_F(SettingsOnDisk, OpenHoweverTheyWereSaved) {
    const auto settings =
        loadFrom("\xef\xbb\xbf\r\n{\r\n\"ocrLanguages\": [\" DEU\"],\r\n\r\n\"approvalTimeoutSeconds\": "
                 "\"90\", \"stopKey\": \"Super+Esc\"}\r\n");
    ASSERT_TRUE(settings) << settings.error().message;
    EXPECT_EQ(settings->ocrLanguages, QStringList{"deu"});
    EXPECT_EQ(settings->approvalTimeout, 90s);
    EXPECT_EQ(settings->stopKey.text(), "super+Escape");
    EXPECT_TRUE(loadFrom("\n"));
}

TEST_F(SettingsOnDisk, ABadFileIsNamedAndNeverOverwritten) {
    for (const auto& [content, cause] :
         {std::pair("{\n\"rules\": [,]}", "line 2"), std::pair(R"({"RiskWords": {}})", "spelt \"riskWords\""),
          std::pair(R"({"riskWords": {"burn": []}})", "send, delete and pay"),
          std::pair(R"({"rules": [{"app": "x"}]})", "rules"), std::pair(R"({"formatVersion": 2})", "newer")}) {
        const auto settings = loadFrom(content);
        ASSERT_FALSE(settings) << content;
        EXPECT_TRUE(holds(settings.error().message, cause));
        EXPECT_FALSE(file.addRule({"app", "Delete"}));
        EXPECT_EQ(*readFile(path), content);
    }
}

TEST_F(SettingsOnDisk, UnknownKeysSurviveASave) {
    ASSERT_TRUE(loadFrom(R"({"later": [1], "rules": [{"app": "a", "control": "Send", "note": "mine"}]})"));
    ASSERT_TRUE(file.addRule({"b", "Delete"}));
    ASSERT_TRUE(file.addRule({"B", "delete…"}));
    EXPECT_EQ(
        compactJson(*parseJsonObject(*readFile(path), {})),
        R"({"formatVersion":1,"later":[1],"rules":[{"app":"a","control":"Send","note":"mine"},{"app":"b","control":"Delete"}]})");
    EXPECT_FALSE((Rule{"open_app", "rm a"}.matches({"open_app", "rm A."})));
}

TEST(ActivityLog, StaysBounded) {
    const QTemporaryDir folder;
    ActivityLog log(folder.filePath("log.jsonl"));
    for (int count = 0; count < 300; ++count)
        log.add("info", QString::number(count), {{"padding", QString(40'000, 'x')}});
    EXPECT_EQ(log.recent().size(), 200);
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files), QStringList({"log.jsonl", "log.jsonl.1"}));
    EXPECT_LT(QFileInfo(folder.filePath("log.jsonl.1")).size(), 4'300'000);
    EXPECT_EQ(parseJsonObject(readFile(folder.filePath("log.jsonl"))->trimmed().split('\n').last(), {})
                  ->value("message"),
              "299");
}

} // namespace
} // namespace clawd::test
