#pragma once

#include "core/backends/x11/XKeymap.h"
#include "core/backends/x11/XWindows.h"

namespace clawd {

// Input through XTEST. The lease makes sure that one thread uses it at a time.
class XInput : public InputDevice {
public:
    XInput(std::unique_ptr<XConnection> connection, XWindows& windows);

    Status move(ScreenPoint point) override;
    Status click(const Click& click, WindowId window, const Context& context) override;
    Status scroll(const Scroll& scroll, WindowId window, const Context& context) override;
    Status drag(const Drag& drag, WindowId window, const Context& context) override;
    Status press(const KeyChord& chord, const Window& window, const Context& context) override;
    Status type(const QString& text, const Window& window, const Context& context) override;

    // Tells our input from that of other clients.
    uint32_t clientId() const { return xcb_get_setup(m_x->raw())->resource_id_base; }

private:
    void fake(uint8_t type, uint8_t detail, ScreenPoint point = {});
    bool isAnythingHeld();
    // Runs `send` with the server grabbed, at a moment when the person holds no modifier or button.
    Status whenHandsAreOff(const Context& context, const std::function<Status()>& send);
    Status pointAt(ScreenPoint point, WindowId window);
    Status tapButton(ScreenPoint point, uint8_t button, int count, WindowId window, const Context& context,
                     const QList<xcb_keycode_t>& held = {});

    Status sendKeys(const QList<Keysym>& symbols, Modifiers modifiers, const Window& window,
                    const Context& context);
    Status sendRun(const XKeymap& keymap, const QList<Keysym>& run, Modifiers modifiers, const Window& window);
    void awaitLentKeysRead(const Window& window);

    std::unique_ptr<XConnection> m_x;
    XWindows& m_windows;
};

} // namespace clawd
