#include "tests/support/TestDesktop.h"

#include <QJsonDocument>

namespace clawd::test {
namespace {

QList<QJsonObject> messagesOf(Program& relay) {
    QList<QJsonObject> messages;
    for (const QString& line : relay.output().section('\n', 0, -2).split('\n', Qt::SkipEmptyParts))
        messages << QJsonDocument::fromJson(line.toUtf8()).object();
    return messages;
}

QJsonObject exchange(Program& relay, const QByteArray& line) {
    const qsizetype before = messagesOf(relay).size();
    relay.write(line + '\n');
    require(eventually([&] { return messagesOf(relay).size() > before; }),
            "No answer to " + line.left(100) + relay.errors());
    return messagesOf(relay)[before];
}

TEST(Mcp, TheOfficialClientsShareOneHost) {
    TestDesktop desktop;
    desktop.installQuietBrowser();
    Program& clients =
        desktop.start({"node", "--test-reporter=tap", testFile("e2e/mcp/official-clients.mjs"), programPath()});
    EXPECT_EQ(clients.exitCode(), 0) << clients.output() << clients.errors();
    EXPECT_TRUE(holds(clients.output(), "# pass 5"));
    EXPECT_TRUE(holds(desktop.call("read_screen").text(), "value=\"408\""));
}

TEST(Mcp, TheOfficialClientsCallAFlowOverHttp) {
    TestDesktop desktop;
    Program& form = desktop.form("gtk3");
    desktop.write("name.yaml",
                  "name: Rename it\napp: form.py\nparameters: [{name: who}, "
                  "{name: seats, type: integer, default: 1}]\n"
                  "steps: [{fill: Full name, text: '{who} {seats}'}, {read: Full name, into: shown}]");
    desktop.run({programPath(), "guides", "install", desktop.home("name.yaml")});
    Program& clients = desktop.start({"node", "--test-reporter=tap", testFile("e2e/mcp/http-clients.mjs"),
                                      programPath(), QString::number(desktop.port())});
    EXPECT_EQ(clients.exitCode(), 0) << clients.output() << clients.errors();
    EXPECT_TRUE(holds(clients.output(), "# pass 5"));
    EXPECT_TRUE(form.reaches("name", "newer 3"));
    EXPECT_TRUE(form.values("name").contains("older 3"));

    EXPECT_TRUE(desktop.call("flow_rename_it", {{"seats", 2}}).refused("invalid_argument"));
    EXPECT_EQ(desktop.call("flow_rename_it", {{"who", "Ada"}})["data"]["values"]["shown"], "Ada 1");
    desktop.run({programPath(), "offer", "--remove", "Rename it"});
    EXPECT_EQ(desktop.call("flow_rename_it", {{"who", "Bo"}}).status, 404);
}

TEST(Mcp, TheToolListsAndTheInstructionsKeepTheirSizes) {
    TestDesktop desktop;
    for (const auto& [command, limit] : {std::pair("mcp", 7000), std::pair("mcp --compact", 4000)}) {
        Program& relay = desktop.cli(QString(command).split(' '));
        const QJsonValue greeting = exchange(relay, R"({"jsonrpc":"2.0","id":1,"method":"initialize"})");
        // Claude Code drops the rest.
        EXPECT_LT(greeting["result"]["instructions"].toString().size(), 2048);
        EXPECT_TRUE(holds(greeting["result"]["instructions"].toString(), "no_consent"));
        const QJsonValue answer = exchange(relay, R"({"jsonrpc":"2.0","id":2,"method":"tools/list"})");
        const QJsonArray tools = answer["result"]["tools"].toArray();
        EXPECT_EQ(tools.size() == desktop.get("/health")["tools"].toInt(), limit == 7000);
        constexpr int charactersPerToken = 4;
        EXPECT_LT(QJsonDocument(tools).toJson(QJsonDocument::Compact).size() / charactersPerToken, limit);
    }
}

TEST(Mcp, ABareEnvironmentReachesTheHostAndSurvivesNonsense) {
    const TestDesktop desktop;
    QProcessEnvironment bare;
    for (const char* name : {"HOME", "PATH"})
        bare.insert(name, desktop.environment.value(name));
    Program relay({programPath(), "mcp", "--groups", "Clipboard, mouse"}, bare);
    const auto ask = [&](const QByteArray& rest) -> QJsonValue {
        return exchange(relay, R"({"jsonrpc":"2.0","id":1,)" + rest + "}\r");
    };
    const auto version = [&](const QByteArray& wanted) {
        return ask(R"("method":"initialize","params":{"protocolVersion":")" + wanted +
                   "\"}")["result"]["protocolVersion"];
    };
    EXPECT_EQ(version("2024-11-05"), "2024-11-05");
    EXPECT_EQ(version("1999-01-01"), "2025-11-25");
    EXPECT_EQ(
        ask(R"("method":"tools/list","params":{"_meta":{"io.modelcontextprotocol/protocolVersion":"2099-01-01"}})")
            ["error"]["code"],
        -32022);
    EXPECT_EQ(ask(R"("method":"tools/list")")["result"]["tools"].toArray().size(), 9);
    EXPECT_EQ(ask(R"("method":"tools/call","params":{"name":"get_windows"})")["error"]["code"], -32602);
    EXPECT_EQ(ask(R"("method":"prompts/list")")["error"]["code"], -32601);
    EXPECT_EQ(exchange(relay, "{broken").value("error")["code"], -32700);
    EXPECT_EQ(exchange(relay, R"({"command":"answer","approved":true})").value("error")["code"], -32600);
    EXPECT_EQ(exchange(relay, QByteArray(9'000'000, 'x')).value("error")["code"], -32600);

    relay.write(R"({"jsonrpc":"2.0","id":"last","method":"tools/call","params":{"name":"read_clipboard"}})");
    relay.closeInput();
    EXPECT_EQ(relay.exitCode(), 0);
    EXPECT_EQ(messagesOf(relay).last().value("id"), "last");
    for (const QJsonObject& message : messagesOf(relay))
        EXPECT_EQ(message["jsonrpc"], "2.0");
}

TEST(Mcp, ABatchGoesThroughTheRelay) {
    TestDesktop desktop;
    Program& relay = desktop.cli({"mcp"});
    exchange(relay,
             R"({"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-03-26"}})");
    exchange(relay, R"([{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"get_windows"}},)"
                    R"({"jsonrpc":"2.0","id":3,"method":"ping"}])");
    EXPECT_EQ(QJsonDocument::fromJson(relay.bytes().split('\n').value(1)).array().size(), 2);
}

TEST(Mcp, AClientThatLeavesTakesItsApprovalAlong) {
    TestDesktop desktop;
    Program& relay = desktop.cli({"mcp"});
    relay.write(
        R"({"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"open_app","arguments":{"name":"touch made"}}})"
        "\n");
    EXPECT_EQ(desktop.pendingApproval()["caller"], "MCP client");
    relay.closeInput();
    EXPECT_TRUE(eventually([&] { return desktop.get("/status")["status"] == "idle"; }));
    EXPECT_FALSE(QFile::exists(desktop.home("made")));
}

} // namespace
} // namespace clawd::test
