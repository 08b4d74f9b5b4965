#include "WaylandStage.h"
#include "core/backends/session/WindowSystem.h"

#include <QVersionNumber>
#include <csignal>

namespace clawd::test {
namespace {

// What a watch has heard, apart from motion and releases.
class HeardInput {
public:
    explicit HeardInput(TestDesktop& desktop) {
        const auto watch = desktop.system().ports().watcher.watch([this](const InputEvent& event) {
            const std::scoped_lock lock(m_mutex);
            const QString held = event.chord.has(Modifier::Ctrl) ? "ctrl+" : "";
            if (event.kind == InputEvent::Kind::Down)
                m_events << held + QStringList{"left", "right", "middle"}.at(int(event.button));
            else if (event.kind == InputEvent::Kind::Wheel)
                m_events << QString("wheel %1").arg(event.wheel.y());
            else if (event.kind == InputEvent::Kind::Key)
                m_events << event.chord.text();
        });
        require(watch, "Cannot watch the input");
        m_watch = *watch;
    }

    testing::AssertionResult is(const QStringList& expected) {
        QStringList events;
        const auto areThose = [&] {
            const std::scoped_lock lock(m_mutex);
            return (events = m_events) == expected;
        };
        return testing::AssertionResult(eventually(areThose)) << events.join(", ");
    }

private:
    std::mutex m_mutex;
    QStringList m_events;
    Subscription m_watch;
};

constexpr Keycode ctrlKey = 37;
constexpr Keycode aKey = 38;
constexpr Keycode tabKey = 23;

TEST_P(Wayland, RecordsAPersonAndReplaysOrTeachesThat) {
    TestDesktop desktop(options());
    Hand hand(desktop);
    Program& form = desktop.form("gtk3");
    Program& recorder = desktop.cli({"record", "sign up"});
    desktop.barControl("Recording");
    hand.click(placeOf(desktop, "Full name"));
    for (const char* key : {"shift+a", "d", "a"})
        desktop.tapKey(key);
    ASSERT_TRUE(form.reaches("name", "Ada"));
    for (const char* control : {"Tools", "Statistics", "Subscribe", "Apply"})
        hand.click(placeOf(desktop, control));
    ASSERT_TRUE(form.reaches("clicked", "Apply"));
    recorder.signal(SIGINT);
    ASSERT_EQ(recorder.exitCode(), 0) << recorder.errors();
    EXPECT_TRUE(holds(recorder.output(), ": 5 steps"));
    const QString done = form.output();
    form.signal(SIGTERM);
    ASSERT_TRUE(eventually([&] { return desktop.activeWindow().isEmpty(); }));

    Program& again = desktop.form("gtk3");
    EXPECT_TRUE(desktop.call("replay", {{"name", "sign up"}}).ok());
    EXPECT_TRUE(again.reaches("clicked", "Apply"));
    EXPECT_EQ(again.output(), done);
    again.signal(SIGTERM);
    ASSERT_TRUE(eventually([&] { return desktop.activeWindow().isEmpty(); }));

    Program& pupil = desktop.form("gtk3");
    Program& lesson = desktop.cli({"replay", "sign up", "--show"});
    int step = 0;
    for (const char* control : {"Full name", "Tools", "Statistics", "Subscribe", "Apply"}) {
        desktop.barControl(QString("Step %1 of 5").arg(++step));
        hand.click(placeOf(desktop, control));
        if (step == 1)
            for (const char* key : {"shift+a", "d", "a"})
                desktop.tapKey(key);
    }
    EXPECT_EQ(lesson.exitCode(), 0) << lesson.errors();
    EXPECT_EQ(pupil.output(), done);
}

TEST_P(Wayland, ARecordingMadeOnX11Replays) {
    QByteArray guide;
    {
        TestDesktop x11;
        x11.form("qt6");
        Program& recorder = x11.cli({"record", "choose", "--app", "form"});
        x11.barControl("Recording");
        ASSERT_TRUE(x11.call("smart_type", {{"target", "Full name"}, {"text", "Zoë"}}).confirmed());
        for (const char* control : {"Tools", "Convert", "Lowercase", "Apply"})
            ASSERT_TRUE(x11.click(control).ok());
        recorder.signal(SIGINT);
        ASSERT_EQ(recorder.exitCode(), 0) << recorder.errors();
        guide = x11.read(".clawdcursor/guides/form.json");
    }
    TestDesktop desktop(options(2));
    desktop.write(".clawdcursor/guides/form.json", guide);
    Program& form = desktop.form("qt6");
    EXPECT_TRUE(desktop.call("replay", {{"name", "choose"}}).ok());
    EXPECT_TRUE(form.reaches("clicked", "Apply"));
    EXPECT_TRUE(form.reaches("name", "Zoë"));
    EXPECT_EQ(form.values("menu"), QStringList{"Lowercase"});
}

TEST_P(Wayland, AnInterceptedClickReachesNoApplication) {
    TestDesktop desktop(options());
    Hand hand(desktop);
    Program& form = desktop.form("gtk3");
    const QPoint place = placeOf(desktop, "Item 1");
    const auto picker = WindowSystem::open(desktop.environment);
    ASSERT_TRUE(picker);
    std::atomic<bool> picked = false;
    {
        const auto watch = (*picker)->ports().watcher.intercept(
            [&](const InputEvent& event) { picked = picked || event.kind == InputEvent::Kind::Up; });
        ASSERT_TRUE(watch);
        hand.click(place);
        EXPECT_TRUE(eventually([&] { return picked.load(); }));
    }
    const ScreenPoint pointer = (*picker)->makeCamera()->pointer().valueOr({});
    EXPECT_LE((QPoint(pointer.x, pointer.y) - place).manhattanLength(), 2);
    EXPECT_TRUE(desktop.click("Item 2").ok());
    EXPECT_TRUE(form.reaches("clicked", "Item 2"));
    EXPECT_EQ(form.values("clicked"), QStringList{"Item 2"});
}

TEST_P(Wayland, AWatchTellsTheButtonsApartAndHearsTheWheel) {
    TestDesktop desktop(options());
    Hand hand(desktop);
    desktop.form("qt6");
    const QPoint place = placeOf(desktop, "Item 1");
    HeardInput heard(desktop);
    for (const auto button : {InputEvent::Button::Left, InputEvent::Button::Right, InputEvent::Button::Other})
        hand.click(place, button);
    ASSERT_TRUE(hand.seat().turnWheel(Direction::Down, 2));
    // KWin's fake input turns the wheel by two thirds of a real notch.
    EXPECT_TRUE(heard.is(QStringList{"left", "right", "middle"} +
                         QStringList(QString(GetParam()) == "kwin" ? 1 : 2, "wheel 1")));
}

TEST_P(Wayland, AWatchHearsAModifierThatIsHeldDuringAClick) {
    TestDesktop desktop(options());
    Hand hand(desktop);
    if (QVersionNumber::fromString(hand.compositorVersion()) < QVersionNumber(6, 1))
        GTEST_SKIP() << "sway and KWin 5 tell only the focused window.";
    desktop.form("qt6");
    const QPoint place = placeOf(desktop, "Item 1");
    HeardInput heard(desktop);
    ASSERT_TRUE(hand.seat().send({{ctrlKey, true}}));
    hand.click(place);
    ASSERT_TRUE(hand.seat().send({{ctrlKey, false}}));
    hand.click(place);
    EXPECT_TRUE(heard.is({"ctrl+left", "left"}));
}

TEST(WaylandGnome, AWatchHearsEachKeyOnceInGtk4AndWithoutATree) {
    TestDesktop desktop({.size = {1280, 800}, .compositor = "gnome"});
    for (const char* toolkit : {"gtk4", "tk"}) {
        const Program& form = desktop.form(toolkit);
        ASSERT_TRUE(
            desktop.call("smart_type", {{"target", "Full name"}, {"text", "x"}, {"processId", form.pid()}})
                .ok());
        HeardInput heard(desktop);
        // The extension's own keyboard would go around IBus.
        const QString a = QString::number(aKey);
        desktop.start({"/usr/bin/python3", "-B", testFile("support/press_on_gnome.py"), a, a,
                       QString("%1+%2").arg(ctrlKey).arg(aKey), QString::number(tabKey)});
        EXPECT_TRUE(heard.is({"a", "a", "ctrl+a", "Tab"})) << toolkit;
    }
}

} // namespace
} // namespace clawd::test
