#include "core/backends/private_desktop/XvfbDesktop.h"

#include "core/backends/atspi/AtspiTrees.h"
#include "core/backends/dbus/BusConnection.h"
#include "core/backends/freedesktop/TreeSwitches.h"
#include "core/backends/x11/X11Desktop.h"
#include "core/base/Files.h"

#include <QDataStream>
#include <QStandardPaths>
#include <QUuid>

#include <csignal>
#include <sys/prctl.h>

namespace clawd {
namespace {

// For each of the desktop's programs, on a loaded machine.
constexpr Millis startTimeout = 20s;
// How long a program gets to save its settings and end.
constexpr Millis exitTimeout = 3s;
// Each check reads the environment of every process.
constexpr Millis processScanInterval = 20ms;
constexpr const char* settingsBackend = "GSETTINGS_BACKEND";

// An Xauthority file with one entry, which is valid for any display.
QByteArray authorityFile(const QByteArray& cookie) {
    QByteArray content;
    QDataStream stream(&content, QIODevice::WriteOnly);
    stream << quint16(0xffff);
    for (const QByteArray& field : {QByteArray(), QByteArray(), QByteArray("MIT-MAGIC-COOKIE-1"), cookie}) {
        stream << quint16(field.size());
        stream.writeRawData(field.constData(), int(field.size()));
    }
    return content;
}

bool anyProcessHas(const QByteArray& variable) {
    return std::ranges::any_of(QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs), [&](const QString& pid) {
        return readFile("/proc/" + pid + "/environ").valueOr({}).contains(variable);
    });
}

// Each process leads a group, which for the bus holds the services that it started.
void endProcessGroup(QProcess& leader) {
    if (leader.state() != QProcess::Running)
        return;
    const pid_t group = -pid_t(leader.processId());
    kill(group, SIGTERM);
    // A stopped process handles the signal only once it continues.
    kill(group, SIGCONT);
    if (leader.waitForFinished(int(exitTimeout.count())))
        return;
    kill(group, SIGKILL);
    leader.waitForFinished(int(exitTimeout.count()));
}

} // namespace

Status XvfbDesktop::checkPrograms() {
    QStringList packages;
    for (const auto& [program, package] :
         {std::pair("Xvfb", "xvfb"), std::pair("openbox", "openbox"), std::pair("dbus-daemon", "dbus")})
        if (QStandardPaths::findExecutable(program).isEmpty())
            packages << package;
    if (!packages.isEmpty())
        return Error{ErrorCode::Unsupported, "A private desktop needs programs that are not installed.",
                     QString("Run: sudo apt install %1").arg(packages.join(' '))};
    return {};
}

Result<std::unique_ptr<XvfbDesktop>> XvfbDesktop::start(QSize size, const DesktopProfile& profile,
                                                        int endRequest) {
    TRY(checkPrograms());
    std::unique_ptr<XvfbDesktop> desktop(new XvfbDesktop);
    desktop->m_endRequest = endRequest;
    TRY(desktop->makeFolders());
    TRY(desktop->startXServer(size));
    // Switching the trees on writes a setting, which would start the settings service with the wrong profile.
    const bool hasLastingProfile = profile.isUsers || !profile.folder.isEmpty();
    if (hasLastingProfile)
        desktop->m_variables.insert(settingsBackend, "memory");
    TRY(desktop->startSession());
    TRY(hasLastingProfile ? desktop->useProfile(profile) : Status());
    return desktop;
}

XvfbDesktop::~XvfbDesktop() {
    if (m_watchdog)
        m_watchdog->stop();
    for (auto process = m_processes.rbegin(); process != m_processes.rend(); ++process)
        endProcessGroup(**process);
    // Applications save their settings as they end, which would recreate the profile folders.
    const QByteArray mark = QFile::encodeName("XDG_RUNTIME_DIR=" + m_folder.path());
    (void)Context().waitUntil([&] { return !m_folder.isValid() || !anyProcessHas(mark); }, exitTimeout,
                              processScanInterval);
}

QString XvfbDesktop::howToJoin() const {
    return QString("DISPLAY=%1 DBUS_SESSION_BUS_ADDRESS=%2")
        .arg(address().name, m_variables["DBUS_SESSION_BUS_ADDRESS"].toString());
}

void XvfbDesktop::onFailure(std::function<void(const Error&)> failed) {
    const auto server = pid_t(m_processes.front()->processId());
    m_watchdog.emplace(address().name, server, m_endRequest,
                       [this, server, failed = std::move(failed)](const Error& error) {
                           {
                               const std::scoped_lock lock(m_statusMutex);
                               m_status = error;
                           }
                           // Qt's own connection to the server has no timeout, so only this frees the GUI
                           // thread.
                           if (error.code == ErrorCode::Timeout && server > 0)
                               kill(server, SIGKILL);
                           failed(error);
                       });
}

Status XvfbDesktop::status() const {
    const std::scoped_lock lock(m_statusMutex);
    return m_status;
}

QProcessEnvironment XvfbDesktop::environmentOf(const DesktopAddress& desktop) {
    QProcessEnvironment all = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"WAYLAND_DISPLAY", "SESSION_MANAGER", "AT_SPI_BUS_ADDRESS",
                             "DBUS_SESSION_BUS_ADDRESS", "XDG_CURRENT_DESKTOP", "GTK_IM_MODULE", "QT_IM_MODULE",
                             "XMODIFIERS", "IBUS_ADDRESS", "NO_AT_BRIDGE", "GTK_A11Y"})
        all.remove(name);
    switchGtk2TreesOn(all);
    for (const QString& name : desktop.variables.keys())
        all.insert(name, desktop.variables[name].toString());
    return all;
}

Status XvfbDesktop::makeFolders() {
    if (!m_folder.isValid())
        return Error{ErrorCode::Unsupported,
                     QString("Cannot make a temporary folder: %1.").arg(m_folder.errorString())};
    // With its own profile, a single-instance application does not hand over to the user's real screen.
    for (const auto& [name, folder] :
         {std::pair("XDG_RUNTIME_DIR", "run"), std::pair("XDG_CONFIG_HOME", "config"),
          std::pair("XDG_DATA_HOME", "data"), std::pair("XDG_STATE_HOME", "state"),
          std::pair("XDG_CACHE_HOME", "cache"), std::pair("TMPDIR", "tmp")}) {
        TRY(makePrivateFolder(m_folder.filePath(folder)));
        m_variables.insert(name, m_folder.filePath(folder));
    }
    // GTK 4's GL renderer stalls without a GPU, and portals and remote file systems only slow a start.
    for (const auto& [name, value] :
         {std::pair("XDG_SESSION_TYPE", "x11"), std::pair("GDK_BACKEND", "x11"),
          std::pair("QT_QPA_PLATFORM", "xcb"), std::pair("GSK_RENDERER", "cairo"),
          std::pair("GTK_USE_PORTAL", "0"), std::pair("GIO_USE_VFS", "local"), std::pair("MOZ_NO_REMOTE", "1")})
        m_variables.insert(name, value);
    // In the C locale, applications cannot name files in Unicode.
    if (!qEnvironmentVariableIsSet("LANG") && !qEnvironmentVariableIsSet("LC_ALL"))
        m_variables.insert("LANG", "C.UTF-8");
    return {};
}

Status XvfbDesktop::startXServer(QSize size) {
    const QByteArray cookie = QUuid::createUuid().toRfc4122();
    const QString authority = m_folder.filePath("run/Xauthority");
    TRY(writePrivateFile(authority, authorityFile(cookie)));
    TRY_SET(const QString number,
            firstLineOf(spawn("Xvfb", {"-displayfd", "1", "-screen", "0",
                                       QString("%1x%2x24").arg(size.width()).arg(size.height()), "-dpi", "96",
                                       "-nolisten", "tcp", "-noreset", "-auth", authority})));
    m_variables.insert("DISPLAY", ':' + number);
    return X11Desktop::admitOwnUser(':' + number, cookie);
}

Status XvfbDesktop::startSession() {
    TRY_SET(const QString bus,
            firstLineOf(spawn("dbus-daemon", {"--session", "--nofork", "--print-address=1",
                                              "--address=unix:path=" + m_folder.filePath("run/bus")})));
    m_variables.insert("DBUS_SESSION_BUS_ADDRESS", bus);
    // Openbox runs its --startup command once it manages windows.
    QProcess& manager = spawn(
        "openbox", {"--sm-disable", "--startup", QString("touch '%1'").arg(m_folder.filePath("run/ready"))});
    TRY(AtspiTrees(bus, [] { return QString(); }).switchOnForSession());
    TRY_SET(
        const bool managing,
        Context().waitUntil([this] { return QFile::exists(m_folder.filePath("run/ready")); }, startTimeout));
    if (!managing)
        return Error{ErrorCode::Unsupported, QString("%1 did not start.").arg(manager.program())};
    return {};
}

// It comes after the session has started, so that the window manager does not take the user's settings.
Status XvfbDesktop::useProfile(const DesktopProfile& profile) {
    m_variables.remove(settingsBackend);
    BusContainer changes{"a{ss}"};
    const auto tellBus = [&](const QByteArray& name, const QString& value) {
        changes.members.emplace_back(BusContainer{"{ss}", {name, value.toUtf8()}});
    };
    tellBus(settingsBackend, qEnvironmentVariable(settingsBackend, "dconf"));
    for (const auto& [name, usual] :
         {std::pair("XDG_CONFIG_HOME", ".config"), std::pair("XDG_DATA_HOME", ".local/share"),
          std::pair("XDG_STATE_HOME", ".local/state")}) {
        const QString folder = profile.isUsers ? qEnvironmentVariable(name, QDir::home().filePath(usual))
                                               : profile.folder + '/' + usual;
        TRY(profile.isUsers ? Status() : makePrivateFolder(folder));
        m_variables.insert(name, folder);
        tellBus(name, folder);
    }
    // Services that the bus starts, such as an address book's, must store there too.
    TRY_SET(const auto bus, BusConnection::open(m_variables["DBUS_SESSION_BUS_ADDRESS"].toString().toUtf8(),
                                                BusConnection::Peer::SessionBus));
    TRY(bus->ask(busDaemon, DBUS_INTERFACE_DBUS, "UpdateActivationEnvironment", {changes}));
    return {};
}

QProcess& XvfbDesktop::spawn(const QString& program, const QStringList& arguments) {
    QProcess& process = *m_processes.emplace_back(std::make_unique<QProcess>());
    process.setProcessEnvironment(environment());
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardErrorFile(logOf(program));
    process.setChildProcessModifier([] {
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGTERM);
    });
    process.start(program, arguments);
    process.waitForStarted();
    return process;
}

Result<QString> XvfbDesktop::firstLineOf(QProcess& process) const {
    while (!process.canReadLine())
        if (!process.waitForReadyRead(int(startTimeout.count())))
            return Error{ErrorCode::Unsupported,
                         QString("%1 did not start: %2")
                             .arg(process.program(),
                                  QString::fromUtf8(readFile(logOf(process.program())).valueOr({}).right(400))
                                      .simplified())};
    return QString::fromUtf8(process.readLine()).trimmed();
}

} // namespace clawd
