#include "core/agent/TaskLog.h"
#include "core/backends/freedesktop/ProcessLauncher.h"
#include "core/base/FileLock.h"
#include "core/base/Files.h"
#include "core/guides/Learning.h"
#include "core/runtime/ActivityLog.h"
#include "core/safety/Settings.h"
#include "tests/support/Checks.h"

#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>
#include <thread>

namespace clawd::test {
namespace {

class Storage : public testing::Test {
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

TEST_F(Storage, AFullDiskGivesAnErrorAndChangesNoFile) {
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

TEST_F(Storage, TheActivityLogCatchesUpOnceThereIsRoom) {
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

TEST_F(Storage, ALockLeftByAKilledProgramHoldsNobodyUp) {
    ASSERT_TRUE(writePrivateFile(path("lock"), {}));
    auto lock = FileLock::take(path("lock"));
    ASSERT_TRUE(lock);
    EXPECT_EQ(FileLock::take(path("lock")).error().code, ErrorCode::Busy);
    lock->reset();
    EXPECT_FALSE(QFile::exists(path("lock")));
}

TEST_F(Storage, ALockHasOneHolderAtATime) {
    std::atomic<int> holders = 0;
    const auto contend = [&] {
        for (int round = 0; round < 300; ++round) {
            const auto lock = FileLock::take(path("lock"), 60s);
            EXPECT_TRUE(++holders == 1 && lock);
            std::this_thread::yield();
            --holders;
        }
    };
    const std::array threads{std::jthread(contend), std::jthread(contend), std::jthread(contend)};
}

TEST_F(Storage, TheActivityLogIsBounded) {
    ActivityLog log(path("log"));
    for (int entry = 0; entry < 100; ++entry)
        log.add("info", "Long", {{"filler", QString(100'000, 'x')}});
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files), QStringList({"log", "log.1"}));
    EXPECT_LE(std::max(content("log").size(), content("log.1").size()), ActivityLog::largestFile);
}

TEST_F(Storage, OnlyTheLatestTaskLogsAreKept) {
    for (int number = 1000; number < 1005 + TaskLog::mostKept; ++number)
        ASSERT_TRUE(QFile(path(QString("%1.jsonl").arg(number))).open(QIODevice::WriteOnly));
    const QDateTime now = QDateTime::currentDateTimeUtc();
    ASSERT_TRUE(
        TaskLog(folder.path()).add({.outcome = TaskState::Outcome::Failed, .began = now, .ended = now}));
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files).size(), TaskLog::mostKept);
    EXPECT_FALSE(QFile::exists(path("1000.jsonl")));
    EXPECT_EQ(TaskLog(folder.path()).summaries().size(), 1);
}

TEST_F(Storage, OfAProgramsOutputOnlyTheStartIsKept) {
    const auto process = ProcessLauncher(QProcessEnvironment::systemEnvironment())
                             .launchLogged({.command = {"/bin/sh", "-c", "seq 500000 >&2"}}, path("log"));
    ASSERT_TRUE(process && eventually([&] { return process->exitCode() == 0; }));
    EXPECT_TRUE(content("log").startsWith("1\n2\n"));
    EXPECT_EQ(content("log").size(), 64 << 10);
}

} // namespace
} // namespace clawd::test
