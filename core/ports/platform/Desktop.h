#pragma once

#include "core/ports/acting/ActionPorts.h"
#include "core/ports/reading/AppCatalog.h"
#include "core/ports/reading/ClipboardReader.h"
#include "core/ports/reading/InputWatcher.h"
#include "core/ports/reading/TreeProbe.h"
#include "core/ports/reading/TreeReader.h"
#include "core/ports/reading/WindowCamera.h"
#include "core/ports/reading/WindowReader.h"
#include "core/ports/showing/OverlayAid.h"
#include "core/ports/showing/OverlayCanvas.h"

namespace clawd {

// An open connection to one desktop.
class Desktop {
public:
    virtual ~Desktop() = default;

    struct Ports {
        WindowReader& windows;
        WindowController& controller;
        InputDevice& input;
        ClipboardReader& clipboard;
        ClipboardWriter& clipboardWriter;
        InputWatcher& watcher;
        TreeReader& trees;
        ElementOperator& elements;
        OverlayCanvas* canvas; // Null where the overlay has windows of its own.
    };
    virtual Ports ports() = 0;
    virtual TreeProbe& probe() = 0;
    virtual AppCatalog& apps() = 0;
    virtual Launcher& launcher() = 0;
    // Like `launcher`, and appends the start of the program's error output to a file.
    virtual Result<Launcher::Process> launchLogged(const Application& application, const QString& errorLog) = 0;

    // A camera follows one window at a time, so each user needs its own.
    virtual std::shared_ptr<WindowCamera> makeCamera() = 0;
    // For an overlay that has windows of its own. Fails if this process's windows are on another desktop.
    virtual Result<std::unique_ptr<OverlayAid>> openOverlayAid() = 0;

    // Whether the system lets this program read and control the desktop.
    virtual Status admission() = 0;
};

} // namespace clawd
