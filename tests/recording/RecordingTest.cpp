#include "Jobs.h"

#include <QDirIterator>
#include <QJsonDocument>

#include <csignal>

namespace clawd::test {

namespace {

Reply askToRecord(TestDesktop& desktop, const QString& answer) {
    Request request = desktop.begin("start_recording");
    desktop.pendingApproval();
    desktop.clickInDialog(answer);
    return request.reply();
}

// The numbered lines that `record` printed, without their consequences.
QStringList stepsIn(const QString& printed) {
    QStringList steps;
    for (const QString& line : printed.split('\n'))
        if (line.startsWith(QString("%1. ").arg(steps.size() + 1)))
            steps << line.section(". ", 1).section("; ", 0, 0);
    return steps;
}

QStringList filesHolding(const TestDesktop& desktop, const QByteArray& text) {
    QStringList files;
    for (const QString& folder : {desktop.home(), desktop.environment.value("XDG_CONFIG_HOME") + "/.."})
        for (QDirIterator entry(folder, QDir::Files | QDir::Hidden | QDir::NoSymLinks,
                                QDirIterator::Subdirectories);
             entry.hasNext();)
            if (QFile file(entry.next()); file.open(QIODevice::ReadOnly) && file.readAll().contains(text))
                files << file.fileName();
    return files;
}

class Secrets : public testing::TestWithParam<const char*> {};

TEST_P(Secrets, APasswordNeverReachesTheDisk) {
    Site site;
    TestDesktop& desktop = site.desktop;
    Program& form = desktop.form(GetParam());
    const QString printed = site.person.record("sign in", [&] {
        site.person.click("Full name");
        site.person.act({"type", "--delay", "20", "Ada\tcanary-9Q"});
        site.person.click("Apply");
        EXPECT_EQ(filesHolding(site.desktop, "canary-9Q"), QStringList());
    });
    EXPECT_EQ(stepsIn(printed).mid(0, 2), QStringList({"Fill Edit \"Full name\" with \"Ada\" {full_name}",
                                                       "Fill Edit \"Password\" with the secret {password}"}));
    EXPECT_EQ(filesHolding(desktop, "canary"), QStringList());

    const Reply unasked = desktop.call("replay", {{"name", "sign in"}});
    EXPECT_TRUE(unasked.refused("invalid_argument"));
    EXPECT_TRUE(holds(unasked.text(), "secret: password"));
    EXPECT_EQ(form.values("clicked").size(), 1);

    const Reply given =
        desktop.call("replay", {{"name", "sign in"}, {"parameters", QJsonObject{{"password", "canary-7Z"}}}});
    EXPECT_TRUE(given.ok());
    EXPECT_TRUE(form.reaches("password", "canary-7Z"));
    EXPECT_FALSE(given.body.contains("canary") || desktop.get("/logs").body.contains("canary"));
    EXPECT_EQ(filesHolding(desktop, "canary"), QStringList());
}

INSTANTIATE_TEST_SUITE_P(Recording, Secrets, testing::Values("gtk3", "gtk4", "qt6"));

TEST(Recording, TextInATerminalIsSecretUntilMarkedPlain) {
    Site site;
    site.desktop.start({"xterm", "-T", "Shell", "-e", "sh", "-c", "cat > /dev/null"});
    site.person.seeWindow("Shell");
    const auto job = [&] { site.person.type("canary-9Q\n"); };
    EXPECT_TRUE(holds(site.person.record("hidden", job), "Type the secret {text}"));
    EXPECT_EQ(filesHolding(site.desktop, "canary"), QStringList());
    EXPECT_TRUE(holds(site.person.record("shown", job, {"--plain"}), "Type \"canary-9Q\" {text}"));
}

TEST(Recording, GroupsAWordADoubleClickAndADrag) {
    Site site;
    Program& first = site.desktop.oddity("sketch");
    const QPoint paper = site.person.see("Paper", Role::Custom).topLeft();
    const QString printed = site.person.record("draw", [&] {
        site.person.type("Plamn");
        site.person.act({"key", "BackSpace", "BackSpace", "n"});
        site.person.click(paper + QPoint(300, 30), {"--repeat", "2", "--delay", "80", "1"});
        site.person.drag({paper + QPoint(40, 40), paper + QPoint(40, 160), paper + QPoint(200, 160)});
    });
    ASSERT_EQ(stepsIn(printed).size(), 3) << printed;
    first.signal(SIGTERM);
    site.person.awaitClosed("sketch");

    Program& second = site.desktop.oddity("sketch");
    site.desktop.moveActiveWindow(100, 600);
    ASSERT_TRUE(site.desktop.call("replay", {{"name", "draw"}}).ok());
    EXPECT_TRUE(second.reaches("stroke", "40,160 200,160"));
    EXPECT_EQ(second.values("double"), QStringList{"300,30"});
    EXPECT_TRUE(second.reaches("title", "Plan"));

    // The paper has no parts with names, so only its picture shows that something else is there now.
    EXPECT_TRUE(holds(printed, "Step 2 is weak: it goes by a place alone"));
    second.write("write\n");
    ASSERT_TRUE(second.reaches("done", "write"));
    EXPECT_TRUE(holds(site.desktop.call("replay", {{"name", "draw"}, {"timeout", 500}}).text(),
                      "something else is drawn there"));
    EXPECT_EQ(second.values("double").size(), 1);
}

TEST(Recording, KeepsInstantClicksInMenusScrollsAndDialogs) {
    Site site;
    Person& person = site.person;
    Program& first = site.desktop.form("gtk3");
    const auto snap = [&](const QString& name, const QString& button = "1") {
        const QPoint point = person.see([&](const Node& node) { return node.name == name; }, name).center();
        site.desktop.run({"xdotool", "mousemove", QString::number(point.x()), QString::number(point.y()),
                          "click", "--delay", "0", button});
    };
    const QString printed = person.record("tour", [&] {
        for (const char* item : {"Tools", "Convert", "Lowercase"})
            snap(item);
        snap("Context area", "3");
        snap("Rename");
        person.click(person.see("Item 1").center(), {"--repeat", "70", "--delay", "10", "5"});
        person.click("Item 40");
        const QRect slider = person.see("Volume", Role::Slider);
        person.drag({{slider.left() + 12, slider.center().y()}, slider.center()});
        snap("Options");
        person.seeWindow("Preferences");
        person.click("Nickname");
        person.type("Zed");
        person.press("Return");
        person.awaitClosed("Preferences");
    });
    const QString volume = first.values("volume").last();
    first.signal(SIGTERM);
    person.awaitClosed("Form");

    Program& second = site.desktop.form("gtk3");
    ASSERT_TRUE(site.desktop.call("replay", {{"name", "tour"}}).ok()) << printed;
    EXPECT_TRUE(second.reaches("nickname", "Zed")) << printed;
    EXPECT_EQ(second.values("menu") + second.values("context") + second.values("clicked") +
                  second.values("volume"),
              QStringList({"Lowercase", "Rename", "Item 40", volume}))
        << printed;
}

TEST(Recording, ReadsKeysOnAnyLayout) {
    Site site;
    Program& first = site.desktop.oddity("keys");
    site.desktop.run({"setxkbmap", "fr"});
    // By their codes: on this layout, a, z, é, and a dead circumflex before an e.
    const QString printed = site.person.record("write", [&] {
        site.person.act({"key", "--delay", "40", "24", "25", "11", "34", "26", "Return", "shift+24"});
    });
    EXPECT_EQ(stepsIn(printed), QStringList{"Type \"azéê\\nA\" {text} into the text box"});
    first.signal(SIGTERM);
    site.person.awaitClosed("keys");

    site.desktop.run({"setxkbmap", "us"});
    Program& second = site.desktop.oddity("keys");
    ASSERT_TRUE(site.desktop.call("replay", {{"name", "write"}}).ok());
    second.write("tell\n");
    EXPECT_TRUE(second.reaches("text", "azéê\\nA"));
}

TEST(Recording, KeysAfterAFieldGoWhereItsNewTextLeads) {
    Site site;
    Person& person = site.person;
    const Job calc = jobNamed("calc");
    calc.prepare(site);
    calc.open(site);
    site.desktop.run(
        {"xdotool", "search", "--sync", "--onlyvisible", "--name", "Calc", "windowsize", "700", "500"});
    person.see("B2");
    const auto hasFocus = [](const QString& cell) {
        return [=](const Node& node) { return node.name == cell && node.is(State::Focused); };
    };
    const QString printed = person.record("fill", [&] {
        person.press("ctrl+shift+F5");
        person.type("C3");
        person.see([](const Node& node) { return node.value == "C3"; }, "the address");
        person.press("Return");
        person.see(hasFocus("C3"), "the focus in C3");
        person.type("42");
        person.press("Return");
        person.see(hasFocus("C4"), "the focus in C4");
    });
    ASSERT_TRUE(
        site.desktop
            .call("replay", {{"name", "fill"}, {"parameters", QJsonObject{{"text", "B5"}, {"text_2", "7"}}}})
            .ok())
        << printed;
    for (const auto& cell : {std::pair("B5", "7"), std::pair("C3", "42")})
        person.see([&](const Node& node) { return node.name == cell.first && node.value == cell.second; },
                   cell.first);
}

TEST(Recording, GoesByTextWhereThereIsNoTree) {
    Site site;
    Program& first = site.desktop.form("tk");
    const QString printed = site.person.record("apply", [&] {
        site.person.click(site.person.read("name") + QPoint(200, 0));
        site.person.type("Ada");
        site.person.click(site.person.read("Subscribe"));
        site.person.click(site.person.read("Apply"));
    });
    EXPECT_TRUE(holds(printed, "the secret {full_name}"));
    first.signal(SIGTERM);
    site.person.awaitClosed("Form");

    Program& second = site.desktop.form("tk");
    site.desktop.moveActiveWindow(90, 500);
    ASSERT_TRUE(
        site.desktop.call("replay", {{"name", "apply"}, {"parameters", QJsonObject{{"full_name", "Mary"}}}})
            .ok())
        << printed;
    EXPECT_TRUE(second.reaches("clicked", "Apply"));
    EXPECT_TRUE(second.reaches("name", "Mary"));
    EXPECT_EQ(second.values("subscribe"), QStringList{"true"});
}

TEST(Recording, ToolsRecordOnlyWithApprovalAndTheirCallsBecomeSteps) {
    Site site;
    TestDesktop& desktop = site.desktop;
    Program& first = desktop.form("qt6");
    ASSERT_TRUE(askToRecord(desktop, "Deny").refused("denied"));
    EXPECT_TRUE(desktop.call("stop_recording", {{"name", "none"}}).refused("not_found"));

    ASSERT_TRUE(askToRecord(desktop, "Approve").ok());
    ASSERT_TRUE(desktop.call("smart_type", {{"target", "Full name"}, {"text", "Ada"}}).ok());
    site.person.click("Subscribe");
    // The click in our own dialog is no step.
    Request risky = desktop.begin("smart_click", {{"target", "Delete"}});
    desktop.pendingApproval();
    desktop.clickInDialog("Approve");
    ASSERT_TRUE(risky.reply().ok());
    desktop.run({programPath(), "pause"});
    site.person.click("Subscribe");
    EXPECT_TRUE(desktop.call("stop_recording", {{"name", "../outside"}}).refused("invalid_argument"));
    const Reply saved = desktop.call("stop_recording", {{"name", "mixed"}});
    EXPECT_EQ(stepsIn(saved.text()),
              QStringList({"Fill Edit \"Full name\" with \"Ada\" {full_name}",
                           "Check CheckBox \"Subscribe\" {subscribe}", "Click Button \"Delete\""}));
    EXPECT_EQ(first.values("clicked"), QStringList{"Delete"});
}

TEST(Recording, TheStopKeyAlsoStopsACallerWhoIsActing) {
    Site site;
    TestDesktop& desktop = site.desktop;
    Program& form = desktop.form("gtk3");
    ASSERT_TRUE(askToRecord(desktop, "Approve").ok());
    Request acting = desktop.begin("smart_click", {{"target", "Absent"}, {"timeout", 30'000}});
    ASSERT_TRUE(eventually([&] { return desktop.get("/status")["status"] == "acting"; }));
    desktop.run({"xdotool", "key", "ctrl+alt+shift+s"});
    EXPECT_TRUE(acting.reply().refused("stopped"));
    EXPECT_TRUE(desktop.click("Apply").refused("stopped"));
    EXPECT_EQ(form.values("clicked"), QStringList());
}

TEST(Recording, StopPausesACallerBetweenTwoCallsButNotAfterOnlyThePersonActed) {
    Site site;
    TestDesktop& desktop = site.desktop;
    Program& form = desktop.form("gtk3");
    const auto pressKey = [&] { site.person.press("ctrl+alt+shift+s"); };
    const auto pressButton = [&] { site.person.click(desktop.barControl("Stop")); };
    const auto recordUntil = [&](const std::function<void()>& act, const std::function<void()>& stop) {
        Program& recorder = desktop.cli({"record", "job"});
        require(eventually([&] { return recorder.errors().contains("Recording."); }), recorder.errors());
        act();
        stop();
        EXPECT_EQ(recorder.exitCode(), 0) << recorder.errors();
        return recorder.output();
    };
    recordUntil([&] { site.person.click("Item 1"); }, pressKey);
    for (const std::function<void()>& stop : QList<std::function<void()>>{pressKey, pressButton}) {
        const QString printed = recordUntil([&] { EXPECT_TRUE(desktop.click("Item 2").ok()); }, stop);
        EXPECT_TRUE(holds(printed, "is kept as \"job (earlier"));
        EXPECT_TRUE(desktop.click("Item 3").refused("stopped"));
        desktop.run({programPath(), "resume"});
    }
    EXPECT_EQ(form.values("clicked"), QStringList({"Item 1", "Item 2", "Item 2"}));
}

TEST(Recording, OneThatItsHostLeftUnsavedIsOfferedByTheNext) {
    Site site;
    TestDesktop& desktop = site.desktop;
    Program& form = desktop.form("gtk3");
    desktop.stopHost();
    Program* host = nullptr;
    const auto serve = [&] {
        host = &desktop.cli({"serve", "--port", "0", "--bridge-port", "0"});
        require(eventually([&] { return host->output().contains("Token:"); }), host->errors());
    };
    // Gives what `record` said before it began.
    const auto recordAndRestart = [&](const QString& button, int signal) {
        Program& recorder = desktop.cli({"record", "never saved"});
        require(eventually([&] { return recorder.errors().contains("Recording."); }), recorder.errors());
        site.person.click(button);
        if (signal == SIGKILL) {
            EXPECT_TRUE(eventually([&] { return !filesHolding(desktop, "draftApp").isEmpty(); }));
        }
        // With its client suspended, nothing can save the recording while the host ends.
        recorder.signal(SIGSTOP);
        host->signal(signal);
        host->exitCode();
        recorder.signal(SIGCONT);
        EXPECT_NE(recorder.exitCode(), 0);
        EXPECT_TRUE(holds(recorder.errors(), "record NAME --draft"));
        serve();
        EXPECT_TRUE(holds(host->errors(), "record NAME --draft"));
        return recorder.errors();
    };
    serve();
    recordAndRestart("Item 1", SIGKILL);
    EXPECT_EQ(stepsIn(desktop.run({programPath(), "record", "first", "--draft"})),
              QStringList{"Click Button \"Item 1\""});
    recordAndRestart("Item 2", SIGTERM);
    const QString notice = recordAndRestart("Item 3", SIGTERM);
    desktop.run({programPath(), "record", "--discard-draft"});
    EXPECT_EQ(filesHolding(desktop, "draftApp"), QStringList());

    for (const QString& name : {QString("first"), notice.section('"', 1, 1)})
        desktop.run({programPath(), "replay", name});
    EXPECT_TRUE(eventually([&] {
        return form.values("clicked") == QStringList{"Item 1", "Item 2", "Item 3", "Item 1", "Item 2"};
    }));
}

} // namespace

} // namespace clawd::test
