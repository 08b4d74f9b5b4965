#include "AssistantStage.h"

#include <QJsonArray>
#include <QPushButton>

#include <csignal>

namespace clawd::test {

// Where the assistant's actions happen, when that is not the person's desktop.
class ComputerUse : public AssistantStage {};

TEST_F(ComputerUse, OnAPrivateDesktopTasksAreWatchedLiveAndRisksStillAsk) {
    useModel();
    openWindow();
    openSettings();
    find<QAbstractButton>("privatePlace").click();
    const auto saveAndFollow = [this] {
        const QPointer<MainWindow> earlier = window;
        press("save");
        require(soon([&] { return !earlier; }), "The window stayed as it was");
        window = &host->showWindow();
    };
    saveAndFollow();
    const auto side = HostRecord::running(host->record().name + "-private");
    ASSERT_TRUE(side);
    QProcessEnvironment there = desktop->environment;
    for (const QString& name : side->desktop.variables.keys())
        there.insert(name, side->desktop.variables[name].toString());
    Program form({"/usr/bin/python3", "-B", testFile("fixtures/form/form.py"), "gtk3"}, there);
    ASSERT_TRUE(soon([&] { return node("Apply") && textOf("readout").endsWith("live"); }));

    const QImage before = inspection().picture().frame.image;
    const QString pointer = finish({"xdotool", "getmouselocation"}).section(' ', 0, 1);
    model.willSay(
        R"({"calls": [["smart_click", {"target": "Apply"}], ["smart_click", {"target": "Delete"}]]})");
    send("Make the form count, then get rid of it", "giveTask");
    ASSERT_TRUE(soon([&] { return session().host.facts().approvalWaiting; }));
    EXPECT_EQ(finish({"xdotool", "getmouselocation"}).section(' ', 0, 1), pointer);
    EXPECT_TRUE(soon([&] { return inspection().picture().frame.image != before; }));
    answerForReal("Deny");
    awaitEnd();
    EXPECT_EQ(form.values("clicked"), QStringList{"Apply"});
    press("stop");
    EXPECT_TRUE(
        soon([&] { return Permission(side->name).isPaused() && Permission(host->record().name).isPaused(); }));

    openSettings();
    find<QAbstractButton>("desktopPlace").click();
    saveAndFollow();
    EXPECT_TRUE(soon([&] { return !form.isRunning(); }));
}

TEST_F(ComputerUse, EndingThePrivateDesktopLeavesTheWindowAndRunsNoTaskOnTheRealOne) {
    setSettings({{"computerUse", "private"}});
    openWindow();
    const QString side = host->record().name + "-private";
    ASSERT_TRUE(soon([&] { return QFile::exists(dataPath("hosts/" + side + ".json")); }));
    EXPECT_TRUE(holds(finish({programPath(), "stop", "--desktop", side}), "has ended"));
    window = &host->showWindow();
    send("Open Notepad", "giveTask");
    EXPECT_TRUE(soon([&] { return last("trouble").text().contains("not running"); }));
}

TEST_F(ComputerUse, ALostPrivateDesktopIsReportedAndItsHostEnds) {
    setSettings({{"computerUse", "private"}});
    openWindow();
    const QString name = host->record().name + "-private";
    ASSERT_TRUE(soon([&] { return QFile::exists(dataPath("hosts/" + name + ".json")); }));
    // The older one is the tests' own.
    const pid_t xServer = finish({"pgrep", "--newest", "--parent",
                                  QString::number(QCoreApplication::applicationPid()), "-x", "Xvfb"})
                              .toInt();
    ASSERT_GT(xServer, 0);
    kill(xServer, SIGKILL);
    ASSERT_TRUE(soon([&] { return !QFile::exists(HostRecord::claimPath(name)); }));
    window = &host->showWindow();
    EXPECT_TRUE(std::ranges::any_of(window->findChildren<QLabel*>(), [](const QLabel* label) {
        return label->isVisible() && label->text().contains("X server has ended");
    }));
}

TEST_F(ComputerUse, ARuntimeIsFoundByItsManifestAndGetsOnlyWhatWasAccepted) {
    useModel();
    const QTemporaryDir folder;
    setVariable("TMPDIR", folder.path());
    setSettings({{"computerUse", "runtime"}});
    openWindow();
    send("Anyone there?");
    awaitEnd();
    EXPECT_TRUE(holds(last("trouble").text(), "No runtime is running"));

    Program& runtime = start(
        {"env", "TMPDIR=" + folder.path(), "/usr/bin/python3", "-B", testFile("fixtures/runtime_stand_in.py")});
    ASSERT_TRUE(soon([&] { return !runtime.values("manifest").isEmpty(); })) << runtime.errors();
    const QJsonObject offer{{"text", "```\nMilk\n```\n[TYPE:100,50:list]"},
                            {"needs", QJsonArray{"[Notes] \"Shopping\"", "1280x800"}}};
    ask("Add milk", offer);
    auto& stale = last<QPushButton>("acceptTyping");
    const QLabel& staleTrouble = last("trouble");
    ask("Add milk now", offer);
    stale.click();
    awaitEnd();
    EXPECT_TRUE(holds(staleTrouble.text(), "stale"));
    last<QPushButton>("acceptTyping").click();
    awaitEnd();
    EXPECT_TRUE(runtime.reaches("typed", "w_Shopping Milk"));
    EXPECT_EQ(runtime.values("click"), QStringList{"w_Shopping 200,100"});
    EXPECT_EQ(runtime.values("typed").size(), 1);

    model.willSay(
        R"({"calls": [["key_press", {"key": "alt+F4"}]], "needs": ["Groceries", "image/jpeg"], "lacks": ["\nwrite_clipboard\n"]},
        {"calls": [["mouse_click", {"x": 20, "y": 30}], ["key_press", {"key": "ctrl+Enter"}], ["type_text", {"text": "Eggs"}]], "needs": ["BLOCKED"]})");
    send("Open Notepad and write Hello", "giveTask");
    for (const auto& [action, answer] :
         {std::pair("Click", "Approve"), {"Press", "Approve"}, {"Type", "Deny"}}) {
        ASSERT_TRUE(soon([&, wanted = action] {
            return session()
                .uiServices.approvals.pending()
                .value_or(ApprovalRequest())
                .action.startsWith(wanted);
        })) << action;
        answerForReal(answer);
    }
    awaitEnd();
    EXPECT_EQ(runtime.values("click").value(1), "w_Shopping 40,60");
    EXPECT_EQ(runtime.values("key"), QStringList{"w_Shopping ctrl+return"});
    EXPECT_EQ(runtime.values("typed").size(), 1);

    // Only the manifest is read here, so no address but the stand-in's is ever contacted.
    const QString path = runtime.values("manifest").first();
    const QByteArray manifest = readFile(path).valueOr({});
    for (const auto& [good, bad, cause] : {std::tuple("127.0.0.1", "runtime.invalid", "loopback"),
                                           std::tuple("\"granted\": true", "\"granted\": false", "permission"),
                                           std::tuple("\"ready\": true", "\"ready\": false", "not ready")}) {
        require(writePrivateFile(path, QByteArray(manifest).replace(good, bad)), "Cannot write the manifest");
        const auto found = session().uiServices.assistant.findRuntime();
        EXPECT_TRUE(holds(found ? *found : found.error().message, cause));
    }
}

} // namespace clawd::test
