#include "core/base/Files.h"
#include "tests/support/Onlooker.h"

#include <QFileInfo>

namespace clawd::test {
namespace {

testing::AssertionResult bridgeRefused(const Reply& reply, int status, const QString& cause) {
    return testing::AssertionResult(reply.status == status && reply["ok"] == false &&
                                    reply["error"].toString().contains(cause))
           << reply.status << ' ' << QString::fromUtf8(reply.body);
}

QJsonObject toolCall(const QString& tool, const QJsonObject& arguments = {}) {
    return {{"tool", tool}, {"arguments", arguments}};
}

} // namespace

// The one test that needs port 32123.
TEST(DefaultBridge, AnswersThePublishedExampleAndYieldsATakenPort) {
    TestDesktop desktop({.startHost = false});
    Program& host = desktop.cli({"serve", "--port", "0", "--accept"});
    ASSERT_TRUE(eventually([&] { return host.output().contains("Token:"); }));
    ASSERT_TRUE(holds(host.output(), "Bridge: http://127.0.0.1:32123\n")) << host.errors();
    EXPECT_EQ(desktop.run({"sh", "-c",
                           "curl -s -X POST http://127.0.0.1:32123/cursor -H 'Content-Type: application/json' "
                           R"(-d '{"x":640,"y":520,"caption":"Click this menu","durationMs":4500}')"}),
              R"({"displayed":"primary_cursor","durationMs":4500,"ok":true,"travelMs":650})");
    EXPECT_TRUE(Onlooker(desktop).seesTipAt({640, 520}));

    TestDesktop second({.startHost = false});
    Program& insisting = second.cli({"serve", "--port", "0", "--accept", "--bridge-port", "32123"});
    EXPECT_EQ(insisting.exitCode(), 1);
    EXPECT_TRUE(holds(insisting.errors(), "--bridge-port"));
    Program& yielding = second.cli({"serve", "--port", "0"});
    EXPECT_TRUE(eventually([&] { return yielding.output().contains("Bridge: http://127.0.0.1:"); }));
    EXPECT_TRUE(holds(yielding.errors(), "32123"));
}

TEST(Bridge, RefusesBadRequestsByCauseAndDrawsNothing) {
    TestDesktop desktop({.size = {1280, 720}});
    const Onlooker onlooker(desktop);
    const QImage before = onlooker.stillScreen();
    const auto send = [&](const QByteArray& bytes) { return Request(bridgePort(desktop), bytes).reply(); };
    const QByteArray many = QByteArray(R"({"x":1,"y":1},)").repeated(64) + R"({"x":1,"y":1})";
    const std::vector<std::tuple<QByteArray, QByteArray, int, QString>> cases{
        {"/cursor", R"({"x":1})", 400, "\"y\""},
        {"/cursor", R"({"x":"NaN","y":1})", 400, "\"x\""},
        {"/cursor", R"({"x":1,"y":1,"ttlMs":[]})", 400, "ttlMs"},
        {"/cursor", R"({"x":1,"y":1,"origin":"middle"})", 400, "origin"},
        {"/cursor", R"({"x":1,"y":1,"caption":")" + QByteArray(501, 'a') + "\"}", 400, "500"},
        {"/cursor", "{x:1", 400, "JSON"},
        {"/cursors", R"({"cursors":[{"x":1}]})", 400, "\"y\""},
        {"/cursors", R"({"cursors":[)" + many + "]}", 400, "64"},
        {"/caption", R"({"text":" "})", 400, "text"},
        {"/scribble", R"({"points":[[1,1]]})", 400, "two or more"},
        {"/scribble", R"({"points":[)" + QByteArray("[0,0],[999,0],").repeated(20) + "[1,1]]}", 400, "long"},
        {"/highlight", R"({"x":1,"y":1,"width":1,"height":50})", 400, "sides"},
        {"/highlight", R"({"x":1e300,"y":1,"width":50,"height":50})", 400, "no screen"},
        {"/speak", "{}", 400, "text"},
        {"/notify", "{}", 400, "body"},
        {"/tags", R"({"text":"a","screens":[1]})", 400, "screens"},
        {"/mcp/call", R"({"tool":"dance"})", 400, "dance"},
        {"/tools/calls", R"({"calls":[{"tool":"point","x":9,"y":9},{"tool":"point"}]})", 400, "call 1"},
        {"/click", R"({"x":1,"y":1})", 401, "token"},
        {"/screenshot", "", 401, "token"},
        {"/tools/call", R"({"name":"capture_screenshot"})", 401, "token"},
        {"/mcp/calls", R"({"calls":[{"tool":"point","x":9,"y":9},{"tool":"screenshot"}]})", 401, "token"},
        {"/nowhere", "{}", 404, "route"}};
    for (const auto& [path, body, status, cause] : cases)
        EXPECT_TRUE(bridgeRefused(send(bridgeRequest("POST", path, body)), status, cause))
            << QString(path + body.left(80));
    EXPECT_TRUE(bridgeRefused(send(bridgeRequest("GET", "/cursor")), 405, "POST"));
    EXPECT_TRUE(bridgeRefused(send(bridgeRequest("POST", "/screenshot", "", "x-openclicky-token: wrong\r\n")),
                              401, "token"));
    EXPECT_TRUE(bridgeRefused(send(bridgeRequest("POST", "/clear", "", "Origin: http://example.org\r\n")), 403,
                              "Origin"));
    EXPECT_TRUE(bridgeRefused(send("GET /events HTTP/1.1\r\nHost: example.org\r\n\r\n"), 403, "Host"));
    EXPECT_TRUE(bridgeRefused(send("POST /cursor HTTP/1.1\r\nContent-Length: 99999999\r\n\r\n"), 413, "8 MiB"));
    EXPECT_EQ(onlooker.stillScreen(), before);

    const Reply health = send(bridgeRequest("GET", "/health"));
    EXPECT_EQ(health["port"].toInt(), bridgePort(desktop));
    EXPECT_EQ(health["tools"].toArray().size(), 14);
    EXPECT_TRUE(holds(health.head, "Connection: close"));
}

TEST(Bridge, ScreenshotsArePrivateReducedAndCleanedUp) {
    TestDesktop desktop({.size = {3200, 900}, .startHost = false});
    desktop.environment.insert("OPENCLICKY_BRIDGE_TOKEN", "open sesame");
    desktop.startHost();
    desktop.useTwoMonitors();
    const QByteArray token = "x-openclicky-token: open sesame\r\n";
    EXPECT_TRUE(bridgeRefused(askBridge(desktop, "/screenshot", {{"focused", true}}, token), 409, "100x80"));
    desktop.oddity("tiny");
    desktop.run({"xdotool", "getactivewindow", "windowsize", "--sync", "400", "300"});
    desktop.moveActiveWindow(2000, 300);
    desktop.run({"xdotool", "mousemove", "3000", "10"});
    const Onlooker onlooker(desktop);
    const QPoint red = extentOf(onlooker.stillScreen(), 0xffff0000).center();

    const QJsonArray screens = askBridge(desktop, "/screenshot", {}, token)["screens"].toArray();
    ASSERT_EQ(screens.size(), 2);
    EXPECT_EQ(rectOf(screens[1]["displayFrame"]), QRectF(1600, 0, 1600, 900));
    EXPECT_TRUE(screens[1]["isCursorScreen"].toBool() && !screens[0]["isCursorScreen"].toBool());
    const QString path = screens[1]["path"].toString();
    EXPECT_EQ(QImage(path, "JPEG").size(), QSize(1280, 720));
    EXPECT_GT(QImage(path).pixelColor((red - QPoint(1600, 0)) * 0.8).red(), 200);
    EXPECT_LT(QImage(path).pixelColor((red - QPoint(1600, 0)) * 0.8).green(), 60);
    for (const QString& entry : {path, QFileInfo(path).path()})
        EXPECT_FALSE(QFile::permissions(entry) & (QFile::ReadGroup | QFile::ReadOther));

    // The front window is seen whole, though our own lies over it, and a tag leads back from its picture.
    desktop.cli({}).exitCode();
    // A search fails if any window goes meanwhile, and a move is lost until the window is managed.
    ASSERT_TRUE(eventually([&] {
        desktop
            .start({"xdotool", "search", "--onlyvisible", "--name", "^clawdcursor$", "windowmove", "1700", "0"})
            .exitCode();
        return onlooker.screen().pixel(red) != 0xffff0000;
    }));
    const Reply focused = askBridge(desktop, "/screenshot", {{"focused", "yes"}}, token);
    ASSERT_TRUE(focused.ok());
    const QJsonArray front = focused["screens"].toArray();
    const QPoint inWindow = red - rectOf(front[0]["displayFrame"]).topLeft().toPoint();
    const QColor seen = QImage(front[0]["path"].toString()).pixelColor(inWindow);
    EXPECT_TRUE(seen.red() > 200 && seen.green() < 60) << seen.name();
    const QString reply = QString("```\nAda\n```\n[TYPE:%1,%2:Name]").arg(inWindow.x()).arg(inWindow.y());
    const QJsonValue tag = askBridge(desktop, "/tags", {{"text", reply}, {"screens", front}})["tag"];
    EXPECT_EQ(QPoint(tag["x"].toInt(), tag["y"].toInt()), red);
    EXPECT_EQ(tag["textToType"], "Ada");

    desktop.run({programPath(), "consent", "--revoke"});
    EXPECT_TRUE(bridgeRefused(askBridge(desktop, "/screenshot", {}, token), 403, "consent"));
    desktop.stopHost();
    EXPECT_FALSE(QFile::exists(path));
}

TEST(Bridge, ClicksGoThroughTheGate) {
    TestDesktop desktop;
    Program& form = desktop.form("gtk3");
    const Reply read = desktop.call("read_screen");
    const auto pixelOf = [&](const QString& name) {
        const QPointF point = rectOf(read.element(name)["bounds"]).center() * 1.5;
        return QJsonObject{{"x", point.x()}, {"y", point.y()}};
    };
    EXPECT_EQ(askBridge(desktop, "/click", pixelOf("Apply"), tokenHeader(desktop))["clicked"], true);
    EXPECT_TRUE(form.reaches("clicked", "Apply"));
    EXPECT_TRUE(bridgeRefused(askBridge(desktop, "/click", {{"x", 1920}, {"y", 5}}, tokenHeader(desktop)), 400,
                              "no screen"));

    desktop.write(".clawdcursor/settings.json", R"({"bridgeOrigin": "bottom-left"})");
    const auto fromBottom = [&](const QString& name) {
        return QJsonObject{{"x", pixelOf(name)["x"]}, {"y", 1080 - pixelOf(name)["y"].toDouble()}};
    };
    const QJsonArray calls{toolCall("left_click", fromBottom("Delete")),
                           toolCall("click", fromBottom("Subscribe"))};
    Request batch(bridgePort(desktop),
                  bridgeRequest("POST", "/tools/calls", compactJson({{"calls", calls}}), tokenHeader(desktop)));
    EXPECT_EQ(desktop.pendingApproval()["caller"], "Bridge client");
    desktop.clickInDialog("Deny");
    const Reply results = batch.reply();
    EXPECT_TRUE(holds(results.head, "207 Multi-Status"));
    EXPECT_EQ(results["results"][0]["statusCode"], 403);
    EXPECT_TRUE(form.reaches("subscribe", "true"));
    EXPECT_EQ(form.values("clicked"), QStringList{"Apply"});
}

TEST(Bridge, AbortEndsABatchBetweenItsCalls) {
    TestDesktop desktop;
    Program& form = desktop.form("gtk3");
    const QPointF point = rectOf(desktop.call("read_screen").element("Apply")["bounds"]).center() * 1.5;
    const QJsonObject click = toolCall("click", {{"x", point.x()}, {"y", point.y()}});
    QJsonObject later = click;
    later["delayMs"] = 10'000;
    Request batch(bridgePort(desktop),
                  bridgeRequest("POST", "/tools/calls", compactJson({{"calls", QJsonArray{click, later}}}),
                                tokenHeader(desktop)));
    ASSERT_TRUE(eventually([&] { return desktop.get("/logs").body.contains("called mouse_click"); }));
    desktop.post("/abort");
    EXPECT_EQ(batch.reply()["results"][1]["ok"], false);
    EXPECT_EQ(form.values("clicked"), QStringList{"Apply"});
}

TEST(Bridge, ServesStandardSseAndMcpClients) {
    TestDesktop desktop({.size = {1280, 720}});
    Program& clients =
        desktop.start({"node", "--test-reporter=tap", testFile("e2e/mcp/bridge-clients.mjs"),
                       QString::number(bridgePort(desktop)), desktop.read(".clawdcursor/token")});
    EXPECT_EQ(clients.exitCode(), 0) << clients.output() << clients.errors();
    EXPECT_TRUE(holds(clients.output(), "# pass 2"));
    EXPECT_TRUE(Onlooker(desktop).seesTipAt({200, 300}));
}

TEST(Bridge, SubscribersAreBoundedAndOneThatStopsReadingIsDropped) {
    TestDesktop desktop({.size = {1280, 720}});
    const quint16 port = bridgePort(desktop);
    const QByteArray subscription = bridgeRequest("GET", "/events");
    Program& stalled = desktop.start({"/usr/bin/python3", "-c", R"(
import socket, sys
link = socket.socket()
link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
link.connect(("127.0.0.1", int(sys.argv[1])))
link.sendall(sys.argv[2].encode())
print("status=" + link.recv(12).decode()[-3:], flush=True)
sys.stdin.read())",
                                      QString::number(port), subscription});
    ASSERT_TRUE(stalled.reaches("status", "200"));
    std::vector<Request> readers;
    for (int count = 1; count < 32; ++count)
        ASSERT_EQ(readers.emplace_back(port, subscription).reply().status, 200);
    ASSERT_TRUE(bridgeRefused(Request(port, subscription).reply(), 503, "32"));

    readers.clear();
    const auto freePlaces = [&] {
        std::vector<Request> probes;
        while (probes.emplace_back(port, subscription).reply().status == 200)
            continue;
        return probes.size() - 1;
    };
    ASSERT_TRUE(eventually([&] { return freePlaces() == 31; }));
    Program& reader = desktop.start({"curl", "-sN", QString("http://127.0.0.1:%1/events").arg(port)});
    ASSERT_TRUE(eventually([&] { return reader.output().contains("event: ready"); }));
    constexpr int events = 2000;
    for (int sent = 0; sent < events; ++sent) {
        ASSERT_TRUE(Request(port, bridgeRequest("POST", "/clear")).reply().ok());
        if (sent % 100 == 0)
            reader.bytes();
    }
    EXPECT_TRUE(eventually([&] { return reader.output().count("event: command") == events; }));
    EXPECT_TRUE(eventually([&] { return freePlaces() == 31; }));
    EXPECT_TRUE(eventually([&] { return reader.output().contains("\n: heartbeat\n\n"); }));
}

TEST(Bridge, SpeechReachesTheSoundServer) {
    TestDesktop desktop({.size = {1280, 720}, .startHost = false});
    const QString socket = desktop.environment.value("XDG_RUNTIME_DIR") + "/sound";
    desktop.environment.insert("PULSE_SERVER", "unix:" + socket);
    desktop.startHost();
    EXPECT_FALSE(holds(readFile(QString("/proc/%1/maps").arg(desktop.host().pid())).valueOr({}), "Speech"));
    EXPECT_TRUE(bridgeRefused(askBridge(desktop, "/speak", {{"text", "Hello"}}), 500, "sound output"));

    desktop.start({"pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L",
                   "module-null-sink sink_name=void", "-L",
                   "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
    ASSERT_TRUE(eventually([&] { return QFile::exists(socket); }));
    Program& ear = desktop.start({"parec", "--device=void.monitor", "--format=s16le", "--channels=1",
                                  "--rate=8000", "--latency-msec=50"});
    const auto loudSamples = [&] {
        const QByteArray bytes = ear.bytes();
        const auto* first = reinterpret_cast<const qint16*>(bytes.constData());
        return std::count_if(first, first + bytes.size() / 2,
                             [](qint16 sample) { return std::abs(sample) > 1000; });
    };
    ASSERT_TRUE(eventually([&] { return ear.bytes().size() > 1000; }));
    EXPECT_EQ(loudSamples(), 0);

    EXPECT_EQ(
        askBridge(desktop, "/speak", {{"text", QString("The menu is on the left. ").repeated(40)}}).status,
        202);
    EXPECT_TRUE(eventually([&] { return loudSamples() > 1000; }));
    EXPECT_TRUE(bridgeRefused(askBridge(desktop, "/speak", {{"text", "Now"}}), 409, "interrupt"));
    EXPECT_EQ(askBridge(desktop, "/speak", {{"text", "Now"}, {"interrupt", true}}).status, 202);
    EXPECT_TRUE(eventually([&] { return askBridge(desktop, "/speak", {{"text", "Done"}}).status == 202; }));
}

TEST(Bridge, NotificationsShowTheirTextAsItIs) {
    TestDesktop desktop({.size = {1280, 720}});
    desktop.write("dunstrc",
                  "[global]\nfont = DejaVu Sans 16\nwidth = 600\nmarkup = full\n"
                  "[urgency_normal]\nbackground = \"#ffffff\"\nforeground = \"#000000\"\ntimeout = 0\n");
    desktop.start({"dunst", "-config", desktop.home("dunstrc")});
    ASSERT_TRUE(eventually([&] {
        return desktop
            .run({"dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/",
                  "org.freedesktop.DBus.ListNames"})
            .contains("Notifications");
    }));
    EXPECT_EQ(askBridge(desktop, "/notify", {{"title", "Backup"}, {"text", "<small> copied </small>"}}).status,
              202);
    QString text;
    EXPECT_TRUE(eventually([&] {
        text = desktop.call("ocr_read_screen")["data"]["fullText"].toString();
        return text.contains("Backup") && text.contains("small") && text.contains("copied");
    })) << text;
}

} // namespace clawd::test
