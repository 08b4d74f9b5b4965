#include "server/McpSession.h"
#include "tests/support/Checks.h"

#include <QJsonDocument>

namespace clawd::test {
namespace {

// Its calls end when the test says so.
class McpSessions : public testing::Test {
protected:
    McpSessions() { registry.add({.name = "work"}); }

    static QByteArray message(const QByteArray& rest) { return R"({"jsonrpc":"2.0",)" + rest + '}'; }
    static QByteArray work(const QByteArray& id) {
        return message(R"("id":)" + id +
                       R"(,"method":"tools/call","params":{"name":"work","_meta":{"progressToken":1}})");
    }
    void receive(const QByteArray& line) {
        session.receive(line, {[this](const QByteArray& answer) { sent << QJsonDocument::fromJson(answer); }});
    }
    void begin(const QByteArray& version) {
        receive(message(R"("id":0,"method":"initialize","params":{"protocolVersion":")" + version + "\"}"));
        sent.clear();
    }
    void finishOldest(const QString& text) { jobs.takeFirst().done(ToolReply(text)); }

    struct Job {
        Call call;
        std::function<void(const ToolReply&)> done;
        std::stop_source stop;
    };
    ToolRegistry registry;
    QList<QJsonDocument> sent;
    QList<Job> jobs;
    McpSession session{registry, {}, [this](const Call& call, const auto& done) {
                           return jobs.emplace_back(Job{call, done}).stop;
                       }};
};

TEST_F(McpSessions, ABatchIsAnsweredAsOneInTheVersionThatHasThem) {
    const QByteArray notification = message(R"("method":"notifications/initialized")");
    const QByteArray batch =
        '[' + work("1") + ',' + notification + ',' + message(R"("id":2,"method":"ping")") + ",7]";
    begin("2025-06-18");
    receive(batch);
    EXPECT_EQ(sent.value(0)["error"]["code"], -32600);

    begin("2025-03-26");
    receive('[' + notification + ']');
    receive(batch);
    EXPECT_TRUE(sent.isEmpty());
    finishOldest("Done");
    ASSERT_EQ(sent.size(), 1);
    EXPECT_EQ(sent[0][0]["id"], 2);
    EXPECT_EQ(sent[0][1]["error"]["code"], -32600);
    EXPECT_EQ(sent[0][2]["result"]["content"][0]["text"], "Done");
    receive("[]");
    EXPECT_EQ(sent.last()["error"]["code"], -32600);
}

TEST_F(McpSessions, NothingMoreIsSaidOfACancelledRequest) {
    receive(work("1"));
    receive(message(R"("method":"notifications/cancelled","params":{"requestId":1})"));
    receive(work("1"));
    EXPECT_TRUE(jobs[0].stop.stop_requested());
    EXPECT_FALSE(jobs[1].stop.stop_requested());
    jobs[0].call.progress("Still here");
    finishOldest("Old");
    finishOldest("New");
    ASSERT_EQ(sent.size(), 1);
    EXPECT_EQ(sent[0]["result"]["content"][0]["text"], "New");
}

TEST_F(McpSessions, AnErrorWithoutARequestHasANullIdOnlyInOlderVersions) {
    for (const auto& [version, hasId] : {std::pair("2025-06-18", true), std::pair("2025-11-25", false)}) {
        begin(version);
        receive("{broken");
        EXPECT_EQ(sent.value(0)["error"]["code"], -32700);
        EXPECT_EQ(sent.value(0).object().contains("id"), hasId) << version;
    }
}

} // namespace
} // namespace clawd::test
