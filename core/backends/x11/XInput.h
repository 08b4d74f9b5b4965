#pragma once

#include "core/backends/x11/XInputJournal.h"
#include "core/backends/x11/XReconnecting.h"
#include "core/backends/x11/XWindows.h"
#include "core/model/Effect.h"
#include "core/ports/acting/ActionPorts.h"

namespace clawd {

// The X11 side of InputDevice, through XTEST. The lease makes sure that one thread uses it at a time.
class XInput {
public:
    // Sets `clientId` to its connection's, by which the watcher tells our input from that of other clients.
    XInput(XConnection& x, XReconnecting<XWindows>& windows, std::atomic<uint32_t>& clientId);

    Status move(ScreenPoint point);
    Status click(const Click& click, WindowId window, const Context& context);
    Status scroll(const Scroll& scroll, WindowId window, const Context& context);
    Status drag(const Drag& drag, WindowId window, const Context& context);
    Status press(const KeyChord& chord, const Window& window, const Context& context);
    Status type(const QString& text, const Window& window, const InputDevice::SpaceCheck& beforeSpace,
                const Context& context);

private:
    bool isAnythingHeld();
    // Runs `send` with the server grabbed, at a moment when the person holds no modifier or button.
    Status whenNothingIsHeld(const Context& context, const std::function<Status()>& send);
    Status pointAt(ScreenPoint point, WindowId window);
    Status whileButtonIsDown(ScreenPoint point, WindowId window, const Context& context,
                             const std::function<Status()>& work);
    Status clickButton(ScreenPoint point, uint8_t button, int count, WindowId window, const Context& context,
                       const QList<xcb_keycode_t>& held = {});

    Status sendKeys(const QList<Keysym>& symbols, Modifiers modifiers, const Window& window,
                    const InputDevice::SpaceCheck& beforeSpace, const Context& context);
    Status sendRun(const XKeymap& keymap, const QList<Keysym>& run, Modifiers modifiers, const Window& window);
    Status borrowKeysFor(XKeymap& keymap, const QList<Keysym>& upcoming, const Window& window);
    Status replaceBorrowedKeys(XKeymap& keymap, const QList<BorrowedKey>& keys, const Window& window);
    Status awaitInputTaken(const Window& window, const Context& context);
    void awaitEventsRead(const Window& window);

    XConnection& m_x;
    XReconnecting<XWindows>& m_windows;
    XInputJournal m_journal;
};

} // namespace clawd
