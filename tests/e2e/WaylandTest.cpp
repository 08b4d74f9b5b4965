#include "WaylandStage.h"
#include "core/backends/gnome/ExtensionClient.h"
#include "core/backends/session/WindowSystem.h"
#include "tests/support/InputMethod.h"
#include "tests/support/Onlooker.h"

namespace clawd::test {

// What the conformance cases leave out, on each compositor.
namespace {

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
    desktop.moveActiveWindowToSecondMonitor();
    ASSERT_TRUE(eventually([&] { return placeOf(desktop, "Apply").x() > 1280; }));
    const QString text = "azqw 123 é@{€ ^~ Ω";
    EXPECT_TRUE(desktop.call("smart_type", {{"target", "Full name"}, {"text", text}}).confirmed());
    EXPECT_TRUE(form.reaches("name", text));
    EXPECT_TRUE(desktop.click("Item 1").ok());
    EXPECT_TRUE(form.reaches("clicked", "Item 1"));

    SKIP_WITHOUT_PICTURES(desktop);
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
    Program& doctor = desktop.cli({"doctor"});
    EXPECT_EQ(doctor.exitCode(), desktop.offersPictures() ? 0 : 1);
    EXPECT_TRUE(holds(doctor.output(), "lets clawdcursor in"));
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
    SKIP_WITHOUT_PICTURES(desktop);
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
    SKIP_WITHOUT_PICTURES(desktop);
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

TEST_P(Wayland, TheSelfTestPassesAndAccessibilityStaysOffInTheSettings) {
    TestDesktop desktop(options());
    Program& doctor = desktop.cli({"doctor", "--self-test"});
    doctor.exitCode();
    EXPECT_EQ(doctor.output().count("PROBLEM"), desktop.offersPictures() ? 0 : 1) << doctor.output();
    EXPECT_TRUE(holds(doctor.output(), "ok       replay")) << doctor.errors();
    EXPECT_TRUE(holds(doctor.output(), "is tested"));
    EXPECT_EQ(desktop.run({"gsettings", "get", "org.gnome.desktop.interface", "toolkit-accessibility"}),
              "false\n");
}

TEST_P(Wayland, OurWindowInspectsAnApplicationAndAsksWithAndWithoutXWayland) {
    for (const bool hasXWayland : {true, false}) {
        TestDesktop desktop({.size = {1600, 1000}, .compositor = GetParam(), .hasXWayland = hasXWayland});
        Program& form = desktop.form("gtk3");
        ASSERT_EQ(desktop.cli({}).exitCode(), 0);
        // A window that has just opened may still move. The text is a row of the inspector's tree.
        ASSERT_TRUE(eventually(
            [&] {
                desktop.clickAt(desktop.windowControl("Inspect"));
                return desktop.windowShows("Text Quarterly report");
            },
            60s));

        Request deleting = desktop.begin("smart_click", {{"target", "Delete"}, {"processId", form.pid()}});
        desktop.clickInDialog("Approve");
        EXPECT_TRUE(deleting.reply().ok());
        EXPECT_TRUE(form.reaches("clicked", "Delete"));
    }
}

// Firefox draws the list inside its window there.
TEST(WaylandGnome, FirefoxsDropDownIsReadAndSet) {
    TestDesktop desktop({.size = {1280, 800}, .compositor = "gnome"});
    Program& form = desktop.form("firefox");
    ASSERT_TRUE(desktop.call("wait_for", {{"target", "Colour"}, {"timeout", 30'000}}).ok());
    EXPECT_TRUE(desktop.call("invoke_element", {{"name", "Colour"}, {"action", "set-value"}, {"value", "Blue"}})
                    .confirmed());
    EXPECT_TRUE(form.reaches("colour", "Blue"));
    EXPECT_TRUE(desktop.click("Colour").confirmed());
    EXPECT_TRUE(holds(desktop.call("read_screen").text(), "\"Green\""));
}

TEST(WaylandGnome, APointerThatRestsInTheHotCornerDoesNotOpenTheOverview) {
    TestDesktop desktop({.size = {1280, 800}, .compositor = "gnome"});
    Program& form = desktop.form("gtk3");
    for (const QPoint place : {QPoint(10, 10), QPoint(0, 10)})
        ASSERT_TRUE(desktop.system().ports().input.move({place.x(), place.y()}));
    EXPECT_TRUE(desktop.click("Apply").ok());
    EXPECT_TRUE(form.reaches("clicked", "Apply"));
}

TEST(WaylandGnome, AnXAuthorityFromAnEarlierLoginLeadsToTheSameDesktop) {
    TestDesktop desktop({.size = {1280, 800}, .startHost = false, .compositor = "gnome"});
    Program& form = desktop.form("gtk3");
    desktop.environment.insert("XAUTHORITY", desktop.environment.value("XAUTHORITY").chopped(6) + "gone00");
    desktop.startHost();
    EXPECT_TRUE(desktop.click("Apply").ok());
    EXPECT_TRUE(form.reaches("clicked", "Apply"));
}

TEST(WaylandKWin, AWindowsPictureHasNoShadow) {
    TestDesktop desktop({.size = {1280, 800}, .compositor = "kwin"});
    SKIP_WITHOUT_PICTURES(desktop);
    desktop.form("qt6");
    placeOf(desktop, "Apply");
    const Window window = *desktop.system().ports().windows.windows()->active();
    ASSERT_NE(window.frame, window.bounds) << "KWin draws no decoration";
    const QImage alone = desktop.system().makeCamera()->capture(window).valueOr({}).image;
    const QImage onScreen = screenOf(desktop).copy(window.bounds.toQRect());
    ASSERT_EQ(alone.size(), onScreen.size());
    int different = 0;
    for (int y = 0; y < alone.height(); ++y)
        for (int x = 0; x < alone.width(); ++x)
            different += alone.pixel(x, y) == onScreen.pixel(x, y) ? 0 : 1;
    // The caret blinks, and the corners may be round.
    EXPECT_LT(different, 200);
}

TEST(WaylandKWin, AWindowThatShowDesktopOrAnotherActivityHidesIsBroughtBackFirst) {
    TestDesktop desktop({.size = {1280, 800}, .compositor = "kwin"});
    const auto activities = [&](const QString& method, const QString& argument) {
        return desktop
            .run({"dbus-send", "--print-reply=literal", "--dest=org.kde.ActivityManager",
                  "/ActivityManager/Activities", "org.kde.ActivityManager.Activities." + method,
                  "string:" + argument})
            .trimmed();
    };
    // While there is only one, a window is on all.
    const QString other = activities("AddActivity", "Other");
    ASSERT_TRUE(eventually([&] { return activities("ActivityName", other) == "Other"; }));
    Program& form = desktop.form("qt6");
    const auto expectHiddenAndReached = [&](const QString& button) {
        EXPECT_TRUE(eventually([&] { return desktop.call("get_windows").text().contains("[MIN]"); })) << button;
        EXPECT_TRUE(desktop.call("smart_click", {{"target", button}, {"processId", form.pid()}}).ok());
        EXPECT_TRUE(form.reaches("clicked", button));
    };
    desktop.tapKey("super+d");
    expectHiddenAndReached("Item 1");
    activities("SetCurrentActivity", other);
    expectHiddenAndReached("Item 2");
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
    ASSERT_EQ(bool(desktop.call("desktop_screenshot").ok()), desktop.offersPictures());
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

} // namespace
} // namespace clawd::test
