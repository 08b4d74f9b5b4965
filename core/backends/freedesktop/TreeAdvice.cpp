#include "core/backends/freedesktop/TreeAdvice.h"

#include "core/backends/freedesktop/TreeSwitches.h"
#include "core/base/Files.h"

#include <QFile>

namespace clawd {
namespace {

struct ToolkitTraits {
    QString name;
    QByteArrayList files; // The start of the name of a file that it maps into memory.
    bool hasTree = true;
    QStringList (*missingPackages)() = nullptr;
};

// The first that matches counts: many toolkits load GTK or Qt only for their theme or their file dialogs.
const QList<ToolkitTraits>& knownToolkits() {
    static const QList<ToolkitTraits> toolkits{
        {"Gecko", {"libxul.so"}},
        {"Chromium or Electron", {"chrome_100_percent.pak", "resources.pak"}},
        {"VCL's plain X11 plug-in",
         {"libvclplug_genlo.so"},
         true,
         [] { return QStringList{"libreoffice-gtk3"}; }},
        {"JavaFX", {"libglass.so"}, false},
        {"Swing", {"libawt_xawt.so"}, true, packagesMissingForSwing},
        {"Tk", {"libtk8", "libtk9", "libtcl9tk"}, false},
        {"Wine", {"winex11.", "winewayland."}, false},
        {"FLTK", {"libfltk.so"}, false},
        {"Qt", {"libQt5Gui.so", "libQt6Gui.so"}},
        {"GTK 2", {"libgtk-x11-2.0.so"}, true, packagesMissingForGtk2},
        {"GTK", {"libgtk-3.so", "libgtk-4.so"}},
        {"Motif", {"libXm.so"}, false},
        {"Xaw", {"libXaw"}, false},
        {"SDL", {"libSDL"}, false},
        {"GLFW", {"libglfw.so"}, false}};
    return toolkits;
}

const ToolkitTraits* toolkitIn(const QByteArray& maps) {
    const auto isMapped = [&](const QByteArray& file) { return maps.contains('/' + file); };
    for (const ToolkitTraits& toolkit : knownToolkits())
        if (std::ranges::any_of(toolkit.files, isMapped))
            return &toolkit;
    return nullptr;
}

} // namespace

QString treeAdviceFor(qint64 pid) {
    const QString process = QString("/proc/%1/").arg(pid);
    if (QFile::exists(process + "root/.flatpak-info"))
        return "It runs in a Flatpak sandbox, which may not share the accessibility bus or may need it "
               "switched on.";
    const ToolkitTraits* toolkit = toolkitIn(readFile(process + "maps").valueOr({}));
    if (toolkit && !toolkit->hasTree)
        return QString("It uses %1, which has none, however it is started.").arg(toolkit->name);
    if (const QStringList packages =
            toolkit && toolkit->missingPackages ? toolkit->missingPackages() : QStringList();
        !packages.isEmpty())
        return QString("It uses %1. Run `sudo apt install %2`, then close it and start it through open_app.")
            .arg(toolkit->name, packages.join(' '));

    const bool wasSwitchedOn = readFile(process + "environ").valueOr({}).contains("CLAWDCURSOR_LAUNCH=");
    if (!toolkit)
        return wasSwitchedOn
                   ? "Its toolkit is unknown, and gave none though accessibility is on."
                   : "Its toolkit is unknown. It may get one when it is closed and started through open_app.";
    if (wasSwitchedOn)
        return QString(
                   "It uses %1, and gave none though accessibility is on. If it is still starting, read again.")
            .arg(toolkit->name);
    return QString("It uses %1, which gets one when it is closed and started through open_app.")
        .arg(toolkit->name);
}

} // namespace clawd
