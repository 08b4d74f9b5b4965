#include "tests/support/TestDesktop.h"

#include "core/backends/freedesktop/TreeSwitches.h"
#include "core/backends/private_desktop/XvfbDesktop.h"
#include "core/backends/session/WindowSystem.h"
#include "core/base/Files.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <csignal>
#include <unistd.h>

namespace clawd::test {
namespace {

bool isMainWindow(const Window& window) {
    return window.title == "clawdcursor";
}

} // namespace

QString programPath() {
    return qEnvironmentVariable("CLAWD_PROGRAM", CLAWD_PROGRAM);
}

TestDesktop::TestDesktop(const DesktopOptions& options) : m_size(options.size) {
    const QByteArray realHome = qgetenv("HOME");
    qputenv("HOME", QFile::encodeName(m_home.path()));
    if (options.compositor.isEmpty()) {
        auto desktop = XvfbDesktop::start(options.size);
        require(desktop, desktop ? QString() : desktop.error().sentence());
        m_desktop = std::move(*desktop);
        environment = m_desktop->environment();
    } else {
        startWayland(options);
    }
    environment.insert("LC_ALL", "C.UTF-8");
    // No test may reach a model but its own scripted one.
    for (const QString& name : environment.keys())
        if (name.startsWith("OPENCLAW_") || name.endsWith("_API_KEY") || name.endsWith("_BASE_URL") ||
            name.endsWith("_MODEL"))
            environment.remove(name);
    environment.insert("AI_PROVIDER", "none");
    qputenv("HOME", realHome);
    if (options.startHost)
        startHost(options.flags + QStringList{"--accept"});
}

void TestDesktop::startWayland(const DesktopOptions& options) {
    environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "SWAYSOCK", "XAUTHORITY", "GDK_BACKEND", "XDG_CONFIG_HOME",
                             "XDG_DATA_HOME", "XDG_CACHE_HOME", "AT_SPI_BUS_ADDRESS"})
        environment.remove(name);
    // The extension is enabled before there is a bus, as it would be in the session before.
    for (const auto& [name, value] :
         {std::pair("GSETTINGS_BACKEND", "keyfile"), std::pair("LC_ALL", "C.UTF-8"),
          std::pair("XDG_SESSION_TYPE", "wayland"), std::pair("WAYLAND_DISPLAY", "none-yet"),
          std::pair("QT_QPA_PLATFORM", "wayland"), std::pair("SWAYSOCK", "none-yet")})
        environment.insert(name, value);
    environment.insert("XKB_DEFAULT_LAYOUT", options.layout);
    environment.insert("XDG_CURRENT_DESKTOP", options.compositor == "kwin" ? "KDE" : options.compositor);
    for (const QString& program :
         {QCoreApplication::applicationFilePath(), options.admitsHost ? programPath() : QString()}) {
        const Status admitted = program.isEmpty()
                                    ? Status()
                                    : WindowSystem::admit(environment, QFileInfo(program).canonicalFilePath());
        require(admitted, admitted ? QString() : admitted.error().sentence());
    }
    m_compositor = std::make_unique<Program>(
        QStringList{testFile("support/wayland-session"), options.compositor,
                    QString::number(options.size.width()), QString::number(options.size.height()),
                    QString::number(options.scale), QString::number(options.monitors),
                    options.hasXWayland ? "" : "no-xwayland"},
        environment);
    eventually([this] { return !m_compositor->values("ready").isEmpty() || !m_compositor->isRunning(); }, 90s);
    require(!m_compositor->values("ready").isEmpty(),
            "The compositor did not start: " + m_compositor->errors());
    for (const QString& line : m_compositor->output().split('\n', Qt::SkipEmptyParts))
        environment.insert(line.section('=', 0, 0), line.section('=', 1));
    // Accessibility is off, as on a user's desktop. The fixtures get their trees as if open_app had started
    // them.
    switchTreesOn(environment, "python3");
    // xcb reads it from the process.
    qputenv("XAUTHORITY", environment.value("XAUTHORITY").toLocal8Bit());
    // This also gives the seat its devices, before any application looks for them.
    require(eventually([this] {
                const auto windows = system().ports().windows.windows();
                return system().admission() && windows && windows->focused == 0;
            }),
            "The desktop does not let us in: " + m_compositor->errors());
}

WindowSystem& TestDesktop::system() const {
    if (!m_system) {
        auto opened = WindowSystem::open(environment);
        require(opened, opened ? QString() : opened.error().sentence());
        m_system = std::move(*opened);
    }
    return *m_system;
}

bool TestDesktop::offersPictures() const {
    return bool(system().offersPictures());
}

void TestDesktop::clickAt(QPoint point) {
    if (!m_compositor) {
        run({"xdotool", "mousemove", QString::number(point.x()), QString::number(point.y()), "click", "1"});
        return;
    }
    const WindowSystem::Ports ports = system().ports();
    const ScreenPoint place{point.x(), point.y()};
    const Status clicked = ports.input.click({place}, ports.windows.windowAt(place).valueOr(0), {});
    require(clicked, clicked ? QString() : clicked.error().sentence());
}

void TestDesktop::tapKey(const QString& chord) {
    const Status pressed =
        system().ports().input.press(*KeyChord::parse(chord), {.kind = WindowKind::Popup}, {});
    require(pressed, pressed ? QString() : pressed.error().sentence());
}

TestDesktop::~TestDesktop() {
    if (m_host)
        stopHost();
    while (!m_programs.empty())
        m_programs.pop_back();
}

void TestDesktop::startHost(const QStringList& flags) {
    m_host = std::make_unique<Program>(
        QStringList{programPath(), "serve", "--port", "0", "--bridge-port", "0"} + flags, environment);
    eventually([this] { return m_host->output().contains("Token:") || !m_host->isRunning(); }, 60s);
    m_port = m_host->output().section("127.0.0.1:", 1).section('\n', 0, 0).toUShort();
    require(m_port != 0, "The host did not start: " + m_host->errors());
}

void TestDesktop::stopHost() {
    if (m_host->isRunning())
        m_host->signal(SIGTERM);
    EXPECT_EQ(m_host->exitCode(), 0) << m_host->errors();
    m_host.reset();
}

QByteArray TestDesktop::read(const QString& relative) const {
    return readFile(home(relative)).valueOr({});
}

void TestDesktop::write(const QString& relative, const QByteArray& content) const {
    require(writePrivateFile(home(relative), content), "Cannot write " + relative);
}

QByteArray TestDesktop::requestBytes(const QByteArray& method, const QByteArray& path,
                                     const QByteArray& body) const {
    return method + ' ' + path + " HTTP/1.1\r\nHost: 127.0.0.1:" + QByteArray::number(m_port) +
           "\r\nAuthorization: Bearer " + read(".clawdcursor/token") +
           "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

Reply TestDesktop::post(const QByteArray& path, const QJsonObject& body) const {
    return Request(m_port, requestBytes("POST", path, compactJson(body))).reply();
}

Request TestDesktop::begin(const QString& tool, const QJsonObject& arguments) const {
    return {m_port, requestBytes("POST", "/execute/" + tool.toUtf8(), compactJson(arguments))};
}

Program& TestDesktop::start(const QStringList& command) {
    return *m_programs.emplace_back(std::make_unique<Program>(command, environment));
}

QString TestDesktop::run(const QStringList& command) {
    Program program(command, environment);
    require(program.exitCode() == 0, command.join(' ') + " failed: " + program.errors());
    return program.output();
}

QString TestDesktop::activeWindow() {
    if (m_compositor) {
        const WindowList windows = system().ports().windows.windows().valueOr({});
        return windows.active() && windows.active()->isApplication() ? QString::number(windows.focused)
                                                                     : QString();
    }
    // The window manager goes on naming a last window that has closed, and the next one may get its id.
    Program query({"xdotool", "getactivewindow", "getwindowgeometry"}, environment);
    return query.exitCode() == 0 ? query.output().simplified().section(' ', 1, 1) : QString();
}

Program& TestDesktop::fixture(const QStringList& scriptAndArguments) {
    const QString before = activeWindow();
    // Debian's own Python, which has the toolkits' bindings.
    Program& program =
        start(QStringList{"/usr/bin/python3", "-B", testFile("fixtures/" + scriptAndArguments.first())} +
              scriptAndArguments.mid(1));
    require(program.reaches("ready", "1", 90s), "The fixture did not start: " + program.errors());
    require(eventually([&] {
                return !QStringList{before, ""}.contains(activeWindow());
            }),
            "The fixture did not get the focus");
    return program;
}

bool TestDesktop::hasKeyring() {
    return run({"dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/",
                "org.freedesktop.DBus.ListNames"})
        .contains("org.freedesktop.secrets");
}

Program& TestDesktop::startKeyring() {
    Program& keyring = start({"gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets"});
    keyring.write("phrase");
    keyring.closeInput();
    require(eventually([this] { return hasKeyring(); }), "The keyring did not start");
    return keyring;
}

void TestDesktop::installQuietBrowser() const {
    write(".local/share/applications/chromium.desktop",
          "[Desktop Entry]\nName=Chromium\nExec=chromium --no-first-run --disable-gpu "
          "--disable-background-networking "
          "--disable-component-update --disable-sync --password-store=basic --test-type " +
              QByteArray(geteuid() == 0 ? "--no-sandbox" : "") + " %U\n");
}

void TestDesktop::installOfficeWithoutTips() const {
    const QString profile = environment.value("XDG_CONFIG_HOME") + "/libreoffice/4/user";
    require(QDir().mkpath(profile) && QFile::copy(testFile("fixtures/office-without-tips.xcu"),
                                                  profile + "/registrymodifications.xcu"),
            "Cannot write the profile");
}

void TestDesktop::openInBrowser(const QString& relative) const {
    installQuietBrowser();
    const Reply opened = call("open_app", {{"name", "chrome"}, {"args", QJsonArray{home(relative)}}});
    require(opened.confirmed(), opened.text());
}

void TestDesktop::moveActiveWindow(int x, int y) {
    // The window manager names a new window a moment after it has the focus.
    require(eventually([&] { return !activeWindow().isEmpty(); }), "No window is active");
    run({"xdotool", "getwindowfocus", "windowmove", "--sync", QString::number(x), QString::number(y)});
}

void TestDesktop::moveActiveWindowToSecondMonitor() {
    if (environment.value("XDG_CURRENT_DESKTOP") == "sway")
        run({"swaymsg", "move container to output right, focus output right"});
    else
        tapKey("super+shift+Right");
    require(eventually([this] {
                const WindowList windows = system().ports().windows.windows().valueOr({});
                return windows.active() && windows.active()->bounds.centre().x > m_size.width();
            }),
            "The window stayed on the first monitor");
}

void TestDesktop::useTwoMonitors() {
    const int half = m_size.width() / 2;
    const QString size = QString("%1/%2x%3/%4")
                             .arg(half)
                             .arg(half * 254 / 960)
                             .arg(m_size.height())
                             .arg(m_size.height() * 254 / 960);
    // Xvfb has one output. GTK 4 cannot place a menu on a monitor without one, so it goes to the right, where
    // the tests put their windows.
    run({"xrandr", "--setmonitor", "*left", size + "+0+0", "none"});
    run({"xrandr", "--setmonitor", "right", size + QString("+%1+0").arg(half), "screen"});
}

void TestDesktop::startCompositor() {
    start({"picom", "--config", "/dev/null", "--backend", "xrender", "--write-pid-path", home("picom.pid")});
    require(eventually([this] { return QFile::exists(home("picom.pid")); }), "The compositor did not start");
}

QJsonValue TestDesktop::pendingApproval() const {
    QJsonValue pending;
    require(eventually([&] { return (pending = get("/status")["pending"]).isObject(); }),
            "No approval was asked for");
    dialogControl("Deny");
    return pending;
}

QPoint TestDesktop::dialogControl(const QString& name) const {
    return ownControl([](const Window& window) { return window.title.startsWith("Approve") && window.focused; },
                      name, false);
}

QPoint TestDesktop::barControl(const QString& name) const {
    return ownControl([](const Window& window) { return window.title == "clawdcursor bar"; }, name, true);
}

QPoint TestDesktop::windowControl(const QString& name) const {
    return ownControl(isMainWindow, name, false);
}

bool TestDesktop::windowShows(const QString& name) const {
    return findOwnControl(isMainWindow, name, true).has_value();
}

std::optional<QPoint> TestDesktop::findOwnControl(const std::function<bool(const Window&)>& isIt,
                                                  const QString& name, bool mayBeLabel) const {
    const WindowSystem::Ports ports = system().ports();
    for (const Window& window : ports.windows.windows().valueOr({}).all) {
        if (!window.ours || !isIt(window))
            continue;
        for (const Node& node : ports.trees.read(window, {}, TreeScope::Showing, {}).valueOr({}).nodes) {
            const ScreenPoint centre{node.bounds.x + std::min(node.bounds.width / 2, 40),
                                     node.bounds.centre().y};
            if ((mayBeLabel || isInteractive(node.role)) && node.name.startsWith(name) &&
                !node.is(State::Disabled) && ports.windows.windowAt(centre).valueOr(0) == window.id)
                return QPoint(centre.x, centre.y);
        }
    }
    return std::nullopt;
}

QPoint TestDesktop::ownControl(const std::function<bool(const Window&)>& isIt, const QString& name,
                               bool mayBeLabel) const {
    std::optional<QPoint> centre;
    require(eventually([&] { return (centre = findOwnControl(isIt, name, mayBeLabel)).has_value(); }),
            "Our window has no enabled " + name);
    return *centre;
}

void TestDesktop::clickInDialog(const QString& name) {
    clickAt(dialogControl(name));
}

} // namespace clawd::test
