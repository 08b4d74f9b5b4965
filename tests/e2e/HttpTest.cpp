#include "tests/support/TestDesktop.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace clawd::test {
namespace {

Reply raw(const TestDesktop& desktop, const QByteArray& bytes) {
    return Request(desktop.port(), bytes).reply();
}

#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
TEST(Http, ACallOutlastsQtsOwnLimitForIdleConnections) {
    const TestDesktop desktop;
    EXPECT_TRUE(desktop.call("wait", {{"seconds", 25}}).ok());
}
#endif

TEST(Http, DescribesItsToolsWithoutAToken) {
    const TestDesktop desktop;
    const auto open = [&](const QByteArray& path) {
        return raw(desktop, "GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n");
    };
    const QJsonArray tools = QJsonDocument::fromJson(open("/tools").body).array();
    EXPECT_EQ(tools.size(), 54);
    EXPECT_EQ(open("/health")["tools"].toInt(), tools.size());
    EXPECT_EQ(open("/health")["compat"], "0.7.5");
    EXPECT_EQ(QJsonDocument::fromJson(open("/tools?format=raw").body)[0]["category"], "perception");
    const QString docs = QString::fromUtf8(open("/docs").body);
    for (const QJsonValue tool : tools) {
        EXPECT_TRUE(holds(docs, "### " + tool["function"]["name"].toString() + '\n'));
        EXPECT_EQ(tool["function"]["parameters"]["type"], "object");
    }
    for (int code = 0; code <= int(ErrorCode::Unsupported); ++code)
        EXPECT_TRUE(
            docs.contains(QRegularExpression(R"(\n- [\w, ]*\b)" + wireName(ErrorCode(code)) + R"([\w, ]*: )")))
            << code;
    EXPECT_EQ(open("/status").json.keys(), QStringList({"status", "stepsCompleted", "stepsTotal"}));
    for (const char* path : {"/logs", "/screenshot"})
        EXPECT_EQ(open(path).status, 401);
}

TEST(Http, BadRequestsTouchNothing) {
    TestDesktop desktop;
    desktop.run({"xdotool", "mousemove", "5", "5"});
    const QByteArray hover = desktop.requestBytes("POST", "/execute/mouse_hover", R"({"x":100,"y":100})");
    const auto changed = [&](const QByteArray& from, const QByteArray& to) {
        return raw(desktop, QByteArray(hover).replace(from, to));
    };
    EXPECT_EQ(changed("Authorization", "X-Other").status, 401);
    EXPECT_EQ(changed("Bearer ", "Bearer 0").status, 401);
    EXPECT_EQ(changed("Host: 127.0.0.1", "Host: 127.0.0.1.example.com").status, 403);
    for (const QByteArray origin : {"https://example.com", "null", "http://localhost:1"})
        EXPECT_EQ(changed("Host:", "Origin: " + origin + "\r\nHost:").status, 403);
    EXPECT_EQ(changed("POST", "PUT").status, 405);
    EXPECT_EQ(changed("/execute/", "/run/").status, 404);
    EXPECT_TRUE(changed("mouse_hover", "mouse_hove")["available"].toArray().contains("mouse_hover"));
    EXPECT_TRUE(holds(changed("100}", "100,")["error"].toString(), "not valid"));
    EXPECT_TRUE(holds(changed("100,", "\"a\",").text(), "\"x\" must be a number"));
    EXPECT_TRUE(holds(changed("\"y\"", "\"z\"").text(), "Unknown argument \"z\""));
    for (const double x : {-1.0, 1280.0, 1e300})
        EXPECT_TRUE(desktop.call("mouse_hover", {{"x", x}, {"y", 10}}).refused("invalid_argument"));
    EXPECT_TRUE(desktop.call("mouse_drag", {{"x1", 10}, {"y1", 10}, {"x2", 10}, {"y2", 720}})
                    .refused("invalid_argument"));
    EXPECT_TRUE(
        desktop
            .call(
                "batch",
                {{"steps",
                  R"([{"tool":"mouse_hover","args":{"x":9,"y":9}},{"tool":"key_press","args":{"key":"nokey"}}])"}})
            .refused("invalid_argument"));
    EXPECT_TRUE(holds(desktop.run({"xdotool", "getmouselocation"}), "x:5 y:5"));

    const QByteArray own = "http://localhost:" + QByteArray::number(desktop.port());
    EXPECT_TRUE(
        changed("Host:", "Origin: " + own + "\r\nHost:").head.contains("Access-Control-Allow-Origin: " + own));
    EXPECT_TRUE(
        desktop.call("batch", {{"steps", R"([{"tool":"mouse_hover","args":{"x":"640","y":"10"}}])"}}).ok());
    EXPECT_TRUE(holds(desktop.run({"xdotool", "getmouselocation"}), "x:960 y:15"));
}

TEST(Http, CutsOffWhatIsTooLargeOrStalled) {
    const TestDesktop desktop;
    const QByteArray start = "POST /execute/wait HTTP/1.1\r\nHost: localhost\r\n";
    const QByteArray health = desktop.requestBytes("GET", "/health");
    Request idle(desktop.port(), health);
    EXPECT_TRUE(idle.reply().ok());
    Request stalled(desktop.port(), start);
    Request silent(desktop.port(), "");
    EXPECT_EQ(raw(desktop, start + "Content-Length: 8388609\r\n\r\n").status, 413);
    EXPECT_EQ(raw(desktop, start + "X-Padding: " + QByteArray(40'000, 'x')).status, 431);
    const QByteArray chunk = "100000\r\n" + QByteArray(0x100000, ' ') + "\r\n";
    EXPECT_EQ(raw(desktop, start + "Transfer-Encoding: chunked\r\n\r\n" + chunk.repeated(9)).status, 413);

    // The limit is for each request, not for the connection.
    const QByteArray large =
        desktop.requestBytes("POST", "/execute/get_windows", "{}" + QByteArray(5'000'000, ' '));
    Request twice(desktop.port(), large);
    EXPECT_TRUE(twice.reply().ok());
    twice.send(large);
    EXPECT_TRUE(twice.reply().ok());
    EXPECT_EQ(stalled.reply().status, 408);
    EXPECT_EQ(silent.reply().status, 0);
    // Between requests a connection may be quiet for longer.
    idle.send(health);
    EXPECT_TRUE(idle.reply().ok());
}

TEST(Http, RefusesWebSocketsAndTooManyConnections) {
    const TestDesktop desktop;
    const QByteArray start = "GET /health HTTP/1.1\r\nHost: localhost\r\n";
    {
        std::vector<Request> held;
        while (held.size() < 256)
            ASSERT_TRUE(held.emplace_back(desktop.port(), start + "\r\n").reply().ok());
        EXPECT_EQ(raw(desktop, start + "\r\n").status, 0);
    }
    ASSERT_TRUE(eventually([&] { return raw(desktop, start + "\r\n").status == 200; }));
    EXPECT_TRUE(eventually([&] {
        return raw(desktop, start + "Connection: Upgrade\r\nUpgrade: websocket\r\n\r\n").status == 400;
    }));
}

TEST(Http, AnswersInOrderAndNeverBehindWork) {
    const TestDesktop desktop;
    Request both(desktop.port(), desktop.requestBytes("POST", "/execute/wait", R"({"seconds":30})") +
                                     desktop.requestBytes("GET", "/health"));
    // The abort may come before the call has begun.
    ASSERT_TRUE(eventually([&] { return desktop.post("/abort")["aborted"].toBool() && both.hasAnswer(); }));
    EXPECT_TRUE(both.reply().refused("stopped"));
    EXPECT_EQ(both.reply()["status"], "ok");
}

TEST(Http, AClientThatLeavesCancelsItsCall) {
    TestDesktop desktop;
    Program& app = desktop.oddity("late");
    {
        const Request leaving = desktop.begin("smart_click", {{"target", "Appears"}, {"timeout", 60'000}});
        ASSERT_TRUE(eventually([&] { return desktop.get("/status")["status"] == "acting"; }));
    }
    ASSERT_TRUE(eventually([&] { return desktop.get("/status")["status"] == "idle"; }));
    for (int round = 0; round < 60; ++round)
        desktop.begin(QStringList{"desktop_screenshot", "read_screen", "get_windows"}[round % 3]);
    app.write("go\n");
    ASSERT_TRUE(eventually([&] { return desktop.click("Wakes").status == 200; }));
    EXPECT_TRUE(app.reaches("clicked", "Wakes"));
    EXPECT_EQ(app.values("clicked"), QStringList{"Wakes"});
}

TEST(Http, OneActorAtATimeWhileReadsGoOn) {
    TestDesktop desktop;
    desktop.oddity("late");
    const Request holder = desktop.begin("smart_click", {{"target", "Appears"}, {"timeout", 60'000}});
    ASSERT_TRUE(eventually([&] { return desktop.get("/status")["status"] == "acting"; }));
    Request second = desktop.begin("key_press", {{"key", "a"}});
    EXPECT_TRUE(desktop.call("read_screen").ok());
    const Reply refusal = second.reply();
    EXPECT_TRUE(refusal.refused("busy"));
    EXPECT_TRUE(holds(refusal.text(), "REST client"));
}

TEST(Http, ServesTheOlderRoutes) {
    TestDesktop desktop;
    Program& app = desktop.oddity("keys");
    const Reply picture = desktop.get("/screenshot");
    EXPECT_TRUE(picture.body.startsWith("\xff\xd8"));
    EXPECT_TRUE(holds(picture.head, "X-Scale-Factor: 1.5\r\nX-Screen-Width: 1280\r\nX-Screen-Height: 720"));
    EXPECT_EQ(desktop.post("/action", {{"action", "click"}, {"x", 640}, {"y", 360}})["realX"], 960);
    EXPECT_TRUE(app.reaches("button", "up"));
    EXPECT_EQ(desktop.post("/action", {{"action", "type"}, {"text", "hi"}})["length"], 2);
    EXPECT_TRUE(app.reaches("key", "i"));
    EXPECT_EQ(desktop.post("/action", {{"action", "key"}, {"key", "f4+alt"}}).code(), "blocked");
    EXPECT_EQ(desktop.post("/action", {{"action", "click"}}).code(), "invalid_argument");
    EXPECT_EQ(desktop.post("/confirm", {{"approved", true}}).status, 404);
    EXPECT_EQ(desktop.post("/stop")["stopped"], true);
    EXPECT_EQ(desktop.host().exitCode(), 0);
}

} // namespace
} // namespace clawd::test
