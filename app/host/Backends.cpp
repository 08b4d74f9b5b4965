#include "app/host/Backends.h"

#include "core/backends/cdp/CdpDriver.h"
#include "core/backends/tesseract/TesseractRecognizer.h"
#include "core/base/Files.h"
#include "core/safety/Settings.h"

namespace clawd {

namespace {

Result<bool> usesPipe() {
    TRY_SET(const Settings settings, SettingsFile(dataPath("settings.json")).load());
    return settings.browserPipe;
}

} // namespace

struct Backends::BrowserParts {
    BrowserParts(Desktop& desktop, const QString& privateDesktop, const CdpBrowser::IsOnThisDesktop& hasWindow)
        : own(desktop.apps(), std::bind_front(&Desktop::launchLogged, &desktop), privateDesktop, usesPipe),
          reader(own, hasWindow), driver(reader, own) {}

    OwnBrowser own;
    CdpBrowser reader;
    CdpDriver driver;
};

Result<std::unique_ptr<Backends>> Backends::load(const DesktopAddress& address) {
    TRY_SET(auto desktop, Platform::current().openDesktop(address));
    return std::unique_ptr<Backends>(new Backends(std::move(desktop)));
}

Backends::Backends(std::unique_ptr<Desktop> desktop)
    : m_desktop(std::move(desktop)), m_ocr(std::make_unique<TesseractRecognizer>()) {}

Backends::~Backends() = default;

ReadPorts Backends::readPorts() {
    return {m_ports.windows,   m_ports.trees,     *m_ocr,
            m_ports.clipboard, m_desktop->apps(), m_platform.conventions()};
}

ActionPorts Backends::actionPorts() {
    return {m_ports.input, m_ports.controller, m_ports.elements, m_ports.clipboardWriter,
            m_desktop->launcher()};
}

Backends::Browser Backends::makeBrowser(const QString& privateDesktop) {
    const CdpBrowser::IsOnThisDesktop hasWindow = [this](qint64 pid) {
        return std::ranges::count(m_ports.windows.windows().valueOr({}).all, pid, &Window::pid) > 0;
    };
    m_browser = std::make_unique<BrowserParts>(*m_desktop, privateDesktop,
                                               privateDesktop.isEmpty() ? nullptr : hasWindow);
    return {m_browser->reader, m_browser->driver};
}

} // namespace clawd
