#include "core/agent/TaskLog.h"
#include "core/base/FileLock.h"
#include "core/base/Files.h"
#include "core/runtime/ActivityLog.h"
#include "tests/support/Checks.h"

#include <QTemporaryDir>

#include <thread>

namespace clawd::test {
namespace {

class Storage : public testing::Test {
protected:
    QString path(const QString& name) const { return folder.filePath(name); }
    QByteArray content(const QString& name) const { return readFile(path(name)).valueOr({}); }

    QTemporaryDir folder;
};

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

} // namespace
} // namespace clawd::test
