#pragma once

#include "core/ports/acting/PageDriver.h"
#include "core/ports/platform/Platform.h"
#include "core/ports/reading/PageReader.h"
#include "core/ports/reading/ReadPorts.h"

namespace clawd {

// Every backend of one desktop: the platform's, and those that are the same on every system.
class Backends {
public:
    static Result<std::unique_ptr<Backends>> load(const DesktopAddress& address);
    ~Backends();

    Desktop& desktop() { return *m_desktop; }
    ReadPorts readPorts();
    ActionPorts actionPorts();
    InputWatcher& inputWatcher() { return m_ports.watcher; }
    SecretStore& secrets() { return m_platform.secrets(); }

    struct Browser {
        PageReader& reader;
        PageDriver& driver;
    };
    // Call it once. The name is that of a private desktop, and empty for the person's own.
    Browser makeBrowser(const QString& privateDesktop);

private:
    struct BrowserParts;
    explicit Backends(std::unique_ptr<Desktop> desktop);

    Platform& m_platform = Platform::current();
    const std::unique_ptr<Desktop> m_desktop;
    const Desktop::Ports m_ports = m_desktop->ports();
    const std::unique_ptr<TextRecognizer> m_ocr;
    std::unique_ptr<BrowserParts> m_browser;
};

} // namespace clawd
