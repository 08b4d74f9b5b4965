#include "core/backends/linux/platform/DesktopChecks.h"

#include "core/backends/session/WindowSystem.h"

namespace clawd {
namespace {

Finding checkDisplay(WindowSystem& system, const QString& display) {
    const auto layout = system.ports().windows.layout();
    if (!layout)
        return Finding::problem("display", layout.error());
    QStringList sizes;
    for (const ScreenRect& screen : layout->screens())
        sizes << QString("%1x%2").arg(screen.width).arg(screen.height);
    return {"display", true, QString("%1 on %2, %3").arg(system.name(), display, sizes.join(" and "))};
}

Finding checkWindowManager(WindowSystem& system) {
    if (system.hasWindowManager())
        return {"window manager", true, "running"};
    return {"window manager", false, "None is running, so new windows get no focus.",
            "Start one, such as openbox."};
}

Finding checkVersion(const WindowSystem& system, const QString& version) {
    const QStringList tested = system.testedVersions();
    if (std::ranges::any_of(tested, [&](const QString& one) { return (version + '.').startsWith(one + '.'); }))
        return {"version", true, QString("%1 %2 is tested").arg(system.name(), version)};
    return {"version", false,
            QString("%1 %2 is untested. We have tested %3.").arg(system.name(), version, tested.join(", ")),
            "Try it with: clawdcursor doctor --self-test", false};
}

} // namespace

QList<Finding> checkLinuxDesktop(const QProcessEnvironment& environment, const KeyChord& stopKey,
                                 const Status& ownAdmission) {
    const auto opened = WindowSystem::open(environment);
    if (!opened)
        return {Finding::problem("display", opened.error())};
    WindowSystem& system = **opened;
    const Finding display = checkDisplay(system, WindowSystem::displayOf(environment));
    const Finding trees =
        Finding::of("accessibility", system.ports().trees.available(), "the AT-SPI bus answers");
    Finding key =
        Finding::of("stop key", WindowSystem::watchKey(environment, {stopKey, [] {}}), stopKey.text());
    if (!WindowSystem::isWayland(environment))
        return {display, checkWindowManager(system), trees, key};

    if (!key.ok)
        key.fix = (key.fix + " Or bind a key to `clawdcursor pause` in the desktop's settings.").trimmed();
    const Finding compositor =
        Finding::of("compositor", ownAdmission ? system.admission() : ownAdmission, "lets clawdcursor in");
    QList<Finding> findings{compositor, trees, key};
    // Without its extension, GNOME fails both checks for the same reason.
    if (compositor.ok || display.ok)
        findings.prepend(display);
    if (const Status pictures = system.offersPictures(); !pictures)
        findings << Finding::problem("screenshots", pictures.error());
    if (const QString version = system.version(); !version.isEmpty())
        findings << checkVersion(system, version);
    return findings << Finding{"limits", false, system.shortcomings().join(' '), {}, false};
}

} // namespace clawd
