#pragma once

#include "core/backends/atspi/AtspiTrees.h"
#include "core/backends/compositor/SessionFacts.h"
#include "core/ports/reading/ClipboardReader.h"
#include "core/ports/reading/InputWatcher.h"
#include "core/ports/reading/WindowCamera.h"
#include "core/ports/reading/WindowReader.h"
#include "core/ports/showing/OverlayCanvas.h"

namespace clawd {

// The backends of one desktop session: X11, or one of the Wayland compositors. This is the one place that
// picks.
class WindowSystem {
public:
    // For the desktop that programs with this environment run on.
    static Result<std::unique_ptr<WindowSystem>> open(const QProcessEnvironment& environment);
    virtual ~WindowSystem() = default;

    // Such as ":0" or "wayland-0".
    static QString displayOf(const QProcessEnvironment& environment);
    // Calls the key's functions for as long as the returned object lives.
    static Result<Subscription> watchKey(const QProcessEnvironment& environment, const Hotkey& hotkey);
    // Does what the compositor needs before it lets that program in.
    static Status admit(const QProcessEnvironment& environment, const QString& program);

    struct Ports {
        WindowReader& windows;
        WindowController& controller;
        InputDevice& input;
        ClipboardReader& clipboard;
        ClipboardWriter& clipboardWriter;
        InputWatcher& watcher;
        AtspiTrees& trees;
        OverlayCanvas* canvas; // Null where the overlay has windows of its own.
    };
    virtual Ports ports() = 0;
    // Each holds windows of its own.
    virtual std::shared_ptr<WindowCamera> makeCamera() = 0;

    // Such as "X11" or "sway".
    virtual QString name() const = 0;
    // Whether the compositor lets this program in.
    virtual Status admission() { return {}; }
    virtual Status offersPictures() { return {}; }
    virtual bool hasWindowManager() { return true; }
    // What cannot be done here, in a sentence each.
    virtual QStringList shortcomings() const { return {}; }
    // Where the desktop says its accessibility bus is; may be empty.
    virtual QString accessibilityBus() { return {}; }
};

} // namespace clawd
