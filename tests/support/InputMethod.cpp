#include "tests/support/InputMethod.h"

#include "core/base/Files.h"

namespace clawd::test {
namespace {

QString outputOf(const TestDesktop& desktop, const QStringList& command) {
    Program program(command, desktop.environment);
    return program.exitCode() == 0 ? program.output().trimmed() : QString();
}

} // namespace

void startInputMethod(TestDesktop& desktop, const QString& name) {
    if (!desktop.environment.contains("WAYLAND_DISPLAY")) {
        for (const char* variable : {"GTK_IM_MODULE", "QT_IM_MODULE"})
            desktop.environment.insert(variable, name);
        desktop.environment.insert("XMODIFIERS", "@im=" + name);
    }
    if (name == "fcitx") {
        const QString profile = desktop.environment.value("XDG_CONFIG_HOME") + "/fcitx5/profile";
        require(writePrivateFile(profile,
                                 "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=hangul\n"
                                 "[Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=hangul\n"
                                 "[GroupOrder]\n0=Default\n"),
                "Cannot write " + profile);
        desktop.start({"fcitx5"});
        const QStringList isOnBus{"dbus-send",
                                  "--print-reply",
                                  "--dest=org.freedesktop.DBus",
                                  "/",
                                  "org.freedesktop.DBus.NameHasOwner",
                                  "string:org.fcitx.Fcitx5"};
        require(eventually([&] { return desktop.run(isOnBus).contains("true"); }), "Fcitx did not start");
        return;
    }
    if (!desktop.environment.contains("WAYLAND_DISPLAY"))
        desktop.start({"ibus-daemon", "--panel=disable", "--emoji-extension=disable", "--xim"});
    require(eventually(
                [&] {
                    return outputOf(desktop, {"ibus", "list-engine"}).contains("hangul");
                },
                60s),
            "IBus did not start");
}

void switchToHangul(TestDesktop& desktop, const QString& name) {
    const auto isChosen = [&] {
        if (name == "fcitx") {
            outputOf(desktop, {"fcitx5-remote", "-o"});
            return outputOf(desktop, {"fcitx5-remote"}) == "2";
        }
        outputOf(desktop, {"ibus", "engine", "hangul"});
        return outputOf(desktop, {"ibus", "engine"}) == "hangul";
    };
    require(eventually(isChosen), "Hangul was not chosen");
    // IBus's engine starts in its Latin mode.
    if (name == "ibus")
        desktop.run({"xdotool", "key", "shift+space"});
}

void pressRawKeys(TestDesktop& desktop, const QString& keys) {
    desktop.run({"xdotool", "type", "--delay", "40", keys});
}

} // namespace clawd::test
