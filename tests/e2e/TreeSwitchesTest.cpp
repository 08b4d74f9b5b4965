#include "tests/support/TestDesktop.h"

#include <csignal>

namespace clawd::test {
namespace {

// As on a person's own desktop, where nothing has switched accessibility on.
void switchSessionTreesOff(TestDesktop& desktop) {
    desktop.run({"dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus",
                 "org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status", "string:IsEnabled",
                 "variant:boolean:false"});
    desktop.environment.remove("GTK_MODULES");
}

// Starts it as a person would, and ends it again.
QString adviceFor(TestDesktop& desktop, const QStringList& command) {
    Program& program = desktop.start(command);
    require(eventually([&] { return !desktop.activeWindow().isEmpty(); }, 90s),
            "No window: " + program.errors());
    const Reply reply = desktop.call("read_screen");
    EXPECT_TRUE(reply.refused("unsupported"));
    program.signal(SIGTERM);
    require(eventually([&] { return desktop.activeWindow().isEmpty(); }), "Its window stays");
    return reply.text();
}

TEST(TreeSwitches, OpenAppGivesGtk2AndSwingTheTreeThatTheAdvicePromises) {
    for (auto [toolkit, command] :
         {std::pair("GTK 2", QStringList{"/usr/bin/python3", testFile("fixtures/gtk2_field.py")}),
          std::pair("Swing", QStringList{"java", testFile("fixtures/SwingField.java")})}) {
        SCOPED_TRACE(toolkit);
        TestDesktop desktop({.startHost = false});
        switchSessionTreesOff(desktop);
        desktop.startHost();
        command << desktop.home("held");
        EXPECT_TRUE(holds(adviceFor(desktop, command),
                          QString("It uses %1, which gets one when it is closed and started through open_app.")
                              .arg(toolkit)));

        desktop.write(".local/share/applications/field.desktop",
                      "[Desktop Entry]\nName=Field\nExec=\"" + command.join("\" \"").toUtf8() + "\"\n");
        ASSERT_TRUE(desktop.call("open_app", {{"name", "Field"}}).confirmed());
        EXPECT_TRUE(
            eventually([&] { return desktop.call("read_screen").element("Full name", "Edit").isObject(); }));
        const Reply typed = desktop.call("smart_type", {{"target", "Full name"}, {"text", "Ada King"}});
        EXPECT_TRUE(typed.confirmed());
        EXPECT_FALSE(holds(typed.text(), "OCR"));
        EXPECT_TRUE(eventually([&] { return desktop.read("held") == "Ada King"; }));
    }
}

TEST(TreeSwitches, OpenAppGivesQtATree) {
    for (const char* compositor : {"", "sway"}) {
        TestDesktop desktop({.compositor = compositor});
        switchSessionTreesOff(desktop);
        for (const QByteArray toolkit : {"qt5", "qt6"}) {
            desktop.write(".local/share/applications/" + toolkit + ".desktop",
                          "[Desktop Entry]\nName=" + toolkit + "\nExec=/usr/bin/python3 -B \"" +
                              testFile("fixtures/form/form.py").toUtf8() + "\" " + toolkit + '\n');
            ASSERT_TRUE(desktop.call("open_app", {{"name", QString(toolkit)}}).confirmed());
            EXPECT_TRUE(desktop.call("read_screen").element("Full name", "Edit").isObject())
                << compositor << ' ' << toolkit.constData();
        }
    }
}

TEST(TreeSwitches, AJavaThatCannotLoadTheWrapperIsNotToldTo) {
    TestDesktop desktop;
    desktop.write("app/runtime/lib/modules", {});
    desktop.write("app/runtime/release", "MODULES=\"java.base java.desktop\"\n");
    const QByteArray script = "#!/bin/sh\necho \"options:$JAVA_TOOL_OPTIONS\" >told\n";
    desktop.write("app/bin/cut", script);
    desktop.write("far/away/wrapped", "#!/bin/sh\nexec " + desktop.home("app/bin/cut").toUtf8());
    desktop.write("far/away/other", script);
    desktop.run({"chmod", "-R", "+x", desktop.home("app/bin"), desktop.home("far")});
    for (const QString program : {"app/bin/cut", "far/away/wrapped", "far/away/other"}) {
        desktop.write("told", {});
        desktop.write(".local/share/applications/job.desktop",
                      "[Desktop Entry]\nName=Job\nExec=" + desktop.home(program).toUtf8());
        const Request opening = desktop.begin("open_app", {{"name", "Job"}});
        ASSERT_TRUE(eventually([&] { return desktop.read("told").endsWith('\n'); }));
        EXPECT_EQ(desktop.read("told").contains("AtkWrapper"), program.endsWith("other")) << program;
    }
}

TEST(TreeSwitches, TheAdviceGoesByToolkit) {
    TestDesktop desktop;
    switchSessionTreesOff(desktop);
    const auto form = [](const char* toolkit) {
        return QStringList{"/usr/bin/python3", "-B", testFile("fixtures/form/form.py"), toolkit};
    };
    EXPECT_TRUE(holds(adviceFor(desktop, form("tk")), "It uses Tk, which has none"));
    desktop.environment.insert("NO_AT_BRIDGE", "1");
    EXPECT_TRUE(holds(adviceFor(desktop, form("gtk3")), "It uses GTK, which gets one"));
    EXPECT_TRUE(holds(adviceFor(desktop, form("chromium") << "--no-accessibility"),
                      "It uses Chromium or Electron, which gets one"));
}

} // namespace
} // namespace clawd::test
