#include "core/backends/private_desktop/PrivateDesktop.h"

#include "core/backends/atspi/AtspiTrees.h"
#include "core/backends/x11/X11Desktop.h"
#include "core/base/Files.h"

#include <QDataStream>
#include <QStandardPaths>
#include <QUuid>

#include <csignal>
#include <sys/prctl.h>

namespace clawd {
namespace {

constexpr Millis longestStartOfPart = 20s;

// One entry that holds for any display.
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

} // namespace

Status PrivateDesktop::checkPrograms() {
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

Result<std::unique_ptr<PrivateDesktop>> PrivateDesktop::start(QSize size) {
    TRY(checkPrograms());
    std::unique_ptr<PrivateDesktop> desktop(new PrivateDesktop);
    TRY(desktop->makeFolders());
    TRY(desktop->startDisplay(size));
    TRY(desktop->startSession());
    return desktop;
}

PrivateDesktop::~PrivateDesktop() {
    // Each leads a process group, which for the bus holds the services that it started.
    for (auto process = m_processes.rbegin(); process != m_processes.rend(); ++process) {
        if ((*process)->state() != QProcess::Running)
            continue;
        kill(-pid_t((*process)->processId()), SIGTERM);
        (*process)->waitForFinished(3000);
    }
    // Applications save their settings as they go down, which would make the profile folders anew.
    const QByteArray mark = QFile::encodeName("XDG_CONFIG_HOME=" + m_folder.path());
    (void)Context().waitUntil([&] { return !m_folder.isValid() || !anyProcessHas(mark); }, 3s, 20ms);
}

QProcessEnvironment PrivateDesktop::environment() const {
    QProcessEnvironment all = QProcessEnvironment::systemEnvironment();
    for (const char* name :
         {"WAYLAND_DISPLAY", "SESSION_MANAGER", "AT_SPI_BUS_ADDRESS", "DBUS_SESSION_BUS_ADDRESS",
          "XDG_CURRENT_DESKTOP", "GTK_IM_MODULE", "QT_IM_MODULE", "XMODIFIERS", "NO_AT_BRIDGE"})
        all.remove(name);
    all.insert(m_variables);
    return all;
}

Status PrivateDesktop::makeFolders() {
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

Status PrivateDesktop::startDisplay(QSize size) {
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

Status PrivateDesktop::startSession() {
    TRY_SET(const QString bus,
            firstLineOf(spawn("dbus-daemon", {"--session", "--nofork", "--print-address=1",
                                              "--address=unix:path=" + m_folder.filePath("run/bus")})));
    m_variables.insert("DBUS_SESSION_BUS_ADDRESS", bus);
    // It starts its command once it manages windows.
    QProcess& manager = spawn(
        "openbox", {"--sm-disable", "--startup", QString("touch '%1'").arg(m_folder.filePath("run/ready"))});
    TRY(AtspiTrees(bus, [] { return QString(); }).switchOnForSession());
    TRY_SET(const bool managing,
            Context().waitUntil([this] { return QFile::exists(m_folder.filePath("run/ready")); },
                                longestStartOfPart));
    if (!managing)
        return Error{ErrorCode::Unsupported, QString("%1 did not start.").arg(manager.program())};
    return {};
}

QProcess& PrivateDesktop::spawn(const QString& program, const QStringList& arguments) {
    QProcess& process = *m_processes.emplace_back(std::make_unique<QProcess>());
    process.setProcessEnvironment(environment());
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardErrorFile(m_folder.filePath(program + ".log"));
    process.setProperty("log", m_folder.filePath(program + ".log"));
    process.setChildProcessModifier([] {
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGTERM);
    });
    process.start(program, arguments);
    process.waitForStarted();
    return process;
}

Result<QString> PrivateDesktop::firstLineOf(QProcess& process) {
    while (!process.canReadLine())
        if (!process.waitForReadyRead(int(longestStartOfPart.count())))
            return Error{
                ErrorCode::Unsupported,
                QString("%1 did not start: %2")
                    .arg(process.program(),
                         QString::fromUtf8(readFile(process.property("log").toString()).valueOr({}).right(400))
                             .simplified())};
    return QString::fromUtf8(process.readLine()).trimmed();
}

} // namespace clawd
