#pragma once

#include "core/ports/acting/ActionPorts.h"
#include "core/ports/acting/PageDriver.h"
#include "core/ports/reading/InputWatcher.h"
#include "core/ports/reading/PageReader.h"
#include "core/ports/reading/ReadPorts.h"
#include "core/ports/reading/SecretStore.h"
#include "core/ports/reading/TreeProbe.h"
#include "core/ports/reading/WindowCamera.h"

#include <QProcessEnvironment>

namespace clawd {

class WindowSystem;

// Every backend of one desktop.
class Backends {
public:
    // For the desktop that programs with this environment run on.
    static Result<std::unique_ptr<Backends>> load(const QProcessEnvironment& environment);
    ~Backends();

    ReadPorts readPorts();
    ActionPorts actionPorts();
    InputWatcher& inputWatcher();
    SecretStore& secrets();
    TreeProbe& probe();
    WindowCamera& camera();
    // Another one, which holds windows of its own.
    std::shared_ptr<WindowCamera> makeCamera();
    WindowSystem& system();

    struct Browser {
        PageReader& reader;
        PageDriver& driver;
    };
    // Call it once. The name is that of a private desktop, and empty for the person's own.
    Browser makeBrowser(const QString& privateDesktop);

    // That of this process, such as ":0" or "wayland-0".
    static QString ownDisplay();
    static bool isWayland(const QString& display);
    // Installs what this session's compositor needs to let this program in.
    static Status admitSelf();
    static bool isReachable(const QString& display);
    // Calls `pressed`, on another thread, for as long as the returned object lives.
    static Result<Subscription> watchKey(const QString& display, const KeyChord& chord,
                                         std::function<void()> pressed, std::function<void()> released = {});
    static std::unique_ptr<TextRecognizer> makeRecognizer();

private:
    struct Parts;
    explicit Backends(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace clawd
