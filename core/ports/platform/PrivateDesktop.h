#pragma once

#include "core/base/Result.h"
#include "core/ports/platform/DesktopAddress.h"

#include <functional>

namespace clawd {

// Where the applications of a private desktop keep their settings and data.
struct DesktopProfile {
    bool isUsers = false; // Where they do on the user's own desktop.
    QString folder;       // Else here. Without one, in a folder that ends with the desktop.
};

// A desktop that nobody sees. It ends with this object or this process, and takes its applications with it.
class PrivateDesktop {
public:
    virtual ~PrivateDesktop() = default;

    virtual DesktopAddress address() const = 0;
    // One line that tells a person how to run a program on it.
    virtual QString howToJoin() const = 0;

    // Calls `failed` once, on another thread, if the desktop ends. One that does not answer when this process
    // is asked to end is killed, so that nothing stays blocked on it.
    virtual void onFailure(std::function<void(const Error&)> failed) = 0;
    // The failure that `onFailure` found, if any.
    virtual Status status() const = 0;
};

} // namespace clawd
