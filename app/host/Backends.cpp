#include "app/host/Backends.h"

#include "core/backends/atspi/AtspiProbe.h"
#include "core/backends/atspi/AtspiTrees.h"
#include "core/backends/cdp/CdpDriver.h"
#include "core/backends/freedesktop/DesktopApps.h"
#include "core/backends/freedesktop/ProcessLauncher.h"
#include "core/backends/keychain/Keychain.h"
#include "core/backends/tesseract/TesseractRecognizer.h"
#include "core/backends/x11/X11Desktop.h"
#include "core/backends/x11/XWindowCamera.h"

namespace clawd {

struct Backends::Parts {
    Parts(std::unique_ptr<X11Desktop> opened, const QProcessEnvironment& environment)
        : x11(std::move(opened)),
          sessionBus(environment.value("DBUS_SESSION_BUS_ADDRESS",
                                       "unix:path=" + environment.value("XDG_RUNTIME_DIR") + "/bus")),
          trees(sessionBus, [this] { return x11->accessibilityBus(); }),
          probe(sessionBus, [this] { return x11->accessibilityBus(); }), camera(environment.value("DISPLAY")),
          apps(environment), launcher(environment) {}

    std::unique_ptr<X11Desktop> x11;
    QString sessionBus;
    AtspiTrees trees;
    AtspiProbe probe;
    XWindowCamera camera;
    std::unique_ptr<TextRecognizer> ocr = makeRecognizer();
    DesktopApps apps;
    ProcessLauncher launcher;
    Keychain keychain;
    std::optional<OwnBrowser> ownBrowser;
    std::optional<CdpBrowser> browser;
    std::optional<CdpDriver> pageDriver;
};

Result<std::unique_ptr<Backends>> Backends::load(const QProcessEnvironment& environment) {
    if (environment.value("XDG_SESSION_TYPE") == "wayland" && environment.contains("WAYLAND_DISPLAY"))
        return X11Desktop::waylandRefusal();
    TRY_SET(auto x11, X11Desktop::open(environment.value("DISPLAY")));
    return std::unique_ptr<Backends>(new Backends(std::make_unique<Parts>(std::move(x11), environment)));
}

Backends::Backends(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Backends::~Backends() = default;

Senses Backends::senses() {
    return {m_parts->x11->windowReader(), m_parts->trees, *m_parts->ocr, m_parts->x11->clipboardReader(),
            m_parts->apps};
}

Hands Backends::hands() {
    return {m_parts->x11->input(), m_parts->x11->windowController(), m_parts->trees,
            m_parts->x11->clipboardWriter(), m_parts->launcher};
}

InputWatcher& Backends::inputWatcher() {
    return m_parts->x11->inputWatcher();
}

SecretStore& Backends::secrets() {
    return m_parts->keychain;
}

TreeProbe& Backends::probe() {
    return m_parts->probe;
}

WindowCamera& Backends::camera() {
    return m_parts->camera;
}

Backends::Browser Backends::makeBrowser(const QString& privateDesktop) {
    OwnBrowser& own = m_parts->ownBrowser.emplace(
        m_parts->apps, std::bind_front(&ProcessLauncher::launchLogged, &m_parts->launcher), privateDesktop);
    CdpBrowser& browser = m_parts->browser.emplace(own);
    return {browser, m_parts->pageDriver.emplace(browser, own)};
}

bool Backends::hasWindowManager() {
    return m_parts->x11->hasWindowManager();
}

bool Backends::isReachable(const QString& display) {
    return X11Desktop::isReachable(display);
}

Result<std::shared_ptr<void>> Backends::watchKey(const QString& display, const KeyChord& chord,
                                                 std::function<void()> pressed,
                                                 std::function<void()> released) {
    return X11Desktop::watchKey(display, chord, std::move(pressed), std::move(released));
}

std::unique_ptr<TextRecognizer> Backends::makeRecognizer() {
    return std::make_unique<TesseractRecognizer>();
}

} // namespace clawd
