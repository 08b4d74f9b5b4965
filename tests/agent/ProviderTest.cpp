#include "Tasking.h"
#include "core/base/Files.h"

#include "core/backends/llm/Exchange.h"
#include <QRegularExpression>

#include <csignal>

namespace clawd::test {

namespace {

QString answerTo(TestDesktop& desktop, ScriptedModel& model) {
    model.willSay(finishing(true, "Hello"));
    return desktop.call("delegate_to_agent", {{"task", "Greet me"}})["data"]["summary"].toString();
}

TEST(Providers, DoctorKeepsTheKeyInTheKeyringForThatAddressOnly) {
    ScriptedModel model;
    ScriptedModel stranger;
    TestDesktop desktop;
    desktop.startKeyring();
    Program& doctor =
        desktop.cli({"doctor", "--provider", "anthropic", "--base-url", model.url(), "--api-key", "-"});
    doctor.write(QByteArray(ScriptedModel::key) + '\n');
    ASSERT_EQ(doctor.exitCode(), 0) << doctor.output();
    EXPECT_TRUE(
        holds(doctor.output(), "Text: claude-haiku-10. Pictures: claude-sonnet-5. It lists: claude-haiku-4-5"));
    QByteArray settings = desktop.read(".clawdcursor/settings.json");
    EXPECT_FALSE(settings.contains("canary") || doctor.output().contains("canary"));
    EXPECT_EQ(answerTo(desktop, model), "Hello");
    EXPECT_EQ(model.server().values("key").last(), ScriptedModel::key);

    desktop.write(".clawdcursor/settings.json",
                  settings.replace(model.url().toUtf8(), stranger.url().toUtf8()));
    EXPECT_EQ(answerTo(desktop, stranger), "Hello");
    EXPECT_EQ(stranger.server().values("key").join(""), "");
}

TEST(Providers, TheKeyIsStillFoundAfterTheKeyringRestarts) {
    ScriptedModel model;
    TestDesktop desktop;
    Program& keyring = desktop.startKeyring();
    Program& doctor =
        desktop.cli({"doctor", "--provider", "openai", "--base-url", model.url(), "--api-key", "-"});
    doctor.write(QByteArray(ScriptedModel::key) + '\n');
    ASSERT_EQ(doctor.exitCode(), 0) << doctor.output();
    ASSERT_EQ(answerTo(desktop, model), "Hello");

    keyring.signal(SIGKILL);
    ASSERT_TRUE(eventually([&] { return !desktop.hasKeyring(); }));
    desktop.startKeyring();
    EXPECT_EQ(answerTo(desktop, model), "Hello");
    EXPECT_EQ(model.server().values("key").last(), ScriptedModel::key);
}

TEST(Providers, SilenceAndEachWayToAskForAPauseAreWaitedOut) {
    ScriptedModel model;
    model.willSay(R"({"hang": true}, {"wait": "seconds"}, {"wait": "date"}, {"text": "At last"},
                     {"wait": "body"}, {"status": 409}, {"status": 400, "code": "tool_use_failed"}, {"text": "Again"},
                     {"status": 400, "headers": {"x-should-retry": "true"}},
                     {"status": 500, "headers": {"x-should-retry": "false"}})");
    QByteArray reply;
    const auto take = [&](const QByteArray& body, bool) {
        reply = body;
        return Status();
    };
    const ProviderRequest request{
        .path = "/chat/completions",
        .body = R"({"model": "gpt-5.2", "messages": [{"role": "user", "content": "Hello"}]})",
        .silence = 2s,
        .take = take};
    ASSERT_TRUE(exchange({"generic", model.url()}, request, {}));
    EXPECT_TRUE(reply.contains("At last"));
    ASSERT_TRUE(exchange({"generic", model.url()}, request, {}));
    EXPECT_TRUE(reply.contains("Again"));
    EXPECT_FALSE(exchange({"generic", model.url()}, request, {}));
    EXPECT_EQ(model.requests().size(), 10);
}

TEST(Providers, WithoutAKeyringNothingIsSaved) {
    ScriptedModel model;
    TestDesktop desktop({.startHost = false});
    desktop.environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + desktop.home("no-bus"));
    Program& doctor = desktop.cli(QStringList{"doctor"} + model.flags("openai"));
    EXPECT_EQ(doctor.exitCode(), 1);
    EXPECT_TRUE(holds(doctor.output(), "Nothing was saved"));
    EXPECT_FALSE(QFile::exists(desktop.home(".clawdcursor/settings.json")));
}

TEST(Providers, StartEndsOnARefusedKeyWithoutShowingIt) {
    ScriptedModel model;
    TestDesktop desktop({.startHost = false});
    Program& refused =
        desktop.cli({"start", "--accept", "--base-url", model.url(), "--api-key", "canary-wrong"});
    EXPECT_EQ(refused.exitCode(), 1);
    EXPECT_TRUE(holds(refused.errors(), "401: Incorrect API key provided: [key]"));
    Program& with400 = desktop.cli({"start", "--accept", "--base-url", model.url(), "--api-key", "xai-wrong"});
    EXPECT_EQ(with400.exitCode(), 1);
    EXPECT_TRUE(holds(with400.errors(), "400: Incorrect API key"));

    Program& host = desktop.cli(QStringList{"start", "--accept", "--port", "0", "--bridge-port", "0"} +
                                model.flags("openai"));
    ASSERT_TRUE(eventually([&] { return host.output().contains("Token:"); }));
    model.willSay(finishing(true, "Hello"));
    EXPECT_EQ(desktop.run({programPath(), "task", "--wait", "Greet me"}),
              "Hello\nNot verified, with 1 model calls.\n");
}

TEST(Providers, WithALocalOneNothingLeavesLoopback) {
    ScriptedModel model;
    ScriptedModel proxy;
    TestDesktop desktop({.startHost = false});
    desktop.form("gtk3");
    desktop.environment.insert("http_proxy", proxy.url().chopped(3));
    desktop.environment.remove("no_proxy");
    desktop.environment.remove("NO_PROXY");
    Program& host = desktop.start({"strace",      "-f",
                                   "-qq",         "--seccomp-bpf",
                                   "-e",          "trace=connect,sendto,bind",
                                   "-o",          desktop.home("calls"),
                                   programPath(), "start",
                                   "--accept",    "--port",
                                   "0",           "--bridge-port",
                                   "0",           "--provider",
                                   "ollama",      "--base-url",
                                   model.url(),   "--model",
                                   "gpt-5.2"});
    ASSERT_TRUE(eventually([&] { return host.output().contains("Token:"); })) << host.errors();
    model.willSay(finishing(false) +
                  R"(, {"calls": [["smart_click", {"target": "Apply"}]], "needs": ["/9j/"]},)" + finishing());
    desktop.run({programPath(), "task", "--wait", "Apply it"});
    desktop.run({programPath(), "stop"});
    host.exitCode();

    QSet<QString> addresses;
    static const QRegularExpression address(R"re((?:inet_addr\(|AF_INET6, )"([^"]+)")re");
    for (const auto& match : address.globalMatch(QString::fromUtf8(desktop.read("calls"))))
        addresses << match.captured(1);
    EXPECT_EQ(addresses, QSet<QString>{"127.0.0.1"});
    EXPECT_EQ(proxy.server().values("key"), QStringList());
}

TEST(Providers, AModelThatTakesToolsOnlyWithoutReasoningIsAskedSo) {
    Tasking agent("openai");
    agent.model.willSay(R"({"status": 400, "text": "Function tools with reasoning_effort are not supported"})");
    EXPECT_EQ(answerTo(agent.desktop, agent.model), "Hello");
    EXPECT_FALSE(agent.model.requests().first().contains("reasoning_effort"));
    EXPECT_EQ(agent.model.requests().last()["reasoning_effort"], "none");
}

TEST(Providers, AModelThatTakesToolsOnlyThroughResponsesIsAskedThere) {
    Tasking agent("openai", {"--model", "codex-mini"});
    Program& form = agent.desktop.form("gtk3");
    agent.model.willSay(R"({"calls": [["smart_click", {"target": "Apply"}]]},)" + finishing());
    EXPECT_TRUE(agent.run("Apply it")["verified"].toBool());
    EXPECT_EQ(form.values("clicked"), QStringList{"Apply"});
    EXPECT_EQ(agent.model.server().values("redirected").size(), 1);
}

TEST(Providers, OllamaIsGivenRoomForTheWholeTask) {
    Tasking agent("ollama", {"--model", "gpt-5.2"});
    agent.desktop.form("gtk3");
    ASSERT_TRUE(agent.desktop.call("write_clipboard", {{"text", QString("word ").repeated(4000)}}).ok());
    agent.model.willSay(R"({"calls": [["read_clipboard", {}]]},
        {"calls": [["finish", {"success": true, "summary": "4000"}]], "needs": ["Count the words", "word word"]})");
    EXPECT_EQ(agent.run("Count the words")["summary"], "4000");

    Tasking toolless("ollama", {"--model", "gpt-4.1"});
    EXPECT_TRUE(holds(toolless.run("Count the words")["summary"].toString(), "cannot call tools"));
}

TEST(Providers, ARequestThatIsTooLargeIsSentAgainAsASummary) {
    Tasking agent;
    agent.model.willSay(R"({"calls": [["get_windows", {}]]}, {"status": 413},
        {"text": "<think>Secret plan</think>Hm", "needs": ["Look around", "Your calls so far"]},
        {"calls": [["finish", {"success": true, "summary": "Empty"}]], "lacks": ["Secret plan"]})");
    EXPECT_EQ(agent.run("Look around")["summary"], "Empty");
}

TEST(Providers, MistralNeverGetsAUsersMessageAfterATools) {
    Tasking agent("mistral", {"--model", "gpt-4.1", "--vision-model", "gpt-4.1"});
    const QString reading = R"({"calls": [["get_windows", {}]]},)";
    agent.model.willSay(reading + finishing(false) + ',' + reading + finishing());
    ASSERT_TRUE(agent.run("Look around")["success"].toBool());
    for (const QJsonObject& request : agent.model.requests()) {
        QStringList roles;
        for (const QJsonValue message : request["messages"].toArray())
            roles << message["role"].toString();
        EXPECT_FALSE(holds(roles.join(' '), "tool user"));
    }
    EXPECT_TRUE(compactJson(agent.model.requests().last()).contains("image/jpeg"));
}

} // namespace

} // namespace clawd::test
