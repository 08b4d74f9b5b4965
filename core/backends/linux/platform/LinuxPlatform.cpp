#include "core/backends/freedesktop/LinuxConventions.h"
#include "core/backends/keychain/Keychain.h"
#include "core/backends/linux/platform/DesktopChecks.h"
#include "core/backends/linux/platform/PosixConsole.h"
#include "core/backends/notifications/BusNotifications.h"
#include "core/backends/private_desktop/XvfbDesktop.h"
#include "core/backends/session/WindowSystem.h"
#include "core/backends/x11/X11Desktop.h"
#include "core/ports/platform/Platform.h"

#include <QCoreApplication>
#include <QDBusConnectionInterface>
#include <QLibrary>
#include <QRegularExpression>

#include <QDir>
#include <csignal>
#include <malloc.h>
#include <unistd.h>

// A desktop's name is its X11 display, such as ":0", or its Wayland socket, such as "wayland-0".
namespace clawd {
namespace {

bool isWayland(const DesktopAddress& desktop) {
    return !desktop.name.isEmpty() && !desktop.name.contains(':');
}

QProcessEnvironment environmentOf(const DesktopAddress& desktop) {
    if (desktop.isPrivate)
        return XvfbDesktop::environmentOf(desktop);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (desktop.name != WindowSystem::displayOf(environment)) {
        environment.remove("WAYLAND_DISPLAY");
        environment.insert("DISPLAY", isWayland(desktop) ? QString() : desktop.name);
    }
    for (const QString& name : desktop.variables.keys())
        environment.insert(name, desktop.variables[name].toString());
    return environment;
}

bool isReachable(const DesktopAddress& desktop) {
    return isWayland(desktop) ? QFile::exists(waylandSocketOf(environmentOf(desktop)))
                              : X11Desktop::isReachable(desktop.name);
}

// libsecret, which QtKeychain loads, would go on using its session with a daemon that has ended.
void forgetEndedKeyringDaemon() {
    static std::mutex mutex;
    static QString lastOwner;
    const QDBusConnectionInterface* bus = QDBusConnection::sessionBus().interface();
    const QString owner = bus ? bus->serviceOwner("org.freedesktop.secrets").value() : QString();
    const std::scoped_lock lock(mutex);
    // If no daemon runs, the next request starts one whose name we do not learn.
    if (std::exchange(lastOwner, owner) == owner && !owner.isEmpty())
        return;
    if (const QFunctionPointer disconnect = QLibrary::resolve("secret-1", 0, "secret_service_disconnect"))
        disconnect();
}

// Mutter, KWin and SDDM give that file a new random ending at each login, so a client's saved settings name one
// that is gone.
void followRenamedXAuthority() {
    constexpr qsizetype randomLetters = 6;
    const QFileInfo named(qEnvironmentVariable("XAUTHORITY"));
    if (named.exists() || named.fileName().size() <= randomLetters)
        return;
    const QString pattern = named.fileName().chopped(randomLetters) + QString(randomLetters, '?');
    const QFileInfoList newestFirst =
        named.dir().entryInfoList({pattern}, QDir::Files | QDir::Hidden, QDir::Time);
    if (const auto own = std::ranges::find(newestFirst, getuid(), &QFileInfo::ownerId);
        own != newestFirst.end())
        qputenv("XAUTHORITY", QFile::encodeName(own->filePath()));
}

QtMessageHandler formerMessageHandler = nullptr;
std::function<void()> cleanUpAfterLostWindows;

// Qt's xcb plugin logs this and then calls exit(1). It gives no other notice, and an atexit handler would run
// after static objects that the clean-up uses are gone.
void watchForBrokenConnection(QtMsgType type, const QMessageLogContext& origin, const QString& message) {
    formerMessageHandler(type, origin, message);
    if (message.startsWith("The X11 connection broke") && cleanUpAfterLostWindows)
        std::exchange(cleanUpAfterLostWindows, nullptr)();
}

class LinuxPlatform : public Platform {
public:
    void prepareProcess() override {
        // A peer that leaves, or a limit on the size of files, is an error to handle and no reason to die.
        std::signal(SIGPIPE, SIG_IGN);
        std::signal(SIGXFSZ, SIG_IGN);
        followRenamedXAuthority();
#ifdef M_ARENA_MAX
        // By default glibc has eight arenas for each core, and each stays as large as the largest picture that
        // it has held.
        mallopt(M_ARENA_MAX, 2);
#endif
    }

    void prepareWindows(const DesktopAddress& served) override {
        if (served.isPrivate && !isReachable(ownDesktop())) {
            qunsetenv("WAYLAND_DISPLAY");
            for (const char* name : {"DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR"})
                qputenv(name, served.variables[name].toString().toLocal8Bit());
        }
        // On Wayland too, since only X11 lets our bar and dialogs place themselves and stay on top.
        qputenv("QT_QPA_PLATFORM",
                X11Desktop::isReachable(qEnvironmentVariable("DISPLAY")) ? "xcb" : "wayland");
        // If a bus dies while Qt is joining it, Qt waits for a call that was never sent, and libdbus would
        // abort.
        qputenv("DBUS_FATAL_WARNINGS", "0");
    }

    Subscription onWindowsLost(std::function<void()> cleanUp) override {
        cleanUpAfterLostWindows = std::move(cleanUp);
        formerMessageHandler = qInstallMessageHandler(watchForBrokenConnection);
        return {this, [](void*) { qInstallMessageHandler(formerMessageHandler); }};
    }

    EndRequests& endRequests() override {
        return m_endRequests;
    }
    Terminal& terminal() override {
        return m_terminal;
    }

    SocketName reserveSocketName() override {
        // Not under HOME or TMPDIR, whose paths may be too long for a socket.
        const auto folder = std::make_shared<QTemporaryDir>("/tmp/clawdcursor-XXXXXX");
        return {folder->filePath("host"), folder};
    }

    DesktopAddress ownDesktop() const override {
        const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        DesktopAddress desktop{WindowSystem::displayOf(environment)};
        for (const char* name : {"WAYLAND_DISPLAY", "DISPLAY", "XDG_SESSION_TYPE", "XDG_CURRENT_DESKTOP",
                                 "XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS", "SWAYSOCK"})
            if (isWayland(desktop) && environment.contains(name))
                desktop.variables[name] = environment.value(name);
        return desktop;
    }

    // XWayland.
    DesktopAddress nestedDesktopOf(const DesktopAddress& desktop) const override {
        if (isWayland(desktop) && desktop.variables.contains("DISPLAY"))
            return {desktop.variables["DISPLAY"].toString()};
        return desktop;
    }

    QString hostNameFor(const DesktopAddress& desktop) const override {
        static const QRegularExpression screenNumber(R"(\.[0-9]+\z)");
        static const QRegularExpression unsafe("[^A-Za-z0-9]+");
        return QString("display-" + desktop.name).remove(screenNumber).replace(unsafe, "-");
    }

    void giveHome(QProcessEnvironment& environment, const QString& folder) const override {
        if (const QString authority = QDir::home().filePath(".Xauthority");
            !environment.contains("XAUTHORITY") && QFile::exists(authority))
            environment.insert("XAUTHORITY", authority);
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"})
            environment.remove(name);
        environment.insert("HOME", folder);
    }

    QStringList sessionVariables() const override {
        return {"DISPLAY",          "XAUTHORITY",          "WAYLAND_DISPLAY",          "XDG_RUNTIME_DIR",
                "XDG_SESSION_TYPE", "XDG_CURRENT_DESKTOP", "DBUS_SESSION_BUS_ADDRESS", "XDG_DATA_DIRS"};
    }

    Result<std::unique_ptr<Desktop>> openDesktop(const DesktopAddress& desktop) override {
        TRY_SET(auto system, WindowSystem::open(environmentOf(desktop)));
        return std::unique_ptr<Desktop>(std::move(system));
    }

    Result<std::unique_ptr<PrivateDesktop>> startPrivateDesktop(QSize size,
                                                                const DesktopProfile& profile) override {
        TRY_SET(auto desktop, XvfbDesktop::start(size, profile, PosixEndRequests::descriptor()));
        return std::unique_ptr<PrivateDesktop>(std::move(desktop));
    }

    Result<Subscription> watchKey(const DesktopAddress& desktop, const KeyChord& chord,
                                  std::function<void()> pressed, std::function<void()> released) override {
        return WindowSystem::watchKey(environmentOf(desktop), {chord, std::move(pressed), std::move(released)});
    }

    bool needsAdmission(const DesktopAddress& desktop) const override {
        return isWayland(desktop);
    }

    Status requestAdmission() override {
        return WindowSystem::admit(QProcessEnvironment::systemEnvironment(),
                                   QCoreApplication::applicationFilePath());
    }

    const SystemConventions& conventions() const override {
        return linuxConventions();
    }

    std::unique_ptr<Notifications> makeNotifications() override {
        return std::make_unique<BusNotifications>();
    }

    SecretStore& secrets() override {
        return m_keychain;
    }

    QList<Finding> checkDesktop(const DesktopAddress& desktop, const KeyChord& stopKey,
                                const Status& ownAdmission) override {
        return checkLinuxDesktop(environmentOf(desktop), stopKey, ownAdmission);
    }

    Status canStartPrivateDesktop() const override {
        return XvfbDesktop::checkPrograms();
    }

private:
    PosixEndRequests m_endRequests;
    PosixTerminal m_terminal;
    Keychain m_keychain{forgetEndedKeyringDaemon};
};

} // namespace

Platform& Platform::current() {
    static LinuxPlatform platform;
    return platform;
}

} // namespace clawd
