#include "core/backends/session/WindowSystem.h"

#include "core/backends/atspi/AtspiProbe.h"
#include "core/backends/atspi/AtspiTrees.h"
#include "core/backends/atspi/KeyListener.h"
#include "core/backends/compositor/CompositorWatcher.h"
#include "core/backends/freedesktop/DesktopApps.h"
#include "core/backends/freedesktop/ProcessLauncher.h"
#include "core/backends/gnome/Gnome.h"
#include "core/backends/input_method/InputMethodBypass.h"
#include "core/backends/wayland/kwin/KWin.h"
#include "core/backends/wayland/sway/Sway.h"
#include "core/backends/x11/X11Desktop.h"
#include "core/backends/x11/XOverlayAid.h"
#include "core/backends/x11/XWaylandWindows.h"
#include "core/backends/x11/XWindowCamera.h"

namespace clawd {

namespace {

// What X11 and Wayland sessions share.
class FreedesktopSystem : public WindowSystem {
public:
    explicit FreedesktopSystem(const QProcessEnvironment& environment)
        : m_x11Display(environment.value("DISPLAY")), m_apps(environment), m_launcher(environment) {}

    AppCatalog& apps() override { return m_apps; }
    Launcher& launcher() override { return m_launcher; }
    Result<Launcher::Process> launchLogged(const Application& application, const QString& errorLog) override {
        return m_launcher.launchLogged(application, errorLog);
    }
    Result<std::unique_ptr<OverlayAid>> openOverlayAid() override {
        if (m_x11Display != qEnvironmentVariable("DISPLAY"))
            return Error{
                ErrorCode::Unsupported,
                "This private desktop has no overlay, because the host's windows are on the user's display.",
                "Start the host without DISPLAY to have them on the private desktop."};
        return openXOverlayAid(m_x11Display);
    }

protected:
    const QString& x11Display() const { return m_x11Display; }

private:
    const QString m_x11Display;
    DesktopApps m_apps;
    ProcessLauncher m_launcher;
};

class X11System : public FreedesktopSystem {
public:
    X11System(std::unique_ptr<X11Desktop> x11, const QProcessEnvironment& environment)
        : FreedesktopSystem(environment), m_x11(std::move(x11)),
          m_trees(
              sessionBusOf(environment), [this] { return m_x11->accessibilityBus(); }, &m_x11->windowReader()),
          m_probe(sessionBusOf(environment), [this] { return m_x11->accessibilityBus(); }),
          m_input(m_x11->input(), m_x11->windowReader(), environment, sessionBusOf(environment)) {}

    Ports ports() override {
        return {m_x11->windowReader(),
                m_x11->windowController(),
                m_input,
                m_x11->clipboardReader(),
                m_x11->clipboardWriter(),
                m_x11->inputWatcher(),
                m_trees,
                m_trees,
                nullptr};
    }
    TreeProbe& probe() override { return m_probe; }
    std::shared_ptr<WindowCamera> makeCamera() override {
        return std::make_shared<XWindowCamera>(x11Display());
    }
    QString name() const override { return "X11"; }
    bool hasWindowManager() override { return m_x11->hasWindowManager(); }
    Status admission() override { return {}; }

private:
    const std::unique_ptr<X11Desktop> m_x11;
    AtspiTrees m_trees;
    AtspiProbe m_probe;
    InputMethodBypass m_input;
};

class WaylandSystem : public FreedesktopSystem {
public:
    WaylandSystem(std::unique_ptr<Compositor> compositor, const QProcessEnvironment& environment)
        : FreedesktopSystem(environment), m_compositor(std::move(compositor)),
          m_trees(sessionBusOf(environment), [] { return QString(); }),
          m_probe(sessionBusOf(environment), [] { return QString(); }), m_xWindows(x11Display()),
          m_keys(sessionBusOf(environment)),
          m_input(m_seatInput, m_windows, environment, sessionBusOf(environment)) {}

    Ports ports() override {
        return {m_windows, m_windows, m_input, *m_compositor, *m_compositor,
                m_watcher, m_trees,   m_trees, &m_windows};
    }
    TreeProbe& probe() override { return m_probe; }
    std::shared_ptr<WindowCamera> makeCamera() override {
        return {&m_windows, [](WindowCamera*) {}};
    }
    QString name() const override { return m_compositor->traits().name; }
    Status admission() override { return m_compositor->admission(); }
    Status offersPictures() override { return m_compositor->offersPictures(); }
    QString version() override { return m_compositor->version(); }
    QStringList testedVersions() const override { return m_compositor->traits().testedVersions; }
    QStringList shortcomings() const override {
        QStringList all = m_compositor->traits().shortcomings;
        if (!m_compositor->traits().watchesKeys)
            all.prepend("A recording gets keys only from applications with an accessibility tree, and from "
                        "GTK 4 only text.");
        return all;
    }

private:
    const std::unique_ptr<Compositor> m_compositor;
    AtspiTrees m_trees;
    AtspiProbe m_probe;
    XWaylandWindows m_xWindows;
    KeyListener m_keys;
    CompositorWindows m_windows{*m_compositor,
                                {std::bind_front(&XWaylandWindows::list, &m_xWindows),
                                 std::bind_front(&AtspiTrees::complete, &m_trees),
                                 std::bind_front(&AtspiTrees::ping, &m_trees),
                                 std::bind_front(&XWaylandWindows::awaitInputTaken, &m_xWindows)}};
    CompositorInput m_seatInput{m_compositor->seat(), m_windows};
    InputMethodBypass m_input;
    CompositorWatcher m_watcher{*m_compositor, m_windows, m_seatInput, m_keys, m_trees};
};

struct CompositorBackend {
    decltype(&openGnome) open;
    decltype(&watchGnomeKey) watchKey;
    decltype(&admitToGnome) admit;
};

Result<CompositorBackend> backendFor(const QProcessEnvironment& environment) {
    const QString desktop = environment.value("XDG_CURRENT_DESKTOP");
    const QStringList names = desktop.toLower().split(':');
    if (names.contains("gnome"))
        return CompositorBackend{openGnome, watchGnomeKey, admitToGnome};
    if (names.contains("kde"))
        return CompositorBackend{openKWin, watchKWinKey, admitToKWin};
    if (names.contains("sway") || environment.contains("SWAYSOCK"))
        return CompositorBackend{openSway, watchSwayKey, nullptr};
    return Error{ErrorCode::Unsupported,
                 QString("This Wayland session (XDG_CURRENT_DESKTOP=%1) is none of GNOME, KDE and sway, and no "
                         "common protocol says where windows are.")
                     .arg(desktop),
                 "Log in to one of those or to X11, or add --virtual for a private desktop."};
}

} // namespace

// A caller whose DISPLAY names a separate X server, as under xvfb-run, must never get the Wayland desktop
// around it.
bool WindowSystem::isWayland(const QProcessEnvironment& environment) {
    const QString x11 = environment.value("DISPLAY");
    return !environment.value("WAYLAND_DISPLAY").isEmpty() && (x11.isEmpty() || XWaylandWindows::servesAt(x11));
}

QString WindowSystem::displayOf(const QProcessEnvironment& environment) {
    return environment.value(isWayland(environment) ? "WAYLAND_DISPLAY" : "DISPLAY");
}

Result<std::unique_ptr<WindowSystem>> WindowSystem::open(const QProcessEnvironment& environment) {
    if (!isWayland(environment)) {
        TRY_SET(auto x11, X11Desktop::open(environment.value("DISPLAY")));
        return std::unique_ptr<WindowSystem>(std::make_unique<X11System>(std::move(x11), environment));
    }
    TRY_SET(const CompositorBackend backend, backendFor(environment));
    TRY_SET(auto compositor, backend.open(environment));
    return std::unique_ptr<WindowSystem>(std::make_unique<WaylandSystem>(std::move(compositor), environment));
}

Result<Subscription> WindowSystem::watchKey(const QProcessEnvironment& environment, const Hotkey& hotkey) {
    if (!isWayland(environment))
        return X11Desktop::watchKey(environment.value("DISPLAY"), hotkey.chord, hotkey.pressed,
                                    hotkey.released);
    TRY_SET(const CompositorBackend backend, backendFor(environment));
    return backend.watchKey(environment, hotkey);
}

Status WindowSystem::admit(const QProcessEnvironment& environment, const QString& program) {
    if (!isWayland(environment))
        return {};
    TRY_SET(const CompositorBackend backend, backendFor(environment));
    return backend.admit ? backend.admit(environment, program) : Status();
}

} // namespace clawd
