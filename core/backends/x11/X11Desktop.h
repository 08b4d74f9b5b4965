#pragma once

#include "core/ports/acting/ActionPorts.h"
#include "core/ports/reading/ClipboardReader.h"
#include "core/ports/reading/InputWatcher.h"
#include "core/ports/reading/WindowReader.h"

namespace clawd {

// The X11 backend's ports, without xcb in sight. No call waits long for a server that has frozen or died: it
// fails, and works again once a frozen server responds.
class X11Desktop {
public:
    static Result<std::unique_ptr<X11Desktop>> open(const QString& display);
    ~X11Desktop();

    WindowReader& windowReader();
    WindowController& windowController();
    InputDevice& input();
    ClipboardReader& clipboardReader();
    ClipboardWriter& clipboardWriter();

    InputWatcher& inputWatcher();
    bool hasWindowManager();
    // Where the desktop says its accessibility bus is; may be empty.
    QString accessibilityBus();
    // Calls `pressed`, on another thread, for as long as the returned object lives.
    static Result<Subscription> watchKey(const QString& display, const KeyChord& chord,
                                         std::function<void()> pressed, std::function<void()> released = {});

    static bool isReachable(const QString& display);
    // Lets this user's programs, and nobody else's, into a server of ours without its cookie.
    static Status admitOwnUser(const QString& display, const QByteArray& cookie);

private:
    struct Parts;
    explicit X11Desktop(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace clawd
