#include "core/backends/keychain/Keychain.h"
#include "core/backends/windows/platform/TrayNotifications.h"
#include "core/backends/windows/platform/WindowsConsole.h"
#include "core/backends/windows/rules/WindowsConventions.h"
#include "core/backends/windows/system/Apps.h"
#include "core/backends/windows/system/Capture.h"
#include "core/backends/windows/system/Clipboard.h"
#include "core/backends/windows/system/DesktopWindows.h"
#include "core/backends/windows/system/Hooks.h"
#include "core/backends/windows/system/Input.h"
#include "core/backends/windows/system/OverlayWindows.h"
#include "core/backends/windows/system/ProgramLauncher.h"
#include "core/backends/windows/system/WindowQuery.h"
#include "core/backends/windows/trees/Trees.h"
#include "core/ports/platform/Platform.h"

#include <QDir>
#include <QUuid>

// A desktop's name is that of its sign-in session, such as "session-1".
namespace clawd::win {
namespace {

class WindowsDesktop : public Desktop {
public:
    Ports ports() override {
        return {m_windows, m_windows, m_input, m_clipboard, m_clipboard, m_watcher, m_trees, m_trees, nullptr};
    }
    TreeProbe& probe() override { return m_trees; }
    AppCatalog& apps() override { return m_apps; }
    Launcher& launcher() override { return m_launcher; }
    Result<Launcher::Process> launchLogged(const Application& application, const QString& errorLog) override {
        return ProgramLauncher::launchLogged(application, errorLog);
    }
    std::shared_ptr<WindowCamera> makeCamera() override { return std::make_shared<Camera>(); }
    Result<std::unique_ptr<OverlayAid>> openOverlayAid() override { return std::make_unique<OverlayWindows>(); }
    Status admission() override { return {}; }

private:
    DesktopWindows m_windows;
    Input m_input;
    Clipboard m_clipboard;
    HookWatcher m_watcher;
    Trees m_trees;
    Apps m_apps;
    ProgramLauncher m_launcher;
};

Finding checkScreens(const DesktopAddress& desktop) {
    const Status shown = checkDesktopIsShown();
    const auto layout = shown ? queryLayout() : shown.error();
    if (!layout)
        return Finding::problem("display", layout.error());
    QStringList sizes;
    for (const ScreenRect& screen : layout->screens())
        sizes << QString("%1x%2").arg(screen.width).arg(screen.height);
    return {"display", true, QString("%1 on %2, %3").arg("Windows", desktop.name, sizes.join(" and "))};
}

class WindowsPlatform : public Platform {
public:
    void prepareProcess() override {
        prepareStandardStreams();
        ConsoleEndRequests::followParent();
    }

    void prepareWindows(const DesktopAddress& /*served*/) override {
        // A start from Explorer gives us a console that nobody asked for.
        if (DWORD sharer = 0; GetConsoleProcessList(&sharer, 1) == 1 && m_terminal.isInteractive())
            FreeConsole();
    }

    // Our windows keep their desktop until the user signs out, which is an end request.
    Subscription onWindowsLost(std::function<void()> /*cleanUp*/) override { return nullptr; }
    EndRequests& endRequests() override { return m_endRequests; }
    Terminal& terminal() override { return m_terminal; }

    // Nobody can guess it, and QLocalServer opens the pipe to this user alone.
    SocketName reserveSocketName() override {
        return {"clawdcursor-" + QUuid::createUuid().toString(QUuid::Id128), nullptr};
    }

    DesktopAddress ownDesktop() const override {
        DWORD session = 0;
        ProcessIdToSessionId(GetCurrentProcessId(), &session);
        return {QString("session-%1").arg(session)};
    }
    DesktopAddress nestedDesktopOf(const DesktopAddress& desktop) const override { return desktop; }
    QString hostNameFor(const DesktopAddress& desktop) const override { return desktop.name; }
    QStringList sessionVariables() const override { return {}; }
    void giveHome(QProcessEnvironment& environment, const QString& folder) const override {
        environment.insert("USERPROFILE", QDir::toNativeSeparators(folder));
    }

    Result<std::unique_ptr<Desktop>> openDesktop(const DesktopAddress& desktop) override {
        if (desktop.name != ownDesktop().name)
            return Error{ErrorCode::Unsupported, "That desktop belongs to another sign-in session.",
                         "Run the command there."};
        return std::make_unique<WindowsDesktop>();
    }

    Result<std::unique_ptr<PrivateDesktop>> startPrivateDesktop(QSize /*size*/,
                                                                const DesktopProfile& /*profile*/) override {
        return canStartPrivateDesktop().error();
    }
    Status canStartPrivateDesktop() const override {
        return Error{ErrorCode::Unsupported,
                     "There are no private desktops on Windows, which sends input only to the desktop that is "
                     "on the screen.",
                     "Use your own desktop, or a virtual machine."};
    }

    Result<Subscription> watchKey(const DesktopAddress& /*desktop*/, const KeyChord& chord,
                                  std::function<void()> pressed, std::function<void()> released) override {
        return win::watchKey(chord, std::move(pressed), std::move(released));
    }
    bool needsAdmission(const DesktopAddress& /*desktop*/) const override { return false; }
    Status requestAdmission() override { return {}; }

    const SystemConventions& conventions() const override { return windowsConventions(); }
    std::unique_ptr<Notifications> makeNotifications() override { return makeTrayNotifications(); }
    SecretStore& secrets() override { return m_keychain; }

    QList<Finding> checkDesktop(const DesktopAddress& desktop, const KeyChord& stopKey,
                                const Status& /*ownAdmission*/) override {
        return {checkScreens(desktop),
                Finding::of("accessibility", Trees().available(), "UI Automation answers"),
                Finding::of("stop key", win::watchKey(stopKey, [] {}, {}), stopKey.text()),
                {"version", false, "The Windows version is a preview. It has been tested only under Wine.",
                 "Try it with: clawdcursor doctor --self-test", false}};
    }

private:
    ConsoleEndRequests m_endRequests;
    ConsoleTerminal m_terminal;
    Keychain m_keychain{[] {}};
};

} // namespace
} // namespace clawd::win

clawd::Platform& clawd::Platform::current() {
    // It is never destroyed, since Windows has ended its threads by then.
    static auto& platform = *new win::WindowsPlatform;
    return platform;
}
