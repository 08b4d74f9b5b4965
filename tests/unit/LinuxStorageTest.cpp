#include "core/backends/freedesktop/ProcessLauncher.h"
#include "core/base/Files.h"
#include "core/guides/Learning.h"
#include "core/runtime/ActivityLog.h"
#include "core/safety/Settings.h"
#include "tests/support/Checks.h"

#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>

namespace clawd::test {
namespace {

class LinuxStorage : public testing::Test {
protected:
    // As on a full disk, a write stops at that size. Nothing may be reported meanwhile: the output may be a
    // file.
    static void withRoomFor(rlim_t bytes, const std::function<void()>& work) {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{bytes, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        work();
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
    }

    QString path(const QString& name) const { return folder.filePath(name); }
    QByteArray content(const QString& name) const { return readFile(path(name)).valueOr({}); }

    QTemporaryDir folder;
};

TEST_F(LinuxStorage, AFullDiskGivesAnErrorAndChangesNoFile) {
    const GuideStore guides(path("guides"));
    const SettingsFile settings(path("settings.json"));
    const auto saves = [&](const QString& word) {
        return QList{bool(learn(guides, {{"processName", "notes"}, {"tips", QJsonArray{word}}})),
                     bool(guides.exportTo("notes", path("export.json"))),
                     bool(settings.addRule({"mail", word})),
                     bool(writePrivateFile(path("token"), word.toUtf8().repeated(20)))};
    };
    const auto stored = [&] {
        return content("guides/notes.json") + content("export.json") + content("settings.json") +
               content("token");
    };
    ASSERT_FALSE(saves("first").contains(false));
    const QByteArray before = stored();
    for (const rlim_t room : {0, 70}) {
        QList<bool> saved;
        withRoomFor(room, [&] { saved = saves("second"); });
        EXPECT_FALSE(saved.contains(true)) << room;
        EXPECT_EQ(stored(), before);
    }
    EXPECT_FALSE(saves("third").contains(false));
}

TEST_F(LinuxStorage, TheActivityLogCatchesUpOnceThereIsRoom) {
    ActivityLog log(path("log"));
    log.add("info", "0");
    withRoomFor(content("log").size() + 10, [&] {
        log.add("info", "1");
        log.add("info", "2");
    });
    log.add("info", "3");
    QString messages;
    for (const QByteArray& line : content("log").trimmed().split('\n'))
        messages += parseJsonObject(line, {}).valueOr({}).value("message").toString("torn");
    EXPECT_EQ(messages, "0123");
}

TEST_F(LinuxStorage, OfAProgramsOutputOnlyTheStartIsKept) {
    const auto process = ProcessLauncher(QProcessEnvironment::systemEnvironment())
                             .launchLogged({.command = {"/bin/sh", "-c", "seq 500000 >&2"}}, path("log"));
    ASSERT_TRUE(process && eventually([&] { return process->exitCode() == 0; }));
    EXPECT_TRUE(content("log").startsWith("1\n2\n"));
    EXPECT_EQ(content("log").size(), 64 << 10);
}

} // namespace
} // namespace clawd::test
