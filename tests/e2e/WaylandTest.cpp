#include "core/backends/session/WindowSystem.h"
#include "tests/support/InputMethod.h"
#include "tests/support/Onlooker.h"

#include "core/backends/gnome/ExtensionClient.h"
#include "core/backends/gnome/Gnome.h"
#include "core/backends/wayland/kwin/KWin.h"
#include "core/backends/wayland/sway/Sway.h"
#include <csignal>

namespace clawd::test {

// What the conformance cases leave out, on each compositor.
namespace {

class Wayland : public testing::TestWithParam<const char*> {
protected:
    DesktopOptions options(int scale = 1) const {
        return {.size = {1280 * scale, 800 * scale}, .compositor = GetParam(), .scale = scale};
    }
};

// The middle of an element, in desktop pixels, once it stands still.
QPoint placeOf(TestDesktop& desktop, const QString& name) {
    const WindowSystem::Ports ports = desktop.system().ports();
    QRect found;
    const auto standsStill = [&] {
        const WindowList windows = ports.windows.windows().valueOr({});
        const Window* active = windows.active();
        const Snapshot tree =
            active ? ports.trees.read(*active, windows.popupsOf(*active), TreeScope::Showing, {}).valueOr({})
                   : Snapshot();
        const Node* node = tree.first([&](const Node& one) {
            return one.name == name && isInteractive(one.role) && !one.visible.isEmpty();
        });
        const QRect now = node ? node->visible.toQRect() : QRect();
        return std::exchange(found, now) == now && now.isValid();
    };
    require(eventually(standsStill), "There is no " + name);
    return found.center();
}

// With a hand's pauses: a watch on the pointer has only what lasts a moment.
class Hand {
public:
    explicit Hand(const TestDesktop& desktop) {
        const QString name = desktop.environment.value("XDG_CURRENT_DESKTOP");
        auto opened = (name == "GNOME" ? openGnome : name == "KDE" ? openKWin : openSway)(desktop.environment);
        require(opened, "Cannot reach the compositor");
        m_compositor = std::move(*opened);
    }

    void click(QPoint place, InputEvent::Button button = InputEvent::Button::Left) {
        Seat& seat = m_compositor->seat();
        const CoordinateMap coordinates(m_compositor->scene()->monitors);
        for (const int offset : {2, 0})
            require(seat.moveTo(coordinates.toUnits(ScreenPoint{place.x() + offset, place.y()}), coordinates) &&
                        Context().pause(300ms),
                    "The pointer did not move");
        for (const bool down : {true, false})
            require(seat.setButton(button, down) && Context().pause(down ? 80ms : 600ms),
                    "The button did not move");
    }

    void press(const QList<Keycode>& keys) {
        for (const Keycode key : keys)
            require(m_compositor->seat().send({{key, true}, {key, false}}), "The key did not move");
    }

private:
    std::unique_ptr<Compositor> m_compositor;
};

QImage screenOf(TestDesktop& desktop) {
    WindowReader& reader = desktop.system().ports().windows;
    return reader.capture(reader.layout()->extent()).valueOr({}).image;
}

TEST_P(Wayland, TypesAnyTextAndKeysAndLeavesTheLayoutAndClipboardAsTheyWere) {
    TestDesktop desktop(options());
    Program& app = desktop.oddity("keys");
    ASSERT_TRUE(desktop.call("write_clipboard", {{"text", "kept ✓"}}).ok());
    QString text = "Plain ASCII: {[<|>]} ~`\"\\ Zoë ✓ Привет 😀 ";
    for (char16_t character = u'一'; character < u'一' + 120; ++character)
        text += QChar(character);
    EXPECT_TRUE(desktop.type(text).confirmed());
    EXPECT_TRUE(desktop.press("ctrl+alt+k").ok());
    EXPECT_TRUE(app.reaches("key", "<Primary><Alt>k"));
    desktop.tapKey("q");
    EXPECT_TRUE(app.reaches("key", "q"));
    app.write("tell\n");
    EXPECT_TRUE(app.reaches("text", text + 'q'));
    EXPECT_EQ(desktop.run({"wl-paste", "--no-newline"}), "kept ✓");
}

TEST_P(Wayland, PressesThePadsOwnKeysWithNumLockOffAndOn) {
    TestDesktop desktop(options());
    Program& app = desktop.oddity("keys");
    for (int round = 0; round < 2; ++round) {
        for (const auto& [chord, seen] : {std::pair("Numpad2", "KP_2"), std::pair("NumpadLeft", "KP_Left"),
                                          std::pair("NumpadAdd", "KP_Add")}) {
            ASSERT_TRUE(desktop.press(chord).ok());
            EXPECT_TRUE(app.reaches("key", seen));
        }
        ASSERT_TRUE(desktop.press("NumLock").ok());
    }
    app.write("tell\n");
    EXPECT_TRUE(app.reaches("text", "++22"));
}

TEST_P(Wayland, WorksOnASecondMonitorWithAFrenchLayout) {
    TestDesktop desktop({.size = {1280, 800}, .compositor = GetParam(), .monitors = 2, .layout = "fr"});
    Program& form = desktop.form("gtk3");
    if (qstrcmp(GetParam(), "sway") == 0)
        desktop.run({"swaymsg", "move container to output right, focus output right"});
    else
        desktop.tapKey("super+shift+Right");
    ASSERT_TRUE(eventually([&] { return placeOf(desktop, "Apply").x() > 1280; }));
    const QString text = "azqw 123 é@{€ ^~ Ω";
    EXPECT_TRUE(desktop.call("smart_type", {{"target", "Full name"}, {"text", text}}).confirmed());
    EXPECT_TRUE(form.reaches("name", text));

    QJsonObject read;
    for (const QJsonValue word : desktop.call("ocr_read_screen", {{"processId", form.pid()}}).elements())
        if (word["text"] == "Apply")
            read = centreOf(word);
    EXPECT_TRUE(desktop.call("mouse_click", read).ok());
    EXPECT_TRUE(form.reaches("clicked", "Apply"));
}

TEST_P(Wayland, SwitchesWindowsAndCarriesTheClipboardToXWayland) {
    TestDesktop desktop(options());
    Program& native = desktop.oddity("keys");
    ASSERT_TRUE(desktop.type("from Wayland é").confirmed());
    ASSERT_TRUE(desktop.press("ctrl+a").ok());
    EXPECT_TRUE(desktop.press("ctrl+c").confirmed());
    EXPECT_TRUE(holds(desktop.call("read_clipboard").text(), "from Wayland é"));

    desktop.environment.insert("GDK_BACKEND", "x11");
    Program& legacy = desktop.form("gtk3");
    ASSERT_TRUE(desktop.call("focus_window", {{"processId", legacy.pid()}}).ok());
    ASSERT_TRUE(desktop.click("Full name").ok());
    EXPECT_TRUE(desktop.press("ctrl+v").ok());
    EXPECT_TRUE(legacy.reaches("name", "from Wayland é"));

    const QJsonObject first{{"processId", native.pid()}};
    EXPECT_TRUE(desktop.call("minimize_window", first).confirmed());
    EXPECT_TRUE(desktop.call("focus_window", first).confirmed());
    EXPECT_TRUE(desktop.press("F5").ok());
    EXPECT_TRUE(native.reaches("key", "F5"));
}

TEST_P(Wayland, TheStopKeyWorksOverAnOpenMenuAndOutlastsADoctor) {
    TestDesktop desktop(options());
    Program& form = desktop.form("gtk3");
    EXPECT_TRUE(holds(desktop.run({programPath(), "doctor"}), "lets clawdcursor in"));
    ASSERT_TRUE(desktop.click("Tools").confirmed());
    // The host binds its key again a moment after the doctor has let go of it.
    EXPECT_TRUE(eventually([&] {
        desktop.tapKey("ctrl+alt+shift+s");
        return desktop.get("/status")["paused"].toBool();
    }));
    EXPECT_TRUE(desktop.click("Statistics").refused("stopped"));
    EXPECT_TRUE(form.values("menu").isEmpty());
}

TEST_P(Wayland, TheOverlayPointsTrulyAndIsNeitherCapturedNorHit) {
    TestDesktop desktop(options(2));
    Program& form = desktop.form("gtk3");
    const QPoint target = placeOf(desktop, "Apply");
    const QRect around(target - QPoint(20, 20), QSize(100, 100));
    ASSERT_TRUE(
        desktop.call("point_at", {{"x", target.x() / 2.0}, {"y", target.y() / 2.0}, {"durationMs", 30'000}})
            .ok());
    QRect blue;
    EXPECT_TRUE(eventually([&] {
        blue = extentOf(screenOf(desktop).copy(around), cursorBlue).translated(around.topLeft());
        return blue.isValid() && (blue.topLeft() - target).manhattanLength() <= 10;
    })) << blue.x()
        << ',' << blue.y() << " for " << target.x() << ',' << target.y();

    const Reply shot = desktop.call("desktop_screenshot");
    const QImage picture =
        QImage::fromData(QByteArray::fromBase64(shot["image"]["data"].toString().toLatin1()));
    ASSERT_EQ(picture.size(), QSize(1280, 800));
    const QColor underCursor = picture.pixelColor(blue.center() / 2);
    EXPECT_LT(underCursor.blue() - underCursor.red(), 40);
    desktop.clickAt(blue.center());
    EXPECT_TRUE(form.reaches("clicked", "Apply"));
}

TEST_P(Wayland, RecordsAPersonAndReplaysOrTeachesThat) {
    TestDesktop desktop(options());
    Hand hand(desktop);
    // A busy GNOME Shell draws between our press and release, and GTK closes a menu after so long a press.
    const QString toolkit = QString(GetParam()) == "gnome" ? "qt6" : "gtk3";
    Program& form = desktop.form(toolkit);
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

    Program& again = desktop.form(toolkit);
    EXPECT_TRUE(desktop.call("replay", {{"name", "sign up"}}).ok());
    EXPECT_TRUE(again.reaches("clicked", "Apply"));
    EXPECT_EQ(again.output(), done);
    again.signal(SIGTERM);
    ASSERT_TRUE(eventually([&] { return desktop.activeWindow().isEmpty(); }));

    Program& pupil = desktop.form(toolkit);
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

TEST_P(Wayland, EachNotchOfTheWheelCountsOnce) {
    TestDesktop desktop(options());
    for (const char* platform : {"wayland", "xcb"}) {
        desktop.environment.insert("QT_QPA_PLATFORM", platform);
        desktop.form("qt6");
        const QPoint place = placeOf(desktop, "Item 2");
        // Qt scrolls three lines of 20 pixels for each notch.
        for (const int pixels : {120, 240, 360, 480}) {
            const Reply reply = desktop.call(
                "mouse_scroll", {{"x", place.x()}, {"y", place.y()}, {"direction", "down"}, {"amount", 2}});
            ASSERT_TRUE(holds(reply.text(), QString("ScrollBar value: \"%1\"").arg(pixels))) << platform;
        }
    }
}

// sway paints the pointer into its captures.
TEST_P(Wayland, ALabelUnderThePointerIsFoundAndStillAsks) {
    TestDesktop desktop(options());
    Program& form = desktop.form("tk");
    QJsonObject onLabel;
    ASSERT_TRUE(eventually([&] {
        for (const QJsonValue word : desktop.call("ocr_read_screen").elements())
            if (word["text"] == "Delete")
                onLabel = centreOf(word);
        return !onLabel.isEmpty();
    }));
    const QJsonObject overLabel{{"x", qRound(onLabel["x"].toDouble()) - 8},
                                {"y", qRound(onLabel["y"].toDouble()) - 7}};
    const auto asks = [&](Request request) {
        desktop.clickInDialog("Deny");
        return request.reply().refused("denied");
    };
    ASSERT_TRUE(desktop.call("mouse_hover", overLabel).ok());
    EXPECT_TRUE(asks(desktop.begin("smart_click", {{"target", "Delete"}})));
    // By someone else's mouse.
    ASSERT_TRUE(desktop.system().ports().input.move({overLabel["x"].toInt(), overLabel["y"].toInt()}));
    EXPECT_TRUE(asks(desktop.begin("mouse_click", onLabel)));
    EXPECT_EQ(form.values("clicked"), QStringList());
}

TEST(WaylandAdmission, XWaylandAloneIsRefused) {
    TestDesktop desktop({.size = {1280, 800}, .startHost = false, .compositor = "sway"});
    desktop.environment.remove("WAYLAND_DISPLAY");
    Program& host = desktop.cli({"serve"});
    EXPECT_EQ(host.exitCode(), 1);
    EXPECT_TRUE(holds(host.errors(), "black screen"));
}

TEST(WaylandAdmission, GnomeAnswersOnlyAProgramThatTheDoctorHasNamed) {
    TestDesktop desktop({.size = {1280, 800}, .compositor = "gnome", .admitsHost = false});
    const Reply refused = desktop.call("desktop_screenshot");
    EXPECT_TRUE(refused.refused("unsupported"));
    EXPECT_TRUE(holds(refused.text(), "clawdcursor doctor --fix"));
    EXPECT_EQ(desktop.cli({"doctor"}).exitCode(), 1);

    desktop.run({programPath(), "doctor", "--fix"});
    EXPECT_TRUE(desktop.call("desktop_screenshot").ok());
    EXPECT_TRUE(eventually([&] {
        desktop.tapKey("ctrl+alt+shift+s");
        return desktop.get("/status")["paused"].toBool();
    }));
}

TEST(WaylandAdmission, TheDoctorUndoesWhatKeepsGnomesExtensionOffOrNamesIt) {
    TestDesktop desktop({.size = {1280, 800}, .compositor = "gnome", .admitsHost = false});
    const QStringList set{"gsettings", "set", "org.gnome.shell"};
    desktop.run(set + QStringList{"disabled-extensions", "['a@b', 'clawdcursor@clawdcursor']"});
    desktop.run(set + QStringList{"disable-user-extensions", "true"});
    Program& doctor = desktop.cli({"doctor", "--fix"});
    EXPECT_EQ(doctor.exitCode(), 1);
    EXPECT_TRUE(holds(doctor.output() + doctor.errors(), "disable-user-extensions false"));
    EXPECT_EQ(desktop.run({"gsettings", "get", "org.gnome.shell", "disabled-extensions"}).trimmed(), "['a@b']");
}

TEST(WaylandAdmission, GnomesRightAndMiddleButtonsAreToldApart) {
    TestDesktop desktop({.size = {1280, 800}, .compositor = "gnome"});
    Hand hand(desktop);
    desktop.form("gtk3");
    const QPoint place = placeOf(desktop, "Item 1");
    std::atomic heard = InputEvent::Button::Left;
    const auto watch = desktop.system().ports().watcher.watch([&](const InputEvent& event) {
        if (event.kind == InputEvent::Kind::Down)
            heard = event.button;
    });
    ASSERT_TRUE(watch);
    for (const auto button : {InputEvent::Button::Right, InputEvent::Button::Other}) {
        hand.click(place, button);
        EXPECT_TRUE(eventually([&] { return heard == button; }));
    }
}

TEST(WaylandAdmission, AnExtensionThatLacksAVerbIsCalledOutdated) {
    TestDesktop desktop({.size = {1280, 800}, .compositor = "gnome"});
    const Hand admitted(desktop);
    const auto link = ExtensionClient::open(desktop.environment.value("DBUS_SESSION_BUS_ADDRESS").toUtf8());
    ASSERT_TRUE(link);
    const Status listed = (*link)->tell("fromALaterVersion");
    ASSERT_FALSE(listed);
    EXPECT_TRUE(holds(listed.error().sentence(), "another version"));
}

TEST(WaylandDialogs, AModalOneCountsWhenSwayHasErasedItsState) {
    TestDesktop desktop({.size = {1920, 1280}, .compositor = "sway"});
    desktop.environment.insert("GDK_BACKEND", "x11");
    Program& form = desktop.form("gtk3");
    ASSERT_TRUE(desktop.click("Options").ok());
    ASSERT_TRUE(desktop.call("smart_type", {{"target", "Nickname"}, {"text", "Zed"}}).ok());
    desktop.run({"xprop", "-name", "Preferences", "-remove", "_NET_WM_STATE"});

    EXPECT_EQ(desktop.call("smart_click", {{"target", "Apply"}, {"timeout", 0}}).status, 400);
    ASSERT_TRUE(desktop.click("OK").ok());
    EXPECT_TRUE(form.reaches("nickname", "Zed"));
}

TEST(WaylandKWin, WithoutItsScreenshotEffectTheReplyAndTheDoctorSayWhy) {
    TestDesktop desktop({.size = {1280, 800}, .compositor = "kwin"});
    ASSERT_TRUE(desktop.call("desktop_screenshot").ok());
    desktop.run({"dbus-send", "--print-reply", "--dest=org.kde.KWin", "/Effects",
                 "org.kde.kwin.Effects.unloadEffect", "string:screenshot"});

    const Reply refused = desktop.call("desktop_screenshot");
    EXPECT_TRUE(refused.refused("unsupported"));
    EXPECT_TRUE(holds(refused.text(), "needs OpenGL"));
    Program& doctor = desktop.cli({"doctor"});
    EXPECT_EQ(doctor.exitCode(), 1);
    EXPECT_TRUE(holds(doctor.output(), "needs OpenGL"));
}

TEST(GnomeInputMethod, TypingIsExactWithHangulChosen) {
    TestDesktop desktop({.size = {1280, 800}, .compositor = "gnome"});
    startInputMethod(desktop, "ibus");
    desktop.run({"gsettings", "set", "org.freedesktop.ibus.engine.hangul", "initial-input-mode", "hangul"});
    desktop.run({"gsettings", "set", "org.gnome.desktop.input-sources", "sources", "[('ibus', 'hangul')]"});
    // GTK goes through the shell, and Qt straight to IBus.
    desktop.environment.insert("QT_IM_MODULE", "ibus");
    for (const char* toolkit : {"gtk3", "qt5"}) {
        Program& form = desktop.form(toolkit);
        ASSERT_TRUE(desktop.call("focus_window", {{"processId", form.pid()}}).ok());
        EXPECT_TRUE(eventually([&] { return desktop.run({"ibus", "engine"}).trimmed() == "hangul"; }));
        EXPECT_TRUE(
            desktop.call("smart_type", {{"target", "Full name"}, {"text", "Plain ASCII 한"}}).confirmed());
        EXPECT_TRUE(form.reaches("name", "Plain ASCII 한"));
        EXPECT_EQ(desktop.run({"ibus", "engine"}).trimmed(), "hangul");
    }
    // The keys r, m, f and Space show that Qt composes again.
    Program& form = desktop.form("qt5");
    ASSERT_TRUE(desktop.call("smart_click", {{"target", "Full name"}, {"processId", form.pid()}}).ok());
    Hand(desktop).press({27, 58, 41, 65});
    EXPECT_TRUE(form.reaches("name", "글 "));
}

INSTANTIATE_TEST_SUITE_P(Each, Wayland, testing::Values("gnome", "sway", "kwin"),
                         [](const auto& info) { return std::string(info.param); });

} // namespace
} // namespace clawd::test
