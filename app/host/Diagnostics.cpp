#include "app/host/Diagnostics.h"

#include "core/backends/tesseract/TesseractRecognizer.h"
#include "core/base/Files.h"
#include "core/ports/platform/Platform.h"
#include "core/safety/Permission.h"
#include "core/safety/Settings.h"

#include <QTcpServer>

namespace clawd {
namespace {

Finding checkOcr(const Settings& settings) {
    QImage blank(32, 32, QImage::Format_RGB32);
    blank.fill(Qt::white);
    TesseractRecognizer recognizer;
    return Finding::of("ocr", recognizer.recognize({blank}, settings.ocrLanguages, {}),
                       QString("%1 (installed: %2)")
                           .arg(settings.ocrLanguages.join(", "), recognizer.installedLanguages().join(", ")));
}

Finding checkHost(const std::optional<HostRecord>& host) {
    if (host)
        return {"host", true, QString("%1 is running on %2").arg(host->name, host->address())};
    if (!QTcpServer().listen(QHostAddress::LocalHost, HostRecord::defaultPort))
        return {"host", false, QString("Another program holds port %1.").arg(HostRecord::defaultPort),
                "Use `serve --port` with another.", false};
    return {"host", true, "not running; serve, mcp and call start one"};
}

Finding checkConsent() {
    if (Permission::hasConsent())
        return {"consent", true, "given"};
    return {"consent", false, "Not given.", "Run: clawdcursor consent --accept"};
}

Finding checkPause(const QString& hostName) {
    if (Permission(hostName).isPaused())
        return {"actions", false, "Paused.", "Run: clawdcursor resume"};
    return {"actions", true, "not paused"};
}

Finding checkSettings(const Result<Settings>& settings) {
    if (settings)
        return {"settings", true, "readable"};
    return {"settings", false, settings.error().message, "Correct or remove the file."};
}

Finding checkPrivateDesktop() {
    Finding finding = Finding::of("private desktop", Platform::current().canStartPrivateDesktop(),
                                  "--virtual has what it needs");
    finding.essential = false;
    return finding;
}

} // namespace

QList<Finding> diagnose(const std::optional<HostRecord>& host, const Status& ownAdmission) {
    Platform& platform = Platform::current();
    const auto loaded = SettingsFile(dataPath("settings.json")).load();
    const Settings settings = loaded.valueOr({});
    return platform.checkDesktop(host ? host->desktop : platform.ownDesktop(), settings.stopKey, ownAdmission) +
           QList{checkOcr(settings),
                 checkConsent(),
                 checkPause(host ? host->name : HostRecord::ownDesktopName()),
                 checkSettings(loaded),
                 checkHost(host),
                 checkPrivateDesktop()};
}

} // namespace clawd
