#include "AssistantStage.h"
#include "core/guides/files/FlowFile.h"
#include "tests/support/Onlooker.h"

#include <QApplication>
#include <QComboBox>
#include <QDirIterator>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>

#include <cmath>
#include <future>

namespace clawd::test {

class Assistant : public AssistantStage {
protected:
    // A little off the element's middle, in pixels of its window's picture.
    QString near(const QString& name, Role role) const {
        const View& view = inspection().scene().view;
        const Node* found =
            view.tree.first([&](const Node& other) { return other.name == name && other.role == role; });
        require(found, "There is no " + name);
        return QString("%1,%2")
            .arg(found->bounds.x + 6 - view.window.bounds.x)
            .arg(found->bounds.y + 5 - view.window.bounds.y);
    }

    bool cursorRestsAt(ScreenPoint point) const {
        auto seen = std::async(std::launch::async, [&] {
            return bool(Onlooker(*desktop).seesTipAt({point.x, point.y}));
        });
        soon([&] { return seen.wait_for(0s) == std::future_status::ready; });
        return seen.get();
    }

    QList<QImage> picturesSent() const {
        QList<QImage> pictures;
        const QString request = compactJson(model.requests().last());
        for (const auto& jpeg : QRegularExpression("/9j/[^\"]+").globalMatch(request))
            pictures << QImage::fromData(QByteArray::fromBase64(jpeg.captured().toLatin1()));
        return pictures;
    }
};

class AssistantProtocols : public Assistant, public testing::WithParamInterface<const char*> {};
INSTANTIATE_TEST_SUITE_P(Scripted, AssistantProtocols, testing::Values("anthropic", "openai"));

TEST_P(AssistantProtocols, AReplyStreamsInAndMovesTheCursorToTheRightPixel) {
    useModel(GetParam());
    Program& form = inspectForm();
    const ScreenRect bounds = inspection().scene().view.window.bounds;
    ask("How do I keep this?",
        {{"text", "Press <b>Apply</b>. [POINT:" + near("Apply", Role::Button) + ":here]"},
         {"needs", QJsonArray{"\"Form\"", QString("process %1").arg(form.pid()), "[POINT:none]"}}});
    EXPECT_EQ(last("reply").text(), "Press <b>Apply</b>.");
    EXPECT_EQ(last("footer").text().remove(','), "Tokens: 1010");
    EXPECT_TRUE(cursorRestsAt(node("Apply")->bounds.centre()));
    EXPECT_EQ(picturesSent().value(0).size(), bounds.toQRect().size());
    EXPECT_EQ(form.values("clicked"), QStringList());

    // The stream stops inside the tag.
    model.willSay(
        R"({"text": "It is up there. [POINT:100,100:the place]", "stall": true, "needs": ["How do I keep this?", "Press <b>"]})");
    send("And then?");
    ASSERT_TRUE(soon([&] { return last("reply").text() == "It is up there."; }));
    EXPECT_EQ(picturesSent().size(), 1);
    press("stop");
    awaitEnd();
    EXPECT_EQ(last("reply").text(), "It is up there.");
    EXPECT_EQ(last("trouble").text(), "Stopped");
    EXPECT_TRUE(model.server().reaches("left", "2"));
    for (QDirIterator files(dataPath(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QByteArray content = readFile(files.next()).valueOr({});
        EXPECT_FALSE(content.contains("JFIF") || content.contains("How do I keep")) << files.filePath();
    }
}

TEST_F(Assistant, TextIsTypedOnlyOnceAcceptedAndThroughTheGate) {
    useModel();
    Program& form = inspectForm();
    const QString offer = "Use this:\n```\nZoë Müller\n```\n[TYPE:" + near("Full name", Role::Edit) + ":name]";
    const QString trap = "Here. [TYPE:" + near("Delete", Role::Button) + ":name]";
    ask("Fill it in", {{"text", offer}});
    EXPECT_EQ(last<QPlainTextEdit>("offered").toPlainText(), "Zoë Müller");
    last<QPushButton>("declineTyping").click();
    ask("Fill it in after all", {{"text", offer}});
    EXPECT_EQ(form.values("name"), QStringList());

    finish({"xdotool", "search", "--name", "^Form$", "windowmove", "--sync", "40", "200"});
    last<QPushButton>("acceptTyping").click();
    awaitEnd();
    EXPECT_TRUE(form.reaches("name", "Zoë Müller")) << last("trouble").text();

    ask("And the next", {{"text", trap}});
    EXPECT_EQ(last("place").text(), "Button \"Delete\" in “Form”");
    last<QPushButton>("acceptTyping").click();
    answerForReal("Deny");
    awaitEnd();
    EXPECT_TRUE(last("trouble").isVisible());
    EXPECT_EQ(form.values("clicked"), QStringList());
}

TEST_F(Assistant, AModelWithoutVisionPointsByElement) {
    useModel();
    setSettings({{"assistantPictures", "text"}});
    inspectForm();
    ask("What is here?", {{"text", "A form. [POINT:none]"}});
    const QString request = compactJson(model.requests().last());
    const QString id = QRegularExpression(R"(Apply\\" (e\d+))").match(request).captured(1);
    ASSERT_FALSE(id.isEmpty()) << request;
    ask("How do I keep this?", {{"text", "Press Apply. [POINT:#" + id + ":here]"}});
    EXPECT_TRUE(picturesSent().isEmpty());
    EXPECT_EQ(last("reply").text(), "Press Apply.");
    EXPECT_TRUE(cursorRestsAt(node("Apply")->bounds.centre()));
}

TEST_F(Assistant, HowDoIOffersAFlowThatFitsAndShowsItWithoutDoingIt) {
    useModel();
    const auto flow = parseFlow("name: keep the form\nsteps: [click: Apply]", "x.yaml");
    ASSERT_TRUE(GuideStore(dataPath("guides")).save("form.py", *flow));
    Program& form = inspectForm();
    ask("How do I keep the form?",
        {{"text", "I can show you. [SHOW:#1]"}, {"needs", QJsonArray{"1. \"keep the form\""}}});
    EXPECT_EQ(last("place").text(), "The job “keep the form”");
    last<QPushButton>("showLesson").click();
    EXPECT_TRUE(soon([] {
        return std::ranges::any_of(QApplication::allWidgets(), [](const QWidget* widget) {
            return widget->isVisible() && widget->property("text") == "Click “Apply”";
        });
    })) << textOf("stepsMessage");
    EXPECT_EQ(form.values("clicked"), QStringList());
}

TEST_F(Assistant, ACoveredWindowIsStillSeenAndShownOnRequest) {
    useModel();
    inspectForm();
    const QString reply = "There. [POINT:" + near("Apply", Role::Button) + "]";
    const ScreenPoint apply = node("Apply")->bounds.centre();
    window->move(0, 0);
    ASSERT_TRUE(soon([&] { return !inspection().scene().covers.isEmpty() && window->x() < 10; }));
    ask("Where?", {{"text", reply}});
    EXPECT_GT(qGray(picturesSent().value(0).pixel(300, 45)), 200);
    EXPECT_TRUE(holds(last("place").text(), "covers it"));
    EXPECT_TRUE(last("closeUp").isVisible());
    last<QPushButton>("pointAgain").click();
    EXPECT_TRUE(cursorRestsAt(apply));
}

TEST_F(Assistant, TheSettingChoosesThePicturesAndHistoryStaysBounded) {
    useModel();
    setSettings({{"assistantPictures", "screens"}});
    openWindow();
    ask("Question 0.", {{"text", "Look. [RECT:100,600,200,40]"}});
    EXPECT_EQ(picturesSent().value(0).size(), QSize(1280, 720));
    EXPECT_TRUE(soon([] { return Onlooker(*desktop).screen().pixel(300, 900) == cursorBlue; }));

    openSettings();
    find<QComboBox>("assistantPictures").setCurrentText("Only the front window's name");
    press("save");
    ASSERT_TRUE(soon([&] { return textOf("notice").contains("no picture"); }));
    for (int number = 1; number <= 11; ++number)
        ask(QString("Question %1.").arg(number), {{"text", "Fine. [POINT:5,5]"}});
    EXPECT_TRUE(picturesSent().isEmpty());
    EXPECT_FALSE(holds(compactJson(model.requests().last()), "Question 0."));
    EXPECT_TRUE(holds(compactJson(model.requests().last()), "Question 1."));

    require(Permission::setConsent(false), "Cannot withdraw consent");
    EXPECT_TRUE(soon([&] { return !window->findChild<QLabel*>("reply"); }));
    send("And now?");
    awaitEnd();
    EXPECT_TRUE(holds(last("trouble").text(), "consent"));
    EXPECT_EQ(model.requests().size(), 12);
}

TEST_F(Assistant, ATaskShowsItsStepsStageAndTokensWhileItRuns) {
    useModel("anthropic");
    Program& form = inspectForm();

    model.willSay(R"({"calls": [["smart_click", {"automationId": "@Button Apply"}]]}, {"hang": true})");
    send("Make the form count", "giveTask");
    ASSERT_TRUE(soon([&] { return model.requests().size() == 2 && window->findChild<QLabel*>("taskStep"); }));
    EXPECT_TRUE(form.reaches("clicked", "Apply"));
    EXPECT_TRUE(holds(last("footer").text().remove(','), "Stage 2: text · Model calls: 1 · Tokens: 1010"));
    press("cancelTurn");
    awaitEnd();
    EXPECT_TRUE(holds(last("footer").text(), "Stopped"));
}

TEST_F(Assistant, WithoutAModelItLeadsToThePageThatSetsOneUp) {

    openWindow();
    send("Anyone there?");
    awaitEnd();
    EXPECT_TRUE(holds(last("trouble").text(), "No model"));
    press("setUpModel");
    ASSERT_TRUE(soon([&] { return window->findChild<QWidget*>("baseUrl") && find("baseUrl").isVisible(); }));
    find<QComboBox>("provider").setCurrentText("Another server with OpenAI's API");
    find<QLineEdit>("baseUrl").setText(model.url());
    find<QLineEdit>("apiKey").setText("mistyped");
    press("checkModel");
    ASSERT_TRUE(soon([&] { return textOf("modelOutcome").contains("401"); }));
    find<QLineEdit>("apiKey").setText(ScriptedModel::key);
    press("checkModel");
    ASSERT_TRUE(soon([&] { return find<QComboBox>("textModel").count() > 0; }));
    find<QComboBox>("textModel").setCurrentText("gpt-4.1");
    press("save");
    ASSERT_TRUE(soon([&] { return !window->findChild<QWidget*>("settings"); }))
        << find("problem").findChild<QLabel*>()->text();

    const qsizetype before = model.server().values("key").size();
    ask("And now?", {{"text", "Yes. [POINT:none]"}});
    EXPECT_EQ(last("reply").text(), "Yes.");
    EXPECT_TRUE(eventually([&] { return model.server().values("key").value(before) == ScriptedModel::key; }));
    EXPECT_FALSE(holds(desktop->read(".clawdcursor/settings.json"), ScriptedModel::key));
}

TEST_F(Assistant, TheKeysOpenItAndAQuestionIsHeardAndAnsweredAloud) {
    useModel();
    ScriptedModel transcriber;
    setSettings({{"transcriptionUrl", transcriber.url()}, {"speakReplies", true}});
    const QString socket = desktop->environment.value("XDG_RUNTIME_DIR") + "/sound";
    setVariable("PULSE_SERVER", "unix:" + socket);
    openWindow();
    pressKeys("ctrl+alt+a");
    ASSERT_TRUE(soon([] {
        return QApplication::activeWindow() && QApplication::activeWindow()->objectName() == "askWindow";
    }));
    EXPECT_EQ(QApplication::focusWidget()->objectName(), "question");
    // Without a microphone. The modifiers go first, and must not count as held when a space is typed.
    finish({"xdotool", "keydown", "ctrl+alt+space", "keyup", "ctrl", "keyup", "alt", "keyup", "space"});
    ASSERT_TRUE(soon([&] { return !find("talkProblem").findChild<QLabel*>()->text().isEmpty(); }));
    int changes = 0;
    int loudMoments = 0;
    QObject counter;
    session().talk.changed.add(&counter, [&] { ++changes; });
    typeInto("question", "a b");
    EXPECT_EQ(changes, 0);

    start({"pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L",
           "module-null-sink sink_name=speakers", "-L", "module-null-sink sink_name=room", "-L",
           "module-remap-source master=room.monitor source_name=microphone", "-L",
           "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
    ASSERT_TRUE(soon([&] { return QFile::exists(socket); }));
    const QString server = "--server=unix:" + socket;
    finish({"pactl", server, "set-default-source", "microphone"});
    finish({"pactl", server, "set-default-sink", "speakers"});
    QByteArray tone;
    QDataStream samples(&tone, QIODevice::WriteOnly);
    for (int index = 0; index < 8000 * 60; ++index)
        samples << qint16(12'000 * std::sin(index * 2 * M_PI * 400 / 8000));
    desktop->write("tone", tone);
    start({"pacat", server, "--device=room", "--format=s16be", "--channels=1", "--rate=8000",
           "--latency-msec=50", desktop->home("tone")});
    Program& ear = start({"parec", server, "--device=speakers.monitor", "--format=u8", "--channels=1",
                          "--rate=8000", "--latency-msec=50"});

    transcriber.willSay(R"({"text": " What is this? "})");
    model.willSay(
        R"({"text": "It is an empty desktop. [POINT:none]", "needs": ["The question: What is this?"]})");
    session().talk.changed.add(&counter, [&] { loudMoments += session().talk.level() > 0.2 ? 1 : 0; });
    finish({"xdotool", "keydown", "ctrl+alt+space"});
    EXPECT_TRUE(soon([&] { return loudMoments > 30; }));
    EXPECT_TRUE(transcriber.server().values("pitch").isEmpty());
    finish({"xdotool", "keyup", "ctrl+alt+space"});
    ASSERT_TRUE(soon([&] { return !session().conversation.turns().isEmpty(); }))
        << find("talkProblem").findChild<QLabel*>()->text();
    EXPECT_TRUE(transcriber.server().reaches("pitch", "400"));
    // The chat model's key is for another address.
    EXPECT_EQ(transcriber.server().values("key"), QStringList{""});
    EXPECT_TRUE(soon([&] {
        return std::ranges::count_if(ear.bytes(), [](char sample) { return quint8(sample) > 135; }) > 300;
    }));
    EXPECT_EQ(last("reply").text(), "It is an empty desktop.");

    // With the button, and a key of the server's own. It hears nothing this time, so nothing is asked.
    openSettings();
    find<QLineEdit>("transcriptionKey").setText(ScriptedModel::key);
    press("save");
    ASSERT_TRUE(soon([&] { return !window->findChild<QWidget*>("settings"); }));
    transcriber.willSay(R"({"text": ""})");
    showPane("Assistant");
    loudMoments = 0;
    QTest::mousePress(&find("talk"), Qt::LeftButton);
    EXPECT_TRUE(soon([&] { return loudMoments > 30; }));
    QTest::mouseRelease(&find("talk"), Qt::LeftButton);
    EXPECT_TRUE(
        soon([&] { return find("talkProblem").findChild<QLabel*>()->text() == "No words were heard."; }));
    EXPECT_TRUE(transcriber.server().reaches("key", ScriptedModel::key));
}

} // namespace clawd::test
