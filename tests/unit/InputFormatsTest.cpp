#include "core/backends/freedesktop/DesktopApps.h"
#include "core/base/Files.h"
#include "core/runtime/ActivityLog.h"
#include "core/runtime/ArgumentCheck.h"
#include "core/safety/Settings.h"
#include "tests/support/Checks.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>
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

TEST(DesktopEntry, ArgumentsSurviveQuoting) {
    QRandomGenerator random(9);
    const QString alphabet = "ab \t\"'\\$`;é";
    for (int round = 0; round < 3000; ++round) {
        QStringList arguments(random.bounded(1, 5));
        QString exec;
        for (QString& argument : arguments) {
            for (int count = random.bounded(6); count > 0; --count)
                argument += alphabet[random.bounded(alphabet.size())];
            exec += '"' + QString(argument).replace(QRegularExpression(R"((["\\$`]))"), R"(\\1)") + "\"  ";
        }
        ASSERT_EQ(splitExec(exec), arguments) << exec;
    }
}

TEST(DesktopEntry, FilesGoInAsArgumentsOnly) {
    const auto entry = DesktopEntry::parse(
        "editor",
        "# note\r\n\r\n[Desktop Entry]\r\nName = Editor\r\nExec=env A=1 /opt/edit --zoom=50%% %i %U\r\n"
        "[Desktop Action other]\r\nExec=wrong\r\n");
    ASSERT_TRUE(entry);
    EXPECT_EQ(entry->program(), "edit");
    EXPECT_EQ(entry->command({"a b; c", "%U"}),
              QStringList({"env", "A=1", "/opt/edit", "--zoom=50%", "a b; c", "%U"}));
    EXPECT_FALSE(DesktopEntry::parse("wrapped", "[Desktop Entry]\nExec=sh -c 'edit %f'")->takesFiles());
}

TEST(DesktopEntries, SandboxedAndActivatedOnesOpenByNameAndAlias) {
    const QTemporaryDir folder;
    for (const char* program : {"flatpak", "gapplication", "calc"})
        ASSERT_TRUE(QFile::link("/bin/true", folder.filePath(program)));
    const auto install = [&](const QString& id, const QByteArray& keys) {
        require(
            writePrivateFile(folder.filePath("applications/" + id + ".desktop"), "[Desktop Entry]\n" + keys),
            id);
    };
    install("org.gnome.Calculator",
            "Name=Sums\nExec=flatpak run --command=gnome-calculator org.gnome.Calculator");
    install("org.example.Notes", "Name=Notes\nDBusActivatable=true");
    install("a", "Name=Ledger\nExec=calc kde\nOnlyShowIn=KDE;");
    install("b", "Name=Ledger\nExec=calc --uri=%U\nPath=/usr\nNotShowIn=KDE;");
    QProcessEnvironment environment;
    for (const char* name : {"PATH", "XDG_DATA_HOME", "XDG_DATA_DIRS"})
        environment.insert(name, folder.path());
    environment.insert("XDG_CURRENT_DESKTOP", "ubuntu:GNOME");
    DesktopApps catalog(environment);
    AppCatalog& apps = catalog;
    const auto command = [&](const QString& name, const QStringList& files = {}) {
        return apps.resolve(name, files).valueOr({}).command.join(' ').remove(folder.path() + '/');
    };
    EXPECT_TRUE(command("calculator").endsWith("org.gnome.Calculator"));
    EXPECT_EQ(apps.windowNames("Sums"), QStringList({"gnome-calculator", "org.gnome.calculator"}));
    EXPECT_EQ(command("Notes", {"a.txt"}), "gapplication launch org.example.Notes a.txt");
    EXPECT_EQ(command("Ledger", {"a.txt"}), "calc --uri=a.txt");
    EXPECT_EQ(apps.resolve("Ledger", {}).valueOr({}).folder, "/usr");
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
