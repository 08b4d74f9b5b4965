#include "tests/support/TestDesktop.h"

#include <QDir>
#include <QJsonDocument>
#include <QTcpServer>

#include <csignal>

namespace clawd::test {
namespace {

testing::AssertionResult failsSaying(Program& program, const QString& words) {
    if (program.exitCode() == 0)
        return testing::AssertionFailure() << "it succeeded: " << program.output();
    return holds(program.errors() + program.output(), words);
}

QJsonValue findingOf(Program& doctor, const QString& name) {
    doctor.exitCode();
    for (QJsonValue check : QJsonDocument::fromJson(doctor.bytes())["checks"].toArray())
        if (check["name"] == name)
            return check;
    return {};
}

TEST(Commands, TheSelfTestTriesEverythingLeavesNothingAndNamesNothingPrivate) {
    TestDesktop desktop;
    desktop.form("gtk3");
    Program& doctor = desktop.cli({"doctor", "--self-test"});
    ASSERT_EQ(doctor.exitCode(), 0) << doctor.output() << doctor.errors();
    for (const char* check : {"reading", "ocr", "clicking", "typing", "recording", "replay"})
        EXPECT_TRUE(holds(doctor.output(), QString("ok       %1 ").arg(check)));
    EXPECT_FALSE(doctor.output().contains('/' + desktop.home().section('/', -2, -2)) ||
                 doctor.output().contains("Quarterly"));
    EXPECT_FALSE(desktop.run({programPath(), "guides"}).contains("self-test"));
    EXPECT_TRUE(eventually([&] { return !desktop.call("get_windows").text().contains("Sample"); }));

    // A language that is not installed.
    desktop.write(".clawdcursor/settings.json", R"({"ocrLanguages": ["tlh"]})");
    Program& again = desktop.cli({"doctor", "--self-test"});
    EXPECT_EQ(again.exitCode(), 1);
    EXPECT_TRUE(holds(again.output(), "PROBLEM  ocr "));
}

TEST(Commands, NothingIsReadWithoutConsent) {
    TestDesktop desktop({.startHost = false});
    desktop.startHost({});
    for (const char* tool : {"desktop_screenshot", "read_clipboard", "get_windows"})
        EXPECT_TRUE(desktop.call(tool).refused("no_consent"));
    EXPECT_EQ(desktop.get("/screenshot").code(), "no_consent");
    EXPECT_TRUE(failsSaying(desktop.cli({"call", "key_press", "key=a"}), "clawdcursor consent --accept"));

    Program& terminal = desktop.start({"script", "-qec", '\'' + programPath() + "' consent", "/dev/null"});
    ASSERT_TRUE(eventually([&] { return terminal.output().contains("[y/N]"); }));
    terminal.write("Yes\n");
    ASSERT_EQ(terminal.exitCode(), 0);
    EXPECT_TRUE(desktop.call("get_windows").ok());
    desktop.run({programPath(), "consent", "--revoke"});
    EXPECT_TRUE(desktop.call("get_windows").refused("no_consent"));
}

TEST(Commands, TheTokenIsPrivateKeptAndReplaceable) {
    TestDesktop desktop;
    const QByteArray before = desktop.requestBytes("GET", "/logs");
    EXPECT_EQ(desktop.run({programPath(), "token"}).trimmed().size(), 64);
    EXPECT_FALSE(QFile::permissions(desktop.home(".clawdcursor/token")) &
                 (QFile::ReadGroup | QFile::ReadOther));
    EXPECT_FALSE(desktop.host().output().contains(desktop.read(".clawdcursor/token")));
    desktop.stopHost();
    desktop.startHost();
    EXPECT_TRUE(Request(desktop.port(), before).reply().ok());
    desktop.run({programPath(), "token", "--rotate"});
    EXPECT_EQ(Request(desktop.port(), before).reply().status, 401);
    EXPECT_TRUE(desktop.get("/logs").ok());
}

TEST(Commands, ThereIsOneHostPerDesktop) {
    TestDesktop desktop;
    EXPECT_TRUE(holds(desktop.run({programPath(), "serve"}), QString::number(desktop.port())));
    EXPECT_TRUE(
        holds(desktop.run({programPath(), "serve", "--desktop", "another"}), QString::number(desktop.port())));
    EXPECT_TRUE(failsSaying(desktop.cli({"serve", "--approvals", "api"}), "other flags"));
    EXPECT_TRUE(
        failsSaying(desktop.cli({"call", "--desktop", "absent", "get_windows"}), "No host called absent"));
    desktop.run({programPath(), "stop", "--port", QString::number(desktop.port())});
    EXPECT_EQ(desktop.host().exitCode(), 0);
    EXPECT_TRUE(failsSaying(desktop.cli({"stop"}), "No host is running"));
}

TEST(Commands, CallStartsAHostEvenAfterOneWasKilled) {
    TestDesktop desktop({.startHost = false});
    Program& killed = desktop.cli({"serve", "--port", "0", "--accept"});
    ASSERT_TRUE(eventually([&] { return killed.output().contains("Token:"); }));
    killed.signal(SIGKILL);
    killed.exitCode();

    Program& app = desktop.oddity("keys");
    EXPECT_TRUE(holds(desktop.run({programPath(), "call", "type_text", "text=a=é"}), "outcome: confirmed"));
    EXPECT_EQ(app.values("key"), QStringList({"a", "equal", "eacute"}));
    EXPECT_TRUE(
        holds(desktop.run({programPath(), "call", "--json", "get_screen_size"}), "\"physicalWidth\":1920"));
    EXPECT_TRUE(failsSaying(desktop.cli({"call", "wait", "seconds=99"}), "code: invalid_argument"));
    EXPECT_TRUE(failsSaying(desktop.cli({"call", "wait", "99"}), "name=value"));
    desktop.run({programPath(), "stop"});
}

TEST(Commands, WhatIsMissingIsNamed) {
    TestDesktop desktop({.startHost = false});
    QTcpServer other;
    ASSERT_TRUE(other.listen(QHostAddress::LocalHost));
    EXPECT_TRUE(
        failsSaying(desktop.cli({"serve", "--port", QString::number(other.serverPort())}), "already in use"));
    EXPECT_TRUE(failsSaying(desktop.cli({"serve", "--virtual=big"}), "320x240"));
    EXPECT_TRUE(failsSaying(desktop.cli({"serve", "--prot=1"}), "Unknown option"));
    desktop.write(".clawdcursor/settings.json", R"({"ocrLanguages": ["yid"]})");
    EXPECT_TRUE(
        holds(findingOf(desktop.cli({"doctor", "--json"}), "ocr")["fix"].toString(), "tesseract-ocr-yid"));

    desktop.environment.insert("XDG_SESSION_TYPE", "wayland");
    desktop.environment.insert("WAYLAND_DISPLAY", "wayland-0");
    Program& doctor = desktop.cli({"doctor"});
    doctor.exitCode();
    EXPECT_TRUE(holds(doctor.output(), "X11 on"));
    desktop.environment.remove("DISPLAY");
    EXPECT_TRUE(failsSaying(desktop.cli({"serve"}), "none of GNOME, KDE and sway"));
    desktop.environment.remove("WAYLAND_DISPLAY");
    for (const QStringList& command :
         {QStringList{"serve"}, QStringList{"mcp"}, QStringList{"call", "get_windows"}, QStringList{"doctor"}})
        EXPECT_TRUE(failsSaying(desktop.cli(command), "DISPLAY is not set"));
}

TEST(Commands, WithoutAnAccessibilityBusPixelsStillWork) {
    TestDesktop desktop({.startHost = false});
    desktop.run({"xprop", "-root", "-remove", "AT_SPI_BUS"});
    desktop.environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + desktop.home("no-bus"));
    desktop.startHost();
    Program& form = desktop.form("tk");
    const Reply tree = desktop.call("read_screen");
    EXPECT_TRUE(tree.refused("unsupported"));
    EXPECT_TRUE(holds(tree.text(), "no accessibility bus"));
    EXPECT_TRUE(
        holds(findingOf(desktop.cli({"doctor", "--json"}), "accessibility")["fix"].toString(), "at-spi2-core"));
    EXPECT_TRUE(desktop.click("Apply").confirmed());
    EXPECT_TRUE(form.reaches("clicked", "Apply"));
}

TEST(Commands, APrivateDesktopEndsWithItsHost) {
    TestDesktop desktop({.startHost = false});
    const QProcessEnvironment outer = desktop.environment;
    desktop.environment.remove("DISPLAY");
    Program& host = desktop.cli({"serve", "--virtual=1024x768", "--accept"});
    ASSERT_TRUE(eventually([&] { return host.output().contains("Private desktop"); })) << host.errors();
    EXPECT_EQ(desktop.cli({"doctor"}).exitCode(), 0);
    const QJsonDocument opened = QJsonDocument::fromJson(
        desktop.run({programPath(), "call", "--json", "open_app", "name=mousepad"}).toUtf8());
    const QString program = QString("/proc/%1/exe").arg(opened["data"]["processId"].toInt());
    ASSERT_TRUE(QFile::exists(program));
    EXPECT_EQ(Program({"xdotool", "search", "--class", "mousepad"}, outer).exitCode(), 1)
        << "it opened on the outer desktop";

    desktop.run({programPath(), "stop"});
    EXPECT_EQ(host.exitCode(), 0);
    EXPECT_TRUE(eventually([&] { return !QFile::exists(program); }));
    EXPECT_EQ(QDir(desktop.environment.value("TMPDIR")).entryList({"clawdcursor-*"}), QStringList());
}

} // namespace
} // namespace clawd::test
