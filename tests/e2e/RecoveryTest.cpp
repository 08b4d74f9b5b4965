#include "core/backends/x11/X11Desktop.h"
#include "core/backends/x11/XInputJournal.h"
#include "core/backends/x11/XWindowCamera.h"
#include "tests/support/TestDesktop.h"

#include <QScopeGuard>

#include <csignal>
#include <future>
#include <sys/socket.h>

// What the X11 backend does when a host is killed, a call runs out of time, or the server freezes or dies.
namespace clawd::test {
namespace {

QString displayOf(const TestDesktop& desktop) {
    return desktop.environment.value("DISPLAY");
}

QString keymapOf(TestDesktop& desktop) {
    return desktop.run({"xkbcomp", "-w0", displayOf(desktop), "-"});
}

bool isDown(TestDesktop& desktop, const QString& device) {
    return desktop.run({"xinput", "query-state", "Virtual core XTEST " + device}).contains("=down");
}

// It has more distinct characters than there are unused keys, and takes minutes to type.
QString longChineseText() {
    QString text;
    for (char16_t character = u'一'; character < u'一' + 200; ++character)
        text += QChar(character);
    return text.repeated(400);
}

// A drag with enough corners to last for a minute.
Drag longDragIn(const Window& window) {
    const ScreenPoint centre = window.bounds.centre();
    Drag drag{.from = centre, .to = centre};
    for (int corner = 0; corner < 1500; ++corner)
        drag.via << ScreenPoint{centre.x + corner % 2 * 20, centre.y};
    return drag;
}

std::unique_ptr<X11Desktop> openBackend(const TestDesktop& desktop) {
    auto backend = X11Desktop::open(displayOf(desktop));
    require(backend, "Cannot open the display");
    return std::move(*backend);
}

Window activeWindowOf(X11Desktop& backend) {
    const WindowList windows = backend.windowReader().windows().valueOr({});
    require(windows.active(), "No window is active");
    return *windows.active();
}

// The process of the test's own X server.
pid_t serverOf(const TestDesktop& desktop) {
    const auto x = XConnection::open(displayOf(desktop));
    require(x, "Cannot open the display");
    ucred peer{};
    socklen_t size = sizeof peer;
    getsockopt(xcb_get_file_descriptor((*x)->raw()), SOL_SOCKET, SO_PEERCRED, &peer, &size);
    require(peer.pid > 0, "The server is not local");
    return peer.pid;
}

// Kills the host at a moment when `isMidway` holds. It is suspended for the check, so that this still holds
// then.
void killHostWhen(TestDesktop& desktop, const std::function<bool()>& isMidway) {
    const auto suspendedMidway = [&] {
        desktop.host().signal(SIGSTOP);
        // While the host has the server grabbed, the check would wait for it.
        Program probe({"xset", "q"}, desktop.environment);
        if (eventually([&] { return !probe.isRunning(); }, 1s) && isMidway())
            return true;
        desktop.host().signal(SIGCONT);
        return false;
    };
    require(eventually(suspendedMidway, 60s), "The host was never midway");
    desktop.host().signal(SIGKILL);
    require(eventually([&] { return !desktop.host().isRunning(); }), "The host did not end");
}

void killHostWhileTyping(TestDesktop& desktop) {
    const QString keymap = keymapOf(desktop);
    const Request typing = desktop.begin("type_text", {{"text", longChineseText()}});
    killHostWhen(desktop, [&] { return keymapOf(desktop) != keymap; });
}

template <typename Outcome>
testing::AssertionResult failsWith(const Outcome& outcome, ErrorCode code, const QString& words) {
    if (outcome)
        return testing::AssertionFailure() << "it succeeded";
    if (outcome.error().code != code)
        return testing::AssertionFailure() << wireName(outcome.error().code) << ": " << outcome.error().message;
    return holds(outcome.error().message, words);
}

// Makes a call to every port at once.
void expectEveryCallToFail(X11Desktop& backend, WindowCamera& camera, const Window& window, ErrorCode code,
                           const QString& words) {
    std::vector<std::future<void>> calls;
    const auto expectFailure = [&](const char* name, auto call) {
        calls.push_back(
            std::async(std::launch::async, [=] { EXPECT_TRUE(failsWith(call(), code, words)) << name; }));
    };
    expectFailure("layout", [&] { return backend.windowReader().layout(); });
    expectFailure("windows", [&] { return backend.windowReader().windows(); });
    expectFailure("capture", [&] { return backend.windowReader().capture(window.bounds); });
    expectFailure("ping", [&] { return backend.windowReader().awaitInputTaken(window, {}); });
    expectFailure("minimize", [&] { return backend.windowController().minimize(window); });
    expectFailure("type", [&] { return backend.input().type("never", window, {}, {}); });
    expectFailure("paste", [&] { return backend.clipboardReader().text({}); });
    expectFailure("copy", [&] { return backend.clipboardWriter().setText("never"); });
    expectFailure("camera", [&] { return camera.hold({window}); });
}

TEST(Recovery, TheNextHostFreesTheKeysThatAKilledOneBorrowed) {
    TestDesktop desktop;
    Program& app = desktop.oddity("keys");
    // The person's own symbol, on a key that the layout leaves unused.
    desktop.run({"xmodmap", "-e", "keycode 248 = Greek_OMEGA"});
    const QString keymap = keymapOf(desktop);
    killHostWhileTyping(desktop);

    desktop.startHost();
    EXPECT_TRUE(keymapOf(desktop) == keymap);
    ASSERT_TRUE(desktop.press("ctrl+a").ok());
    EXPECT_TRUE(desktop.type("café").confirmed());
    app.write("tell\n");
    EXPECT_TRUE(app.reaches("text", "café"));
}

TEST(Recovery, ALayoutChosenAfterTheKillIsLeftAlone) {
    TestDesktop desktop;
    desktop.oddity("keys");
    killHostWhileTyping(desktop);
    desktop.run({"setxkbmap", "de"});
    for (const QString& line : desktop.run({"xmodmap", "-pke"}).split('\n'))
        if (line.trimmed().endsWith('='))
            desktop.run({"xmodmap", "-e", line + " Greek_OMEGA"});
    const QString keymap = keymapOf(desktop);

    desktop.startHost();
    EXPECT_TRUE(keymapOf(desktop) == keymap);
}

TEST(Recovery, TheNextHostReleasesAKilledOnesButtonButNotAPersonsKey) {
    TestDesktop desktop;
    desktop.oddity("keys");
    QJsonArray drags;
    for (int count = 0; count < 100; ++count)
        drags << QJsonObject{{"tool", "mouse_drag"},
                             {"args", QJsonObject{{"x1", 560}, {"y1", 360}, {"x2", 700}, {"y2", 380}}}};
    const Request batch = desktop.begin("batch", {{"steps", drags}});
    killHostWhen(desktop, [&] { return isDown(desktop, "pointer"); });
    desktop.run({"xdotool", "keydown", "shift"});

    desktop.startHost();
    EXPECT_FALSE(isDown(desktop, "pointer"));
    EXPECT_TRUE(isDown(desktop, "keyboard"));
}

// A host cannot be killed between a press and its release on purpose, so the test dies there in its place.
TEST(Recovery, KeysAndCapsLockOfAnInterruptedRunAreRestored) {
    TestDesktop desktop({.startHost = false});
    constexpr xcb_keycode_t leftShift = 50;
    {
        const auto x = XConnection::open(displayOf(desktop));
        ASSERT_TRUE(x);
        XInputJournal(**x).noteHeld({.keys = {leftShift}, .isCapsLockSuspended = true});
        (*x)->fakeInput(XCB_KEY_PRESS, leftShift);
        (*x)->sync();
    }
    ASSERT_TRUE(isDown(desktop, "keyboard"));

    desktop.startHost();
    EXPECT_FALSE(isDown(desktop, "keyboard"));
    EXPECT_TRUE(holds(desktop.run({"xset", "q"}).simplified(), "Caps Lock: on"));
}

TEST(Recovery, AHostThatStartsLeavesALiveOnesDragAlone) {
    TestDesktop desktop({.startHost = false});
    desktop.oddity("keys");
    const auto live = openBackend(desktop);
    const Window window = activeWindowOf(*live);
    const std::jthread dragging([&](const std::stop_token& stop) {
        (void)live->input().drag(longDragIn(window), window.id, {.stop = stop});
    });
    ASSERT_TRUE(eventually([&] { return isDown(desktop, "pointer"); }));

    desktop.startHost();
    EXPECT_TRUE(isDown(desktop, "pointer"));
}

TEST(Recovery, ADeadlineLeavesNoButtonDownAndNoKeyBorrowed) {
    TestDesktop desktop({.startHost = false});
    Program& app = desktop.oddity("keys");
    const QString keymap = keymapOf(desktop);
    const auto backend = openBackend(desktop);

    EXPECT_TRUE(
        failsWith(backend->input().type(longChineseText(), activeWindowOf(*backend), {}, Context().within(1s)),
                  ErrorCode::Timeout, "characters were sent"));
    EXPECT_TRUE(keymapOf(desktop) == keymap);
    EXPECT_FALSE(isDown(desktop, "keyboard"));

    const Window window = activeWindowOf(*backend);
    EXPECT_TRUE(failsWith(backend->input().drag(longDragIn(window), window.id, Context().within(1s)),
                          ErrorCode::Timeout, "limit"));
    EXPECT_TRUE(eventually([&] { return !app.values("button").isEmpty(); }));
    EXPECT_FALSE(isDown(desktop, "pointer"));
}

TEST(Recovery, AFrozenServerFailsEveryCallAndWorksAgainWhenItThaws) {
    TestDesktop desktop({.startHost = false});
    Program& app = desktop.oddity("keys");
    const pid_t server = serverOf(desktop);
    const auto backend = openBackend(desktop);
    const Window window = activeWindowOf(*backend);
    XWindowCamera camera(displayOf(desktop));
    ASSERT_TRUE(camera.pointer());
    std::atomic<bool> hotkeyWasPressed = false;
    std::atomic<bool> keyWasSeen = false;
    const auto hotkey =
        X11Desktop::watchKey(displayOf(desktop), *KeyChord::parse("F9"), [&] { hotkeyWasPressed = true; });
    const auto watch = backend->inputWatcher().watch([&](const InputEvent& event) {
        if (event.kind == InputEvent::Kind::Key)
            keyWasSeen = true;
    });
    ASSERT_TRUE(hotkey && watch);
    {
        kill(server, SIGSTOP);
        const auto thaw = qScopeGuard([&] { kill(server, SIGCONT); });
        expectEveryCallToFail(*backend, camera, window, ErrorCode::NotResponding, "The X server at");
        EXPECT_TRUE(failsWith(backend->windowReader().windows(), ErrorCode::NotResponding, "The X server at"));
    }

    ASSERT_TRUE(eventually([&] { return bool(backend->windowReader().windows()); }));
    EXPECT_TRUE(backend->input().type("café", window, {}, {}));
    app.write("tell\n");
    EXPECT_TRUE(app.reaches("text", "café"));
    EXPECT_FALSE(keyWasSeen) << "our own input is still told from a person's";
    EXPECT_TRUE(backend->clipboardWriter().setText("again"));
    EXPECT_EQ(desktop.run({"xclip", "-o", "-selection", "clipboard"}), "again");
    EXPECT_TRUE(camera.hold({window}) && camera.capture(window));
    desktop.run({"xdotool", "key", "F9"});
    EXPECT_TRUE(eventually([&] { return hotkeyWasPressed && keyWasSeen; }));
}

TEST(Recovery, AButtonThatWasDownWhenTheServerFrozeIsReleasedAfterIt) {
    TestDesktop desktop({.startHost = false});
    desktop.oddity("keys");
    const pid_t server = serverOf(desktop);
    const auto backend = openBackend(desktop);
    const Window window = activeWindowOf(*backend);
    auto dragged = std::async(std::launch::async,
                              [&] { return backend->input().drag(longDragIn(window), window.id, {}); });
    ASSERT_TRUE(eventually([&] { return isDown(desktop, "pointer"); }));

    kill(server, SIGSTOP);
    EXPECT_TRUE(failsWith(dragged.get(), ErrorCode::NotResponding, "The X server at"));
    kill(server, SIGCONT);
    EXPECT_TRUE(eventually([&] { return backend->windowReader().windows() && !isDown(desktop, "pointer"); }));
}

TEST(Recovery, TheBackendEndsWhileItsServerIsFrozen) {
    TestDesktop desktop({.startHost = false});
    const pid_t server = serverOf(desktop);
    auto backend = openBackend(desktop);
    auto camera = std::make_unique<XWindowCamera>(displayOf(desktop));
    ASSERT_TRUE(camera->pointer());
    auto hotkey = X11Desktop::watchKey(displayOf(desktop), *KeyChord::parse("F9"), [] {});
    auto watch = backend->inputWatcher().watch([](const InputEvent&) {});
    ASSERT_TRUE(hotkey && watch);

    kill(server, SIGSTOP);
    const auto ended = std::async(std::launch::async, [&] {
        watch->reset();
        hotkey->reset();
        camera.reset();
        backend.reset();
    });
    EXPECT_EQ(ended.wait_for(20s), std::future_status::ready);
    kill(server, SIGCONT);
}

TEST(Recovery, ADeadServerFailsEveryCall) {
    TestDesktop desktop({.startHost = false});
    desktop.oddity("keys");
    const auto backend = openBackend(desktop);
    const Window window = activeWindowOf(*backend);
    XWindowCamera camera(displayOf(desktop));
    ASSERT_TRUE(camera.pointer());
    const auto watch = backend->inputWatcher().watch([](const InputEvent&) {});
    ASSERT_TRUE(watch);

    // Unlike SIGKILL, this lets the server remove its lock file.
    kill(serverOf(desktop), SIGTERM);
    ASSERT_TRUE(eventually([&] { return !backend->windowReader().windows(); }));
    expectEveryCallToFail(*backend, camera, window, ErrorCode::Unsupported, "was lost");
}

} // namespace
} // namespace clawd::test
