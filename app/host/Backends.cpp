#include "app/host/Backends.h"

#include "core/backends/atspi/AtspiProbe.h"
#include "core/backends/cdp/CdpDriver.h"
#include "core/backends/freedesktop/DesktopApps.h"
#include "core/backends/freedesktop/LinuxConventions.h"
#include "core/backends/freedesktop/ProcessLauncher.h"
#include "core/backends/keychain/Keychain.h"
#include "core/backends/session/WindowSystem.h"
#include "core/backends/tesseract/TesseractRecognizer.h"
#include "core/backends/x11/X11Desktop.h"

#include <QCoreApplication>
#include <QFile>

namespace clawd {

struct Backends::Parts {
    Parts(std::unique_ptr<WindowSystem> opened, const QProcessEnvironment& environment)
        : system(std::move(opened)),
          probe(sessionBusOf(environment), [this] { return system->accessibilityBus(); }), apps(environment),
          launcher(environment) {}

    std::unique_ptr<WindowSystem> system;
    WindowSystem::Ports ports = system->ports();
    AtspiProbe probe;
    std::shared_ptr<WindowCamera> camera = system->makeCamera();
    std::unique_ptr<TextRecognizer> ocr = makeRecognizer();
    DesktopApps apps;
    ProcessLauncher launcher;
    Keychain keychain;
    std::optional<OwnBrowser> ownBrowser;
    std::optional<CdpBrowser> browser;
    std::optional<CdpDriver> pageDriver;
};

Result<std::unique_ptr<Backends>> Backends::load(const QProcessEnvironment& environment) {
    TRY_SET(auto system, WindowSystem::open(environment));
    return std::unique_ptr<Backends>(new Backends(std::make_unique<Parts>(std::move(system), environment)));
}

Backends::Backends(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Backends::~Backends() = default;

ReadPorts Backends::readPorts() {
    return {m_parts->ports.windows,   m_parts->ports.trees, *m_parts->ocr,
            m_parts->ports.clipboard, m_parts->apps,        linuxConventions()};
}

ActionPorts Backends::actionPorts() {
    return {m_parts->ports.input, m_parts->ports.controller, m_parts->ports.trees,
            m_parts->ports.clipboardWriter, m_parts->launcher};
}

InputWatcher& Backends::inputWatcher() {
    return m_parts->ports.watcher;
}

SecretStore& Backends::secrets() {
    return m_parts->keychain;
}

TreeProbe& Backends::probe() {
    return m_parts->probe;
}

WindowCamera& Backends::camera() {
    return *m_parts->camera;
}

std::shared_ptr<WindowCamera> Backends::makeCamera() {
    return m_parts->system->makeCamera();
}

Backends::Browser Backends::makeBrowser(const QString& privateDesktop) {
    OwnBrowser& own = m_parts->ownBrowser.emplace(
        m_parts->apps, std::bind_front(&ProcessLauncher::launchLogged, &m_parts->launcher), privateDesktop);
    const CdpBrowser::IsHere hasWindow = [this](qint64 pid) {
        return std::ranges::count(system().ports().windows.windows().valueOr({}).all, pid, &Window::pid) > 0;
    };
    CdpBrowser& browser = m_parts->browser.emplace(own, privateDesktop.isEmpty() ? nullptr : hasWindow);
    return {browser, m_parts->pageDriver.emplace(browser, own)};
}

WindowSystem& Backends::system() {
    return *m_parts->system;
}

QString Backends::ownDisplay() {
    return WindowSystem::displayOf(QProcessEnvironment::systemEnvironment());
}

bool Backends::isWayland(const QString& display) {
    return !display.isEmpty() && !display.contains(':');
}

bool Backends::isReachable(const QString& display) {
    return isWayland(display) ? QFile::exists(waylandSocketOf(QProcessEnvironment::systemEnvironment()))
                              : X11Desktop::isReachable(display);
}

Status Backends::admitSelf() {
    return WindowSystem::admit(QProcessEnvironment::systemEnvironment(),
                               QCoreApplication::applicationFilePath());
}

Result<Subscription> Backends::watchKey(const QString& display, const KeyChord& chord,
                                        std::function<void()> pressed, std::function<void()> released) {
    if (!isWayland(display))
        return X11Desktop::watchKey(display, chord, std::move(pressed), std::move(released));
    return WindowSystem::watchKey(QProcessEnvironment::systemEnvironment(),
                                  {chord, std::move(pressed), std::move(released)});
}

std::unique_ptr<TextRecognizer> Backends::makeRecognizer() {
    return std::make_unique<TesseractRecognizer>();
}

} // namespace clawd
