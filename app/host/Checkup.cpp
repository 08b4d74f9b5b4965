#include "app/host/Checkup.h"

#include "app/host/Backends.h"
#include "core/backends/private_desktop/PrivateDesktop.h"
#include "core/base/Files.h"
#include "core/safety/Permission.h"
#include "core/safety/Settings.h"

#include "core/backends/session/WindowSystem.h"
#include <QTcpServer>

namespace clawd {
namespace {

template <typename Outcome>
Finding findingOf(const QString& name, const Outcome& outcome, const QString& whenFine, bool essential = true) {
    return outcome ? Finding{name, true, whenFine}
                   : Finding{name, false, outcome.error().message, outcome.error().hint, essential};
}

QList<Finding> checkDesktop(const QProcessEnvironment& environment, const Settings& settings,
                            const Status& ownAdmission) {
    const auto backends = Backends::load(environment);
    if (!backends)
        return {findingOf("display", backends, {})};
    const ReadPorts readPorts = (*backends)->readPorts();
    const auto layout = readPorts.windows.layout();
    QStringList sizes;
    for (const ScreenRect& screen : layout ? layout->screens() : QList<ScreenRect>())
        sizes << QString("%1x%2").arg(screen.width).arg(screen.height);
    WindowSystem& system = (*backends)->system();
    const QString display = WindowSystem::displayOf(environment);
    const bool managed = system.hasWindowManager();
    QList<Finding> findings{
        findingOf("display", layout, QString("%1 on %2, %3").arg(system.name(), display, sizes.join(" and "))),
        {"window manager", managed, managed ? "running" : "None is running, so new windows get no focus.",
         managed ? "" : "Start one, such as openbox."},
        findingOf("accessibility", readPorts.trees.available(), "the AT-SPI bus answers"),
        findingOf("stop key", WindowSystem::watchKey(environment, {settings.stopKey, [] {}}),
                  settings.stopKey.text())};
    if (!Backends::isWayland(display))
        return findings;
    findings[1] =
        findingOf("compositor", ownAdmission ? system.admission() : ownAdmission, "lets clawdcursor in");
    if (Finding& key = findings.last(); !key.ok)
        key.fix += QString("%1Or bind a key to `clawdcursor pause` in the desktop's settings.")
                       .arg(key.fix.isEmpty() ? "" : " ");
    // Without the extension, GNOME shows nothing at all; once is enough to say so.
    if (!findings[1].ok && !layout)
        findings.removeFirst();
    if (const Status pictures = system.offersPictures(); !pictures)
        findings << findingOf("screenshots", pictures, {});
    return findings << Finding{"limits", false, system.shortcomings().join(' '), {}, false};
}

Finding checkOcr(const Settings& settings) {
    QImage blank(32, 32, QImage::Format_RGB32);
    blank.fill(Qt::white);
    const auto recognizer = Backends::makeRecognizer();
    return findingOf("ocr", recognizer->recognize({blank}, settings.ocrLanguages, {}),
                     QString("%1 (installed: %2)")
                         .arg(settings.ocrLanguages.join(", "), recognizer->installedLanguages().join(", ")));
}

Finding checkHost(const std::optional<HostRecord>& host) {
    if (host)
        return {"host", true, QString("%1 is running on %2").arg(host->name, host->address())};
    if (!QTcpServer().listen(QHostAddress::LocalHost, HostRecord::defaultPort))
        return {"host", false, QString("Another program holds port %1.").arg(HostRecord::defaultPort),
                "Use `serve --port` with another.", false};
    return {"host", true, "not running; serve, mcp and call start one"};
}

} // namespace

QList<Finding> checkUp(const std::optional<HostRecord>& host, const Status& ownAdmission) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (host) {
        environment.remove("WAYLAND_DISPLAY");
        environment.insert("DISPLAY", host->display);
        for (auto variable = host->variables.begin(); variable != host->variables.end(); ++variable)
            environment.insert(variable.key(), variable->toString());
    }
    const auto loaded = SettingsFile(dataPath("settings.json")).load();
    const Settings settings = loaded.valueOr({});
    const bool consented = Permission::hasConsent();
    const bool paused =
        Permission(host ? host->name : HostRecord::nameForDisplay(Backends::ownDisplay())).isPaused();
    return checkDesktop(environment, settings, ownAdmission) +
           QList<Finding>{
               checkOcr(settings),
               {"consent", consented, consented ? "given" : "Not given.",
                consented ? "" : "Run: clawdcursor consent --accept"},
               {"actions", !paused, paused ? "Paused." : "not paused", paused ? "Run: clawdcursor resume" : ""},
               loaded ? Finding{"settings", true, "readable"}
                      : Finding{"settings", false, loaded.error().message, "Correct or remove the file."},
               checkHost(host),
               findingOf("private desktop", PrivateDesktop::checkPrograms(), "--virtual has what it needs",
                         false)};
}

} // namespace clawd
