#include "core/base/FileLock.h"
#include "core/base/Files.h"
#include "tests/support/TestDesktop.h"

#include <QDir>
#include <QTcpServer>

#include <csignal>

// How a host starts, and how it ends when its private desktop is lost.
namespace clawd::test {
namespace {

TEST(HostLife, TheTokenExistsWhenHealthFirstAnswers) {
    TestDesktop desktop({.startHost = false});
    QTcpServer portFinder;
    ASSERT_TRUE(portFinder.listen(QHostAddress::LocalHost));
    const quint16 port = portFinder.serverPort();
    portFinder.close();
    // The host waits a while for this lock, which widens the moment before it writes the token.
    const auto lock = FileLock::take(desktop.home(".clawdcursor/token.lock"));
    ASSERT_TRUE(lock);

    desktop.cli({"serve", "--accept", "--port", QString::number(port), "--bridge-port", "0"});
    ASSERT_TRUE(eventually([port] {
        QTcpSocket probe;
        probe.connectToHost(QHostAddress::LocalHost, port);
        return probe.waitForConnected();
    }));
    ASSERT_EQ(Request(port, "GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n").reply().status, 200);
    EXPECT_FALSE(desktop.read(".clawdcursor/token").isEmpty());
}

// They would cost it 3 MiB, and slow its start.
TEST(HostLife, AHostThatShowsNothingLoadsNoFonts) {
    TestDesktop desktop;
    ASSERT_TRUE(desktop.call("get_windows").ok());
    QFile maps(QString("/proc/%1/maps").arg(desktop.host().pid()));
    ASSERT_TRUE(maps.open(QIODevice::ReadOnly));
    EXPECT_FALSE(maps.readAll().contains("/fonts/"));
}

// The parameter says whether the host's windows are on the private desktop, for want of another.
class LostDesktop : public testing::TestWithParam<bool> {
protected:
    void SetUp() override {
        if (GetParam())
            desktop.environment.remove("DISPLAY");
        host = &desktop.cli({"serve", "--virtual=800x600", "--accept"});
        ASSERT_TRUE(eventually([this] { return host->output().contains("Private desktop"); }, 60s))
            << host->errors();
        children = desktop.run({"pgrep", "-P", QString::number(host->pid())}).split('\n', Qt::SkipEmptyParts);
        xServer = desktop.run({"pgrep", "-P", QString::number(host->pid()), "-x", "Xvfb"}).toInt();
        ASSERT_GT(xServer, 0);
    }

    // A failed test must not leave a stopped server behind.
    void TearDown() override {
        if (HasFailure() && xServer > 0 && QFile::exists(QString("/proc/%1").arg(xServer)))
            kill(xServer, SIGCONT);
    }

    void expectNothingLeft() {
        for (const QString& pid : std::as_const(children))
            EXPECT_FALSE(QFile::exists("/proc/" + pid)) << "process " << pid;
        EXPECT_EQ(QDir(desktop.home(".clawdcursor/hosts")).entryList(QDir::Files), QStringList());
        EXPECT_EQ(QDir(desktop.environment.value("TMPDIR")).entryList({"clawdcursor-*"}), QStringList());
    }

    void expectFailedEnd(const QString& cause) {
        ASSERT_TRUE(eventually([this] { return !host->isRunning(); }, 40s));
        EXPECT_EQ(host->exitCode(), 1);
        EXPECT_TRUE(holds(host->errors().section("clawdcursor: ", 1), cause));
        EXPECT_TRUE(holds(desktop.read(".clawdcursor/activity/virtual.jsonl"), cause));
        expectNothingLeft();
    }

    TestDesktop desktop{{.startHost = false}};
    Program* host = nullptr;
    QStringList children;
    pid_t xServer = 0;
};

TEST_P(LostDesktop, AKilledServerEndsTheHostWithAnError) {
    kill(xServer, SIGKILL);
    expectFailedEnd("has ended");
}

TEST_P(LostDesktop, AFrozenServerFailsCallsUntilItRecovers) {
    const QStringList call{"call", "--desktop", "virtual", "get_windows"};
    kill(xServer, SIGSTOP);
    EXPECT_EQ(desktop.cli(call).exitCode(), 1);
    kill(xServer, SIGCONT);
    EXPECT_TRUE(eventually([&] { return desktop.cli(call).exitCode() == 0; }));
}

TEST_P(LostDesktop, ASignalEndsTheHostWhileTheServerIsFrozen) {
    kill(xServer, SIGSTOP);
    kill(pid_t(host->pid()), SIGTERM);
    EXPECT_EQ(host->exitCode(), 0) << host->errors();
    expectNothingLeft();
}

TEST_P(LostDesktop, StopWorksWhileTheServerIsFrozen) {
    kill(xServer, SIGSTOP);
    Program& stop = desktop.cli({"stop", "--desktop", "virtual"});
    ASSERT_EQ(stop.exitCode(), 0) << stop.errors();
    EXPECT_EQ(host->exitCode(), 0) << host->errors();
    expectNothingLeft();
}

INSTANTIATE_TEST_SUITE_P(HostLife, LostDesktop, testing::Bool(),
                         [](const auto& test) { return test.param ? "Headless" : "BesideAUsersDesktop"; });

} // namespace
} // namespace clawd::test
