#include "tests/support/TestDesktop.h"

#include <QDir>
#include <QRegularExpression>

#include <csignal>

namespace clawd::test {
namespace {

TEST(Trees, AHungAppHoldsUpNobody) {
    TestDesktop desktop;
    Program& healthy = desktop.oddity("twins");
    Program& hung = desktop.form("gtk3");
    ASSERT_TRUE(desktop.call("read_screen").ok());
    hung.signal(SIGSTOP);
    Request stuck = desktop.begin("read_screen");
    EXPECT_TRUE(holds(desktop.call("read_screen", {{"processId", healthy.pid()}}).text(), "Export As"));
    EXPECT_TRUE(stuck.reply().refused("not_responding"));
    EXPECT_TRUE(desktop.type("lost").refused("not_responding"));
    hung.signal(SIGCONT);
    EXPECT_TRUE(desktop.call("smart_type", {{"target", "Full name"}, {"text", "back"}}).confirmed());
    EXPECT_EQ(hung.values("name").first(), "b");
}

TEST(Trees, AnAppThatStartedFirstIsReadAtOnce) {
    TestDesktop desktop({.startHost = false});
    desktop.form("qt6");
    desktop.startHost();
    EXPECT_TRUE(holds(desktop.call("read_screen").text(), "Quarterly report"));
}

TEST(Trees, OfTwoRootsTheFullOneIsRead) {
    TestDesktop desktop;
    desktop.fixture({"two_roots.py"});
    EXPECT_TRUE(holds(desktop.call("read_screen").text(), "[ControlType.Button] \"Present\""));
}

TEST(Trees, OneThatSpansProcessesIsReadWhole) {
    TestDesktop desktop;
    Program& app = desktop.fixture({"embedding.py"});
    const auto read = [&] { return desktop.call("read_screen", {{"processId", app.pid()}}).text(); };
    ASSERT_TRUE(eventually([&] { return read().contains("[ControlType.Button] \"Guest\""); })) << read();
    // ATK loses the socket's states only now and then.
    for (int time = 0; time < 100; ++time) {
        const QString again = read();
        ASSERT_TRUE(holds(again, "[ControlType.Button] \"Host\""));
        ASSERT_TRUE(holds(again, "[ControlType.Button] \"Guest\""));
    }
}

TEST(Trees, WhatIsCutCanBeContinued) {
    TestDesktop desktop;
    desktop.oddity("crowd");
    QSet<QString> names;
    int pages = 0;
    for (QJsonValue cursor = "0"; cursor.isString(); ++pages) {
        const Reply page = desktop.call("read_screen", {{"cursor", cursor}});
        cursor = page["data"]["next"];
        EXPECT_LE(page.text().size(), 12'000);
        EXPECT_EQ(page.text().contains("(truncated)"), cursor.isString());
        EXPECT_FALSE(page.text().contains(QChar::ReplacementCharacter));
        for (const QJsonValue element : page.elements())
            names << element["name"].toString();
    }
    EXPECT_GT(pages, 1);
    EXPECT_EQ(names.size(), 401) << "the labels and the window";
}

TEST(Trees, ALongTableReadsAsItsVisibleRows) {
    TestDesktop desktop;
    desktop.fixture({"oddities.py", "rows", "5000"});
    const QString top = desktop.call("read_screen").text();
    EXPECT_TRUE(holds(top, "[ControlType.Header] \"Title\" | \"Mood\""));
    EXPECT_TRUE(holds(top, "[ControlType.Row] \"Row 3\" | \"🙂"));
    EXPECT_LT(top.count("[ControlType.Row]"), 40);

    EXPECT_TRUE(holds(desktop.call("smart_click", {{"target", "Row 700"}, {"timeout", 0}}).text(),
                      "too much to search"));
    ASSERT_TRUE(desktop.call("mouse_scroll", {{"x", 640}, {"y", 360}, {"direction", "down"}, {"amount", 50}})
                    .confirmed());
    EXPECT_TRUE(eventually(
        [&] { return desktop.call("read_screen").text().contains(QRegularExpression("\"Row 1[0-9]{2}\"")); }));

    Program& app = desktop.fixture({"oddities.py", "rows", "800"});
    ASSERT_TRUE(desktop.call("get_windows").ok());
    ASSERT_TRUE(desktop.click("Row 700").confirmed());
    EXPECT_TRUE(app.reaches("row", "Row 700"));
    const QString further = desktop.call("read_screen").text();
    EXPECT_TRUE(holds(further, "\"Row 700\""));
    EXPECT_FALSE(further.contains("\"Row 3\""));
}

TEST(Trees, ReadingHarmsNothing) {
    TestDesktop desktop;
    Program& form = desktop.form("qt5");
    const QJsonObject options = centreOf(desktop.call("read_screen").element("Options")["bounds"]);
    const auto pixel = [&](const char* axis) { return QString::number(int(options[axis].toDouble() * 1.5)); };
    for (int round = 0; round < 10; ++round) {
        for (const bool opening : {true, false}) {
            std::vector<Request> reads;
            reads.reserve(5);
            for (int count = 0; count < 5; ++count)
                reads.push_back(desktop.begin("read_screen", {{"processId", form.pid()}}));
            desktop.run(opening ? QStringList{"xdotool", "mousemove", pixel("x"), pixel("y"), "click", "1"}
                                : QStringList{"xdotool", "key", "Escape"});
            for (Request& read : reads)
                EXPECT_NE(read.reply().status, 0);
            ASSERT_TRUE(form.reaches("dialog", opening ? "open" : "closed"));
            ASSERT_TRUE(eventually([&] {
                return desktop.call("get_active_window")["data"]["title"] == (opening ? "Preferences" : "Form");
            }));
        }
    }
    EXPECT_TRUE(form.isRunning());
    EXPECT_TRUE(holds(desktop.run({"dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus",
                                   "/org/a11y/bus", "org.freedesktop.DBus.Properties.Get",
                                   "string:org.a11y.Status", "string:ScreenReaderEnabled"}),
                      "false"));
}

TEST(Trees, WithoutOneOcrDoesItAndSaysHowToGetOne) {
    TestDesktop desktop;
    desktop.run({"dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus",
                 "org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status", "string:IsEnabled",
                 "variant:boolean:false"});
    Program& form = desktop.fixture({"form/form.py", "chromium", "--no-accessibility"});
    EXPECT_TRUE(desktop.call("read_screen").refused("unsupported"));
    const Reply reply = desktop.click("Apply");
    EXPECT_TRUE(holds(reply.text(), "via OCR"));
    EXPECT_TRUE(holds(reply.text(), "started through open_app"));
    EXPECT_TRUE(form.reaches("clicked", "Apply"));
    EXPECT_TRUE(
        holds(desktop.call("smart_type", {{"target", "Full name"}, {"text", "Ada King"}}).text(), "via OCR"));
    EXPECT_TRUE(form.reaches("name", "Ada King"));
}

TEST(Trees, TheHostOutlivesABusThatDiesWhileItIsJoining) {
    TestDesktop desktop({.startHost = false});
    const QString address = "unix:path=" + desktop.home("bus");
    Program& bus = desktop.start({"/usr/bin/python3", "-B", testFile("fixtures/dying_bus.py"), address});
    ASSERT_TRUE(bus.reaches("ready", "1"));
    desktop.run({"xprop", "-root", "-f", "AT_SPI_BUS", "8s", "-set", "AT_SPI_BUS", address});
    desktop.startHost();
    ASSERT_TRUE(eventually([&] { return bus.values("dropped").contains("GetRegisteredEvents"); }));
    EXPECT_TRUE(desktop.call("get_screen_size").ok());
}

TEST(Trees, AnApplicationOpenedAfterTheBusHasDiedHasOne) {
    TestDesktop desktop;
    const auto ask = [&](const QStringList& call) {
        return desktop.run(QStringList{"dbus-send", "--print-reply=literal"} + call)
            .simplified()
            .section(' ', -1);
    };
    const auto ownerOf = [&](const QString& bus, const QString& name) {
        return ask({bus, "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.GetConnectionUnixProcessID",
                    "string:" + name})
            .toInt();
    };
    const QString address = ask({"--dest=org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress"});
    // Killed, the launcher leaves its address on the root window, where applications look first.
    for (const pid_t pid :
         {ownerOf("--session", "org.a11y.Bus"), ownerOf("--bus=" + address, "org.freedesktop.DBus")}) {
        ASSERT_GT(pid, 1);
        kill(pid, SIGKILL);
    }
    ASSERT_TRUE(eventually([&] {
        return ask({"--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.NameHasOwner",
                    "string:org.a11y.Bus"}) == "false";
    }));
    ASSERT_TRUE(eventually([&] {
        return desktop.start({"dbus-send", "--bus=" + address, "/", "org.example.Ping"}).exitCode() != 0;
    }));
    ASSERT_TRUE(desktop.call("open_app", {{"name", "galculator"}}).confirmed());
    EXPECT_TRUE(desktop.call("read_screen").element("7", "Button").isObject());
}

TEST(Trees, ScreenTextCannotForgeALine) {
    TestDesktop desktop;
    desktop.oddity("forged");
    const QList<Reply> replies{
        desktop.call("read_screen"),       desktop.call("get_windows"),
        desktop.call("get_active_window"), desktop.call("find_element", {{"name", "Forged"}}),
        desktop.call("smart_read"),        desktop.call("focus_window", {{"title", "Forged"}}),
        desktop.click("Change"),           desktop.call("smart_click", {{"target", "Forged"}, {"timeout", 0}})};
    for (const Reply& reply : replies) {
        EXPECT_TRUE(holds(reply.text(), "\\\"Forged\\\""));
        const QStringList lines = reply.text().split(QRegularExpression("\\R *"));
        EXPECT_EQ(lines.filter(QRegularExpression(R"(^(\[ControlType.Button\] "Forged|<b>))")), QStringList());
        EXPECT_EQ(lines.filter(QRegularExpression("^outcome:")).size(), reply["outcome"].isString() ? 1 : 0);
    }
}

TEST(Trees, ASandboxsTreeIsFoundBehindItsBusProxy) {
    TestDesktop desktop;
    if (desktop.start({"bwrap", "--dev-bind", "/", "/", "--unshare-pid", "--proc", "/proc", "true"})
            .exitCode() != 0)
        GTEST_SKIP() << "This machine allows no sandboxes";
    QList<Program*> forms;
    for (const QString instance : {"1", "2"}) {
        const QString before = desktop.activeWindow();
        forms << &desktop.start({testFile("fixtures/in-sandbox"), instance, "/usr/bin/python3", "-B",
                                 testFile("fixtures/form/form.py"), "gtk3"});
        ASSERT_TRUE(forms.last()->reaches("ready", "1", 90s)) << forms.last()->errors();
        ASSERT_TRUE(eventually([&] { return !QStringList{before, ""}.contains(desktop.activeWindow()); }));
        EXPECT_TRUE(desktop.call("smart_type", {{"target", "Full name"}, {"text", instance}}).confirmed());
        EXPECT_TRUE(holds(desktop.call("read_screen").text(), "value=\"" + instance + '"'));
    }
    EXPECT_EQ(forms.first()->values("name"), QStringList{"1"});
}

TEST(Trees, TheHeaderOfALongQtTableIsClicked) {
    for (const char* version : {"5", "6"}) {
        TestDesktop desktop;
        Program& table = desktop.fixture({"long_table.py", version});
        EXPECT_TRUE(desktop.click("Quantity").ok());
        EXPECT_TRUE(table.reaches("clicked", "1"));
    }
}

TEST(Trees, FirefoxsLabelsAndAlertsAreRead) {
    TestDesktop desktop;
    desktop.fixture({"taken_name.py"});
    ASSERT_TRUE(desktop.call("smart_type", {{"target", "Notes"}, {"text", "by post"}, {"timeout", 30'000}})
                    .confirmed());
    EXPECT_FALSE(holds(desktop.call("smart_read").text(), "Notes by post"));
    const Reply clicked = desktop.click("Register");
    EXPECT_FALSE(clicked.confirmed());
    EXPECT_TRUE(holds(clicked.text(), "error shown: \"Error: that name is taken\""));
    EXPECT_TRUE(
        eventually([&] { return desktop.call("read_screen").text().contains("Error: that name is taken"); }));
}

TEST(Calc, SumsAndLandsInTheNamedCell) {
    TestDesktop desktop;
    desktop.installOfficeWithoutTips();
    ASSERT_TRUE(desktop.call("open_app", {{"name", "LibreOffice Calc"}}).confirmed());
    ASSERT_TRUE(desktop.call("wait_for", {{"target", "A1"}, {"timeout", 60'000}}).ok());

    const QString empty = desktop.call("read_screen", {{"format", "compact"}}).text();
    EXPECT_TRUE(holds(empty, "buttons folded"));
    EXPECT_LT(empty.size(), 2500) << empty;
    EXPECT_TRUE(
        holds(desktop.call("read_screen", {{"format", "compact"}, {"within", "Standard"}}).text(), "\"Print"));

    ASSERT_TRUE(desktop.type("10\n20\n30\n=SUM(A1:A3)\n").confirmed());
    const QString sheet = desktop.call("read_screen").text();
    EXPECT_TRUE(holds(sheet, "[ControlType.Row] A4=\"60\""));
    EXPECT_LT(sheet.count("[ControlType.Row]"), 8);

    // Its extents are wrong after each move of the window, until the pointer has crossed it.
    for (const char* cell : {"C5", "B9"}) {
        desktop.moveActiveWindow(cell[0], cell[1]);
        ASSERT_TRUE(desktop.click(cell).confirmed());
        ASSERT_TRUE(desktop.type(QString("in %1\n").arg(cell)).ok());
    }
    ASSERT_TRUE(desktop.call("smart_type", {{"target", "D2"}, {"text", "=C5&B9\n"}}).ok());
    EXPECT_EQ(desktop.call("invoke_element", {{"name", "D2"}, {"action", "get-value"}})["data"]["value"],
              "in C5in B9");

    // Calc completes a text from its column, and makes a date of a fraction.
    ASSERT_TRUE(desktop.call("smart_type", {{"target", "E1"}, {"text", "annabel\n"}}).confirmed());
    const QJsonObject completed{{"tool", "type_text"}, {"args", QJsonObject{{"text", "ann\n"}}}};
    EXPECT_TRUE(holds(desktop.call("batch", {{"steps", QJsonArray{completed}}}).text(), "holds \"annabel\""));
    ASSERT_TRUE(desktop.press("Escape").ok());
    EXPECT_EQ(desktop.call("invoke_element", {{"name", "E2"}, {"action", "get-value"}})["data"]["value"], "");
    const Reply date = desktop.type("1/2\n");
    EXPECT_TRUE(holds(date.text(), "The cell does not show \"1/2\".\noutcome: unverified"));

    // Far enough down for a cell's index to overflow.
    ASSERT_TRUE(desktop.press("ctrl+shift+F5").ok());
    ASSERT_TRUE(desktop.type("B200001\ndeep\n").ok());
    EXPECT_TRUE(holds(desktop.call("read_screen").text(), "B200001=\"deep\""));
}

TEST(Trees, QtsTextAreaHasTheFocusAndNotItsViewport) {
    TestDesktop desktop;
    desktop.fixture({"form/controls.py", "qt5"});
    ASSERT_TRUE(desktop.click("Letter").ok());
    EXPECT_TRUE(holds(desktop.call("get_focused_element").text(), "Letter"));
}

} // namespace
} // namespace clawd::test
