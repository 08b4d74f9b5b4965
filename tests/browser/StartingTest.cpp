#include "BrowserStage.h"

#include <QFile>
#include <QTcpServer>

#include <unistd.h>

namespace clawd::test {
namespace {

Reply visit(const BrowserStage& stage, const QString& page) {
    return stage.desktop.call("navigate_browser", {{"url", stage.url(page)}});
}

void installLauncher(const BrowserStage& stage, const QString& path, const QByteArray& script) {
    stage.desktop.write(path, "#!/bin/sh\n" + script);
    QFile::setPermissions(stage.desktop.home(path), QFile::ReadOwner | QFile::ExeOwner);
    stage.installBrowser(stage.desktop.home(path));
}

// A browser as its user would start it. Gives the port that it really has.
int startOwn(BrowserStage& stage, int port) {
    Program& browser = stage.desktop.start(
        quietChromium() + QStringList(geteuid() == 0 ? 1 : 0, "--no-sandbox") +
        QStringList{"--no-first-run", "--user-data-dir=" + stage.desktop.home("theirs"),
                    QString("--remote-debugging-port=%1").arg(port), "--app=" + stage.url("frames.html")});
    require(eventually([&] { return browser.errors().contains("/devtools/browser"); }, 60s), browser.errors());
    const auto showsTitle = [&] { return stage.desktop.call("get_windows").text().contains("Frames"); };
    require(eventually(showsTitle, 60s), "It shows no page");
    return browser.errors().section("ws://127.0.0.1:", 1).section('/', 0, 0).toInt();
}

TEST(Starting, OurBrowserListensOnLoopbackOutlivesTheHostAndKeepsLogins) {
    BrowserStage stage;
    TestDesktop& desktop = stage.desktop;
    EXPECT_TRUE(holds(desktop.call("cdp_read_text").text(), "No browser is attached."));
    const QString opened = visit(stage, "login").text();
    ASSERT_TRUE(holds(opened, "Opened: " + stage.url("login") + " (CDP port "));
    const QString port =
        QString::number(opened.section("CDP port ", 1).section(' ', 0, 0).toInt(), 16).toUpper();
    EXPECT_TRUE(holds(desktop.run({"cat", "/proc/net/tcp"}), "0100007F:" + port + " 00000000:0000 0A"));

    desktop.stopHost();
    desktop.startHost();
    EXPECT_TRUE(holds(desktop.call("cdp_list_tabs").text(), "1. \"In\""));

    // Closing its last tab ends it in good order.
    const qint64 pid = stage.browserPid();
    EXPECT_TRUE(desktop.call("focus_window", {{"processId", pid}}).ok());
    desktop.run({"xdotool", "key", "ctrl+w"});
    EXPECT_TRUE(eventually([&] { return !QFile::exists(QString("/proc/%1/exe").arg(pid)); }, 60s));
    EXPECT_TRUE(visit(stage, "whoami").text().startsWith("Opened: "));
    EXPECT_EQ(desktop.call("cdp_read_text").text(), "user=ada");
}

TEST(Starting, OverAPipeOurBrowserOpensNoPortEndsWithTheHostAndKeepsLogins) {
    BrowserStage stage;
    TestDesktop& desktop = stage.desktop;
    desktop.write(".clawdcursor/settings.json", R"({"browserPipe": true})");
    ASSERT_TRUE(holds(visit(stage, "login").text(), "Opened: " + stage.url("login") + '\n'));
    const qint64 pid = stage.browserPid();
    EXPECT_FALSE(
        desktop.run({"ss", "--listening", "--tcp", "--processes"}).contains(QString("pid=%1,").arg(pid)));
    ASSERT_TRUE(visit(stage, "frames.html").ok());
    EXPECT_TRUE(desktop.call("cdp_click", {{"text", "Innermost"}}).ok());
    EXPECT_TRUE(stage.site.reaches("clicked", "innermost"));
    // A reply of many reads.
    EXPECT_TRUE(desktop.call("cdp_screenshot").ok());
    EXPECT_TRUE(holds(desktop.call("cdp_connect").text(), "Frames"));

    desktop.stopHost();
    EXPECT_TRUE(eventually([&] { return !QFile::exists(QString("/proc/%1/exe").arg(pid)); }, 60s));
    desktop.startHost();
    EXPECT_TRUE(visit(stage, "whoami").ok());
    EXPECT_EQ(desktop.call("cdp_read_text").text(), "user=ada");
}

TEST(Starting, ABrowserWhoseDebuggingWasSwitchedOnInsideItIsReachedOnceItsUserAllows) {
    BrowserStage stage;
    TestDesktop& desktop = stage.desktop;
    // What the switch at chrome://inspect stores.
    desktop.write("theirs/Local State", R"({"devtools": {"remote_debugging": {"user-enabled": true}}})");
    desktop.start(quietChromium() + QStringList(geteuid() == 0 ? 1 : 0, "--no-sandbox") +
                  QStringList{"--no-first-run", "--force-renderer-accessibility",
                              "--user-data-dir=" + desktop.home("theirs"), stage.url("frames.html"),
                              stage.url("form.html")});
    ASSERT_TRUE(desktop.call("wait_for", {{"window", "Frames"}, {"timeout", 60'000}}).ok());
    int port = 0;
    ASSERT_TRUE(eventually(
        [&] { return (port = desktop.read("theirs/DevToolsActivePort").split('\n').first().toInt()) > 0; }));

    Request connecting = desktop.begin("cdp_connect", {{"port", port}});
    const Reply allow = desktop.call("wait_for", {{"target", "Allow"}});
    ASSERT_TRUE(allow.ok());
    // The browser ignores a click on a prompt that has only just come.
    EXPECT_TRUE(eventually([&] {
        desktop.call("smart_click", {{"target", "Allow"}, {"timeout", 0}});
        return connecting.hasAnswer();
    }));
    EXPECT_TRUE(holds(connecting.reply().text(), "Connected to: \"Frames\""));
    EXPECT_TRUE(desktop.call("cdp_click", {{"text", "Innermost"}}).ok());
    EXPECT_TRUE(stage.site.reaches("clicked", "innermost"));
}

TEST(Starting, ABrowserThatOpensNoPortFailsWithTheCause) {
    const BrowserStage stage;
    installLauncher(stage, "refusing", "echo 'cannot open the profile' >&2; exit 3");
    EXPECT_TRUE(holds(visit(stage, "").text(), "ended with exit code 3. It said: \"cannot open the profile\""));
    installLauncher(stage, "managed", "echo 'DevTools remote debugging is disallowed' >&2; exec sleep 100");
    EXPECT_TRUE(holds(visit(stage, "").text(), "is disallowed"));
    installLauncher(stage, "silent", "exec sleep 100");
    EXPECT_TRUE(holds(visit(stage, "").text(), "Navigation failed: Chromium opened no debugging port."));

    stage.desktop.write(".clawdcursor/settings.json", R"({"browserPipe": true})");
    installLauncher(stage, "refusing", "echo 'cannot open the profile' >&2; exit 3");
    EXPECT_TRUE(holds(visit(stage, "").text(), "did not answer on its pipe."));

    installLauncher(stage, "snap/bin/chromium", "echo \"$1\" >&2; exit 1");
    EXPECT_TRUE(
        holds(visit(stage, "").text(), "--user-data-dir=" + stage.desktop.home("snap/chromium/common/")));
}

TEST(Starting, ALockedKeyringIsNamedAndNotTheSite) {
    BrowserStage stage;
    QStringList command = quietChromium();
    command.removeOne("--password-store=basic");
    stage.installBrowser("env XDG_CURRENT_DESKTOP=GNOME " + command.join(' '));
    stage.desktop.startKeyring();
    stage.desktop.run({"dbus-send", "--print-reply", "--dest=org.freedesktop.secrets",
                       "/org/freedesktop/secrets", "org.freedesktop.Secret.Service.Lock",
                       "array:objpath:/org/freedesktop/secrets/collection/login"});
    EXPECT_TRUE(holds(visit(stage, "login").text(), "waiting for the keyring to be unlocked"));
}

TEST(Starting, TheUsersBrowserIsReachedOnThePortTheyName) {
    BrowserStage stage;
    const auto connect = [&](int port) { return stage.desktop.call("cdp_connect", {{"port", port}}); };
    EXPECT_TRUE(connect(stage.siteName().section(':', 1).toInt()).refused("not_found"));
    EXPECT_TRUE(holds(connect(startOwn(stage, 0)).text(), "Connected to: \"Frames\""));
    EXPECT_TRUE(stage.desktop.call("cdp_click", {{"text", "Innermost"}}).ok());
    EXPECT_TRUE(stage.site.reaches("clicked", "innermost"));
    EXPECT_TRUE(visit(stage, "form.html").text().startsWith("Navigated to: \"Sign up\""));
}

TEST(Starting, TheDefaultPortIs9223) {
    BrowserStage stage;
    const bool isFree = QTcpServer().listen(QHostAddress::LocalHost, 9223);
    if (!isFree || startOwn(stage, 9223) != 9223)
        GTEST_SKIP() << "Another program has port 9223";
    EXPECT_TRUE(holds(stage.desktop.call("cdp_list_tabs").text(), stage.url("frames.html")));

    // A private desktop leaves it alone, unless the port is named.
    Program& other = stage.desktop.cli({"serve", "--virtual=800x600", "--desktop", "other"});
    ASSERT_TRUE(eventually([&] { return other.output().contains("Token"); }, 60s)) << other.errors();
    const auto callThere = [&](const QStringList& words) {
        Program& caller = stage.desktop.cli(QStringList{"call", "--desktop", "other"} + words);
        (void)caller.exitCode();
        return caller.output() + caller.errors();
    };
    for (const char* tool : {"cdp_list_tabs", "cdp_connect"})
        EXPECT_TRUE(holds(callThere({tool}), "has no window on this desktop"));
    EXPECT_TRUE(holds(callThere({"cdp_connect", "port=9223"}), "Connected to: \"Frames\""));
}

} // namespace
} // namespace clawd::test
