#pragma once

#include "core/backends/compositor/SessionFacts.h"
#include "core/ports/platform/Desktop.h"

namespace clawd {

// The backends of one Linux desktop session. This is the one place that chooses between X11 and the Wayland
// compositors.
class WindowSystem : public Desktop {
public:
    // For the desktop that programs with this environment run on.
    static Result<std::unique_ptr<WindowSystem>> open(const QProcessEnvironment& environment);

    static bool isWayland(const QProcessEnvironment& environment);
    // Such as ":0" or "wayland-0".
    static QString displayOf(const QProcessEnvironment& environment);
    // Calls the key's functions for as long as the returned object lives.
    static Result<Subscription> watchKey(const QProcessEnvironment& environment, const Hotkey& hotkey);
    // Does what the compositor needs before it lets that program in.
    static Status admit(const QProcessEnvironment& environment, const QString& program);

    // Such as "X11" or "sway".
    virtual QString name() const = 0;
    // Empty where it makes no difference, or is not known.
    virtual QString version() { return {}; }
    virtual QStringList testedVersions() const { return {}; }
    virtual Status offersPictures() { return {}; }
    virtual bool hasWindowManager() { return true; }
    // What cannot be done here, in a sentence each.
    virtual QStringList shortcomings() const { return {}; }
};

} // namespace clawd
