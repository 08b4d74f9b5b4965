#pragma once

#include "core/backends/compositor/Arrangement.h"
#include "core/backends/compositor/SessionFacts.h"
#include "core/backends/xkb/Layout.h"
#include "core/ports/acting/ActionPorts.h"
#include "core/ports/reading/ClipboardReader.h"
#include "core/ports/reading/InputWatcher.h"
#include "core/ports/showing/OverlayCanvas.h"

namespace clawd {

// A compositor's pointer and keyboard. Each call returns once the compositor has it.
class Seat {
public:
    virtual ~Seat() = default;

    virtual Status moveTo(QPointF point, const Space& space) = 0;
    // A relative motion to the same place. The compositor looks again at what lies under the pointer.
    virtual Status nudge() = 0;
    // In one go: a busy compositor would draw in between, and so turn a click into a long press.
    virtual Status sendButton(InputEvent::Button button, const QList<bool>& downs) = 0;
    Status setButton(InputEvent::Button button, bool down) { return sendButton(button, {down}); }
    virtual Status turnWheel(Direction direction, int notches) = 0;

    struct Keyboard {
        Layout layout;
        uint32_t group = 0;
        bool capsLock = false;
        bool inUse = false; // A person holds a modifier or a button.
    };
    virtual Result<Keyboard> keyboard() = 0;
    struct Key {
        Keycode code;
        bool down;
    };
    virtual Status send(const QList<Key>& keys) = 0;
    // Our keys go by this layout for as long as the returned object lives. Null where they cannot.
    virtual Result<Subscription> borrow(const Layout& layout) = 0;
    // For where they cannot: offers the text on the clipboard while `paste` runs, until it has been fetched.
    virtual Status offer(const QString& /*text*/, const std::function<Status()>& /*paste*/,
                         const Context& /*context*/) {
        return Error{ErrorCode::Unsupported, "The keyboard layout lacks a character of that text."};
    }
    // Keeps a watch on the pointer from catching anything, for as long as the returned object lives.
    virtual Subscription clearTheWay() { return nullptr; }
};

// What one Wayland compositor offers, in its own units. Safe to call from any thread.
class Compositor : public ClipboardReader, public ClipboardWriter {
public:
    struct Traits {
        QString name;
        bool listsPopups = false;
        bool listsXPopups = false;
        bool watchesMenus = false;  // A watch on the pointer also hears clicks in open menus.
        bool knowsXWayland = false; // As well as XWayland itself does.
        QStringList shortcomings;
        bool paintsPointer = false; // Into captures.
    };
    virtual Traits traits() const = 0;
    // Whether it lets this program in, and if not, how to mend that.
    virtual Status admission() = 0;
    // Whether it can take pictures at all. Captures nothing.
    virtual Status offersPictures() { return {}; }

    virtual Result<Arrangement> scene() = 0;
    virtual Result<Space> space() {
        TRY_SET(const Arrangement now, scene());
        return now.space();
    }
    virtual Result<QPointF> pointer() {
        TRY_SET(const Arrangement now, scene());
        return now.pointer.value_or(QPointF());
    }
    // The window that would get a click there, if the compositor can tell.
    virtual Result<std::optional<WindowId>> hit(QPointF /*point*/) { return std::optional<WindowId>(); }
    virtual Status activate(WindowId window) = 0;
    virtual Status minimize(WindowId window) = 0;

    struct Picture {
        QImage image;
        QRectF area;
    };
    // Together they hold the area, without our sprites.
    virtual Result<QList<Picture>> capture(const QRect& area) = 0;
    virtual Status canCaptureWindows() { return {}; }
    virtual Result<Picture> captureWindow(WindowId window) = 0;
    virtual void show(const QList<Picture>& sprites) = 0;

    virtual Seat& seat() = 0;

    struct PointerEvent {
        InputEvent event; // Without its point.
        QPointF point;
    };
    // Calls `heard`, on another thread, for as long as the returned object lives. With `swallows`, applications
    // get none of it.
    virtual Result<Subscription> watchPointer(std::function<void(const PointerEvent&)> heard,
                                              bool swallows) = 0;
};

} // namespace clawd
