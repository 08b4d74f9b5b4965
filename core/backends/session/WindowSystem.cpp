#include "core/backends/session/WindowSystem.h"

#include "core/backends/atspi/KeyListener.h"
#include "core/backends/compositor/CompositorWatcher.h"
#include "core/backends/gnome/Gnome.h"
#include "core/backends/wayland/kwin/KWin.h"
#include "core/backends/wayland/sway/Sway.h"
#include "core/backends/x11/X11Desktop.h"
#include "core/backends/x11/XWaylandWindows.h"
#include "core/backends/x11/XWindowCamera.h"

namespace clawd {

namespace {

class X11System : public WindowSystem {
public:
    X11System(std::unique_ptr<X11Desktop> x11, const QProcessEnvironment& environment)
        : m_x11(std::move(x11)), m_display(environment.value("DISPLAY")),
          m_trees(sessionBusOf(environment), [this] { return m_x11->accessibilityBus(); }) {}

    Ports ports() override {
        return {m_x11->windowReader(),    m_x11->windowController(), m_x11->input(), m_x11->clipboardReader(),
                m_x11->clipboardWriter(), m_x11->inputWatcher(),     m_trees,        nullptr};
    }
    std::shared_ptr<WindowCamera> makeCamera() override { return std::make_shared<XWindowCamera>(m_display); }
    QString name() const override { return "X11"; }
    bool hasWindowManager() override { return m_x11->hasWindowManager(); }
    QString accessibilityBus() override { return m_x11->accessibilityBus(); }

private:
    const std::unique_ptr<X11Desktop> m_x11;
    const QString m_display;
    AtspiTrees m_trees;
};

class WaylandSystem : public WindowSystem {
public:
    WaylandSystem(std::unique_ptr<Compositor> compositor, const QProcessEnvironment& environment)
        : m_compositor(std::move(compositor)), m_trees(sessionBusOf(environment), [] { return QString(); }),
          m_xWindows(environment.value("DISPLAY")), m_keys(sessionBusOf(environment)) {}

    Ports ports() override {
        return {m_windows, m_windows, m_input, *m_compositor, *m_compositor, m_watcher, m_trees, &m_windows};
    }
    std::shared_ptr<WindowCamera> makeCamera() override {
        return {&m_windows, [](WindowCamera*) {}};
    }
    QString name() const override { return m_compositor->traits().name; }
    Status admission() override { return m_compositor->admission(); }
    Status offersPictures() override { return m_compositor->offersPictures(); }
    QStringList shortcomings() const override {
        return QStringList{"A recording gets keys only from applications with an accessibility tree, and from "
                           "GTK 4 only text."} +
               m_compositor->traits().shortcomings;
    }

private:
    const std::unique_ptr<Compositor> m_compositor;
    AtspiTrees m_trees;
    XWaylandWindows m_xWindows;
    KeyListener m_keys;
    CompositorWindows m_windows{*m_compositor,
                                {std::bind_front(&XWaylandWindows::list, &m_xWindows),
                                 std::bind_front(&AtspiTrees::complete, &m_trees),
                                 std::bind_front(&AtspiTrees::ping, &m_trees)}};
    CompositorInput m_input{m_compositor->seat(), m_windows};
    CompositorWatcher m_watcher{*m_compositor, m_windows, m_input, m_keys, m_trees};
};

// Whoever names an X server of its own, as xvfb-run does, must never get the Wayland desktop around it.
bool isWayland(const QProcessEnvironment& environment) {
    const QString x11 = environment.value("DISPLAY");
    return !environment.value("WAYLAND_DISPLAY").isEmpty() && (x11.isEmpty() || XWaylandWindows::servesAt(x11));
}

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
