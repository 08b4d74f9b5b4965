#pragma once

#include "core/backends/compositor/CompositorScene.h"
#include "core/backends/compositor/SessionFacts.h"
#include "core/backends/xkb/KeyboardLayout.h"
#include "core/ports/acting/ActionPorts.h"
#include "core/ports/reading/ClipboardReader.h"
#include "core/ports/reading/InputWatcher.h"
#include "core/ports/showing/OverlayCanvas.h"

namespace clawd {

// A compositor's pointer and keyboard. Each call returns once the compositor has it.
class Seat {
public:
    virtual ~Seat() = default;

    virtual Status moveTo(QPointF point, const CoordinateMap& coordinates) = 0;
    // A relative motion to the same place. The compositor looks again at what lies under the pointer.
    virtual Status nudge() = 0;
    // Sends the presses and releases together, since a busy compositor would draw between separate calls and so
    // turn a click into a long press.
    virtual Status sendButton(InputEvent::Button button, const QList<bool>& downs) = 0;
    Status setButton(InputEvent::Button button, bool down) { return sendButton(button, {down}); }
    virtual Status turnWheel(Direction direction, int notches) = 0;

    struct Keyboard {
        KeyboardLayout layout;
        uint32_t group = 0;
        bool capsLock = false;
        bool inUse = false; // A person holds a modifier or a button.
        bool numLock = false;
    };
    virtual Result<Keyboard> keyboard() = 0;
    struct Key {
        Keycode code;
        bool down;
    };
    virtual Status send(const QList<Key>& keys) = 0;
    // Our keys use this layout for as long as the returned object lives. Null if the compositor cannot do that.
    virtual Result<Subscription> useLayout(const KeyboardLayout& layout) = 0;
    // The fallback for such a compositor: puts the text on the clipboard, runs `paste`, and waits until the
    // text has been fetched.
    virtual Status offer(const QString& /*text*/, const std::function<Status()>& /*paste*/,
                         const Context& /*context*/) {
        return Error{ErrorCode::Unsupported, "The keyboard layout lacks a character of that text."};
    }
    // Lets pointer input through to applications, past any pointer watch, for as long as the returned object
    // lives.
    virtual Subscription suspendPointerWatch() { return nullptr; }
};

// What one Wayland compositor offers, in its own units. Safe to call from any thread.
class Compositor : public ClipboardReader, public ClipboardWriter {
public:
    struct Traits {
        QString name;
        bool listsPopups = false;
        bool listsXPopups = false;
        bool watchesMenus = false;  // An input watch also sees clicks in open menus.
        bool watchesKeys = false;   // An input watch also sees the keyboard.
        bool knowsXWayland = false; // It knows as much about X11 windows as XWayland does.
        QStringList shortcomings;
        bool paintsPointer = false; // Its captures show the pointer.
        QStringList testedVersions; // Each stands for all that begin with it.
    };
    virtual Traits traits() const = 0;
    // Such as "48.7"; empty if it does not tell.
    virtual QString version() = 0;
    // Whether it lets this program in, and if not, how to mend that.
    virtual Status admission() = 0;
    // Whether it can take pictures at all. Captures nothing.
    virtual Status offersPictures() { return {}; }

    virtual Result<CompositorScene> scene() = 0;
    virtual Result<CoordinateMap> coordinates() {
        TRY_SET(const CompositorScene now, scene());
        return now.coordinates();
    }
    virtual Result<QPointF> pointer() {
        TRY_SET(const CompositorScene now, scene());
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
    // Pictures that together cover the area, without our sprites.
    virtual Result<QList<Picture>> capture(const QRect& area) = 0;
    virtual Status canCaptureWindows() { return {}; }
    virtual Result<Picture> captureWindow(WindowId window) = 0;
    virtual void show(const QList<Picture>& sprites) = 0;

    virtual Seat& seat() = 0;

    struct SeatEvent {
        InputEvent event; // Without its point.
        QPointF point;
    };
    // Calls `onEvent`, on another thread, for as long as the returned object lives. With `swallows`,
    // it is for the pointer alone, and applications get none of its events.
    virtual Result<Subscription> watchInput(std::function<void(const SeatEvent&)> onEvent, bool swallows) = 0;
};

} // namespace clawd
