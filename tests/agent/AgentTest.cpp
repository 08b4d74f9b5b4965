#include "Tasking.h"
#include "core/base/Files.h"

#include <QDirIterator>
#include <csignal>

namespace clawd::test {

namespace {

QString shown(const QJsonValue& result) {
    return QString::fromUtf8(compactJson(result.toObject()));
}

class Protocols : public testing::TestWithParam<const char*> {};

TEST_P(Protocols, AJobThatTheModelDidIsRepeatedWithoutIt) {
    Tasking agent(GetParam());
    TestDesktop& desktop = agent.desktop;
    ASSERT_EQ(
        desktop.post("/learn", {{"processName", "mousepad"}, {"tips", QJsonArray{"Mind the zebra"}}}).status,
        200);
    agent.model.willSay(noFlow +
                        R"({"calls": [["open_app", {"name": "mousepad"}]], "needs": ["\"save a note\""]},
        {"calls": [["type_text", {"text": "Buy milk"}], ["smart_click", {"automationId": "@Menu File"}]], "needs": ["Mind the zebra", "window opened"]},
        {"calls": [["smart_click", {"automationId": "@MenuItem Save As..."}]]},
        {"calls": [["smart_type", {"automationId": "@Edit Name:", "text": "~/list.txt"}], ["smart_click", {"automationId": "@Button Save"}]]},)" +
                        finishing());
    const QJsonValue first = agent.run(R"(Note "Buy milk" in a new file ~/list.txt)");
    ASSERT_TRUE(first["verified"].toBool()) << shown(first);
    EXPECT_EQ(first["savedAs"], "Note {text} in a new file {name}") << shown(first);
    EXPECT_EQ(first["tokens"]["input"], 6000);
    EXPECT_TRUE(eventually([&] { return desktop.read("list.txt").trimmed() == "Buy milk"; }));

    for (const auto& [text, file] :
         {std::pair("Buy milk", "list.txt"), std::pair("Call Zoë, then rest", "calls.txt")}) {
        ASSERT_TRUE(desktop.press("ctrl+q").ok());
        ASSERT_TRUE(desktop.call("wait_for", {{"window", "Mousepad"}, {"state", "gone"}}).ok());
        QFile::remove(desktop.home(file));
        const QJsonValue again = agent.run(QString(R"(Note "%1" in a new file ~/%2)").arg(text, file));
        EXPECT_TRUE(again["verified"].toBool()) << shown(again);
        EXPECT_TRUE(
            eventually([&, name = file, content = text] { return desktop.read(name).trimmed() == content; }));
    }
    EXPECT_EQ(agent.model.requests().size(), 6);
    EXPECT_EQ(agent.lastSummary()["llmCallCount"], 0);
    EXPECT_EQ(agent.lastSummary()["status"], "verified_success");
}

TEST_P(Protocols, BusyBrokenAndMalformedRepliesAreGotOverWithoutActingOnThem) {
    Tasking agent(GetParam());
    Program& form = agent.desktop.form("gtk3");
    agent.model.willSay(
        R"({"status": 429, "headers": {"Retry-After": "0"}}, {"status": 529, "headers": {"Retry-After": "0"}},
        {"drop": true, "calls": [["smart_click", {"target": "Item 1"}]]},
        {"end": "cut", "calls": [["smart_click", {"target": "Item 2"}]]},
        {"calls": [["smart_click", {}]], "raw": "{\"target\": \"Item", "needs": ["cut off"]},
        {"text": " ", "needs": ["no JSON object"]},
        {"calls": [["teleport", {}], ["smart_click", {"target": "Item 3"}], ["finish", {"success": true, "summary": "No"}]], "needs": ["Call a tool"]},
        {"calls": [["smart_click", {"target": "Apply"}]], "needs": ["no tool \"teleport\"", "an earlier call failed"]},)" +
        finishing());
    const QJsonValue result = agent.run("Apply the form");
    EXPECT_TRUE(result["verified"].toBool()) << shown(result);
    EXPECT_EQ(form.values("clicked"), QStringList{"Apply"});

    for (const auto& [turn, cause] :
         {std::pair(R"({"status": 429, "headers": {"Retry-After": "3600"}})", "wait 3600 s"),
          std::pair(R"({"end": "refused"})", "refused"),
          std::pair(R"({"status": 307, "headers": {"Location": "/v1/messages"}})", "answered 307")}) {
        agent.model.willSay(noFlow + turn);
        EXPECT_TRUE(holds(agent.run("Do more")["summary"].toString(), cause));
    }
    agent.model.willSay(R"({"status": 429, "headers": {"Retry-After": "3600"}})");
    EXPECT_TRUE(holds(agent.run("Do more")["summary"].toString(), "wait 3600 s"));
    EXPECT_EQ(agent.model.requests().size(), 16);
}

TEST_P(Protocols, PicturesComeOnlyAfterTheTextModelGivesUpAndNeverWithReturnPartial) {
    Tasking agent(GetParam());
    Program& form = agent.desktop.form("gtk3");
    const QString stuck = R"({"calls": [["smart_click", {"target": "Item 1"}]], "lacks": ["image/jpeg"]},)" +
                          finishing(false, "A dialog is in the way");
    agent.model.willSay(stuck);
    const QJsonValue partial = agent.run("Sort it out", true);
    EXPECT_EQ(partial["partial"], true);
    EXPECT_EQ(partial["stepsCompleted"], QJsonArray{"smart_click \"Item 1\""});
    EXPECT_EQ(agent.lastSummary()["context"], "A dialog is in the way");

    agent.model.willSay(
        stuck +
        R"(, {"calls": [["smart_click", {"target": "Apply"}]], "needs": ["image/jpeg", "A dialog is in the way"]},)" +
        finishing());
    EXPECT_TRUE(agent.run("Sort it out")["success"].toBool());
    EXPECT_EQ(form.values("clicked"), QStringList({"Item 1", "Item 1", "Apply"}));
    const auto requests = agent.model.requests();
    EXPECT_EQ(compactJson(requests.last()).count("image/jpeg"), 2);
    EXPECT_EQ(requests.first()["model"],
              qstrcmp(GetParam(), "openai") == 0 ? "gpt-5.2-mini" : "claude-haiku-10");
    EXPECT_EQ(requests.last()["model"], qstrcmp(GetParam(), "openai") == 0 ? "gpt-5.2" : "claude-sonnet-5");
}

INSTANTIATE_TEST_SUITE_P(Agent, Protocols, testing::Values("anthropic", "openai"));

TEST(Agent, APlainRequestNeedsNoModelAndAnyOtherSaysWhatIsMissing) {
    TestDesktop desktop;
    EXPECT_EQ(desktop.get("/task-logs/current").status, 404);
    for (const QJsonValue& task : {QJsonValue(" "), QJsonValue(), QJsonValue(QString(2001, 'x'))})
        EXPECT_EQ(desktop.post("/task", {{"task", task}}).status, 400);
    EXPECT_TRUE(holds(desktop.run({programPath(), "task", "--wait", "Open Notepad and write Hello"}),
                      "Verified, with 0 model calls"));
    EXPECT_EQ(desktop.call("get_focused_element")["data"]["value"], "Hello");

    const Reply poem = desktop.call("delegate_to_agent", {{"task", "Open Notepad and write a poem"}});
    EXPECT_EQ(QJsonDocument::fromJson(poem.text().toUtf8())["success"], false);
    EXPECT_TRUE(holds(poem.text(), "doctor --provider"));
    EXPECT_EQ(desktop.call("get_focused_element")["data"]["value"], "Hello");
    desktop.stopHost();
    desktop.startHost();
    EXPECT_EQ(QJsonDocument::fromJson(desktop.get("/task-logs").body)[1]["totalSteps"], 2);
    EXPECT_EQ(QJsonDocument::fromJson(desktop.get("/task-logs/current").body)[0]["status"], "failed");
}

TEST(Agent, ThePollingPatternConfirmsOrDeniesARiskyStep) {
    Tasking agent;
    Program& form = agent.desktop.form("gtk3");
    const QString deleting = R"({"calls": [["smart_click", {"target": "Delete"}]]})";
    agent.model.willSay(deleting + ',' + deleting + ',' + finishing());
    for (const bool approved : {false, true}) {
        agent.submit("Get rid of it");
        EXPECT_TRUE(holds(agent.desktop.pendingApproval()["description"].toString(), "Delete"));
        EXPECT_EQ(agent.desktop.get("/status")["status"], "waiting_confirm");
        EXPECT_EQ(agent.desktop.post("/task", {{"task", "Another"}}).status, 409);
        EXPECT_EQ(form.values("clicked"), QStringList());
        EXPECT_EQ(agent.desktop.post("/confirm", {{"approved", approved}})["confirmed"], approved);
        EXPECT_EQ(agent.result()["success"], approved);
        EXPECT_EQ(agent.lastSummary()["status"], approved ? "verified_success" : "needs_human");
    }
    EXPECT_EQ(form.values("clicked"), QStringList{"Delete"});
}

TEST(Agent, AbortEndsARequestAnApprovalAndTyping) {
    Tasking agent("openai", {"--approvals", "dialog"});
    TestDesktop& desktop = agent.desktop;
    Program& form = desktop.form("gtk3");
    const auto abort = [&] {
        desktop.post("/abort");
        EXPECT_EQ(agent.result()["success"], false);
        EXPECT_EQ(agent.lastSummary()["status"], "aborted");
    };
    agent.model.willSay(
        R"({"hang": true}, {"hang": true}, {"calls": [["smart_click", {"target": "Delete"}]]})");
    agent.submit("Think");
    ASSERT_TRUE(eventually([&] { return agent.model.requests().size() == 1; }));
    abort();
    EXPECT_TRUE(agent.model.server().reaches("left", "1"));
    EXPECT_TRUE(desktop.call("delegate_to_agent", {{"task", "Think"}, {"timeout", 3}}).refused("timeout"));

    agent.submit("Get rid of it");
    desktop.pendingApproval();
    EXPECT_EQ(desktop.post("/confirm", {{"approved", true}}).status, 403);
    abort();
    EXPECT_EQ(form.values("clicked"), QStringList());

    Program& editor = desktop.oddity("keys");
    agent.model.willSay(QString(R"({"calls": [["type_text", {"text": "%1"}]]})").arg(QString(50'000, 'x')));
    agent.submit("Fill the page");
    ASSERT_TRUE(eventually([&] { return !editor.values("key").isEmpty(); }));
    abort();
    ASSERT_TRUE(desktop.press("F5").ok());
    ASSERT_TRUE(editor.reaches("key", "F5"));
    EXPECT_LT(editor.values("key").size(), 50'000);
}

TEST(Agent, TheModelTakesOverFromAFailedReplayAndMendsIt) {
    Tasking agent;
    TestDesktop& desktop = agent.desktop;
    const auto open = [&] { return &desktop.fixture({"form/order.py", "gtk", "none"}); };
    Program* form = open();
    agent.model.willSay(
        R"({"calls": [["smart_type", {"target": "City", "text": "London"}], ["smart_click", {"target": "Gift wrap"}]]},)" +
        finishing());
    const QJsonValue first = agent.run("Keep an order for London");
    ASSERT_EQ(first["savedAs"], "Keep an order for {city}") << shown(first);
    const QString guide = ".clawdcursor/guides/order.py.json";
    desktop.write(guide, desktop.read(guide).replace("\"name\": \"Gift wrap\"", "\"name\": \"Vanished\""));

    agent.model.willSay(
        R"({"calls": [["smart_click", {"target": "Gift wrap"}]], "needs": ["stopped at step 2", "Fill Edit \"City\""]},)" +
        finishing());
    for (const int modelCalls : {2, 0}) {
        form->signal(SIGTERM);
        ASSERT_TRUE(desktop.call("wait_for", {{"window", "Order"}, {"state", "gone"}}).ok());
        form = open();
        const QJsonValue result = agent.run("Please keep an order for Paris.");
        EXPECT_EQ(result["modelCalls"], modelCalls) << shown(result);
        EXPECT_TRUE(form->reaches("wrap", "true"));
        EXPECT_EQ(form->values("city").last(), "Paris");
    }
}

TEST(Agent, ItsFirstRequestTakesUnder3500Tokens) {
    Tasking agent;
    agent.desktop.form("gtk3");
    agent.model.willSay(finishing());
    agent.run("Fill in the form");
    constexpr int charactersPerToken = 4;
    const qsizetype tokens = compactJson(agent.model.requests().first()).size() / charactersPerToken;
    RecordProperty("tokens", int(tokens));
    EXPECT_LT(tokens, 3500);
}

TEST(Agent, ANewWordingCostsOneSmallCallAndThenNone) {
    Tasking agent;
    Program& form = agent.desktop.form("gtk3");
    agent.model.willSay(R"({"calls": [["smart_type", {"target": "Full name", "text": "Ada"}]]},)" +
                        finishing());
    ASSERT_EQ(agent.run("Set the name to Ada")["savedAs"], "Set the name to {full_name}");

    const QString picking = R"({"calls": [["answer", {"flow": 1, "values": {"full_name": "%1"}}]]})";
    agent.model.willSay(picking.arg("O'Brien"));
    EXPECT_EQ(agent.run("The customer is called O'Brien")["modelCalls"], 1);
    EXPECT_TRUE(form.reaches("name", "O'Brien"));
    EXPECT_LT(compactJson(agent.model.requests().last()).size(), 2000);
    EXPECT_EQ(agent.run("The customer is called McKay")["modelCalls"], 0);
    EXPECT_TRUE(form.reaches("name", "McKay"));

    // The model's choice does not count against the task's own words.
    agent.model.willSay(picking.arg("Zed") + ',' + finishing(false));
    EXPECT_FALSE(agent.run("The customer is not called Zed", true)["success"].toBool());
    EXPECT_EQ(form.values("name").last(), "McKay");
}

TEST(Agent, OnlyWhatWasSeenIsVerifiedAndNothingReadOrSecretIsKept) {
    Tasking agent;
    TestDesktop& desktop = agent.desktop;
    desktop.oddity("clocks");
    agent.model.willSay(
        finishing() +
        R"(, {"calls": [["smart_click", {"target": "Dead"}], ["smart_click", {"target": "Add"}]]},)" +
        finishing());
    for (const char* task : {"Do nothing", "Use both buttons"}) {
        const QJsonValue result = agent.run(task);
        EXPECT_TRUE(result["success"].toBool() && !result["verified"].toBool() &&
                    result["savedAs"].isUndefined())
            << shown(result);
    }

    Program& form = desktop.form("gtk3");
    agent.model.willSay(
        R"({"calls": [["smart_type", {"target": "Notes", "text": "Heading:\nQuarterly report"}]]},)" +
        finishing() +
        R"(, {"calls": [["smart_type", {"target": "Password", "text": "canaryword"}], ["smart_click", {"target": "Apply"}]]},)" +
        finishing(true, "I used canaryword"));
    EXPECT_TRUE(holds(agent.run("Put the heading into the notes")["notSavedBecause"].toString(), "had read"));
    EXPECT_EQ(agent.run("Sign in with canaryword")["savedAs"], "Sign in with {password}");
    EXPECT_EQ(agent.run("Sign in with canarybird")["modelCalls"], 0);
    EXPECT_TRUE(form.reaches("password", "canarybird"));
    for (QDirIterator file(desktop.home(".clawdcursor"), QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();)
        EXPECT_FALSE(readFile(file.next()).valueOr({}).contains("canary")) << file.filePath();
}

TEST(Agent, LoopsAndBudgetsEndATaskAndHistoryStaysBounded) {
    Tasking agent;
    agent.desktop.form("gtk3");
    agent.model.willSay(QStringList(4, R"({"calls": [["get_windows", {}]]})").join(','));
    EXPECT_TRUE(holds(agent.run("Go round", true)["context"].toString(), "repeats itself"));

    agent.desktop.write(".clawdcursor/settings.json", R"({"taskBudget": {"steps": 40}})");
    ASSERT_TRUE(agent.desktop.call("write_clipboard", {{"text", QString(10'000, 'x')}}).ok());
    for (int turn = 0; turn <= 40; ++turn)
        agent.model.willSay(
            QString(R"({"calls": [["read_clipboard", {}], ["find_element", {"name": "Item %1"}]]})").arg(turn));
    EXPECT_TRUE(holds(agent.run("Wander")["summary"].toString(), "40 steps"));
    const auto requests = agent.model.requests();
    ASSERT_EQ(requests.size(), 25);
    for (const QJsonObject& request : requests.mid(4)) {
        EXPECT_LT(compactJson(request).size(), 90'000);
        EXPECT_TRUE(compactJson(request).contains("The task: Wander"));
    }

    agent.desktop.write(".clawdcursor/settings.json", R"({"taskBudget": {"tokens": 2000}})");
    EXPECT_TRUE(holds(agent.run("Wander")["summary"].toString(), "2000 tokens"));
    EXPECT_EQ(agent.model.requests().size(), 27);
}

TEST(Agent, ABatchOrAnInvocationVerifiesNoMoreThanItsStepsDid) {
    Tasking agent;
    agent.desktop.oddity("clocks");
    const QString dead = R"({"tool": "smart_click", "args": {"target": "Dead"}})";
    for (const QString& calls :
         {QString(R"(["batch", {"steps": [{"tool": "get_windows"}]}])"),
          QString(R"(["batch", {"steps": [%1]}], ["smart_click", {"target": "Add"}])").arg(dead),
          QString(R"(["invoke_element", {"name": "Dead"}], ["smart_click", {"target": "Add"}])")}) {
        agent.model.willSay(QString(R"({"calls": [%1]},)").arg(calls) + finishing());
        const QJsonValue result = agent.run("See to it");
        EXPECT_TRUE(result["success"].toBool() && !result["verified"].toBool()) << shown(result);
    }
}

TEST(Agent, APlainRequestKeepsWhatWentIntoAPasswordFieldOutOfItsLog) {
    Tasking agent;
    Program& form = agent.desktop.form("gtk3");
    ASSERT_TRUE(agent.desktop.call("invoke_element", {{"name", "Password"}, {"action", "focus"}}).ok());
    EXPECT_EQ(agent.run(R"(Type "canaryword")")["modelCalls"], 0);
    EXPECT_TRUE(form.reaches("password", "canaryword"));
    EXPECT_EQ(agent.lastSummary()["task"], R"(Type "[secret]")");
}

} // namespace

} // namespace clawd::test
