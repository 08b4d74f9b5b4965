#pragma once

#include "core/backends/x11/XKeymap.h"

#include <QSet>

namespace clawd {

// A global key. It watches raw key events, because a key grab does not fire while a menu holds the keyboard.
// Other keys are compared with it and not stored.
class XHotkey {
public:
    // `pressed` and `released` are called on a thread of the hotkey's own.
    static Result<std::unique_ptr<XHotkey>> watch(const QString& display, const KeyChord& chord,
                                                  std::function<void()> pressed,
                                                  std::function<void()> released = {});
    ~XHotkey();

private:
    XHotkey(std::unique_ptr<XConnection> connection, KeyChord chord, std::function<void()> pressed,
            std::function<void()> released);
    Status followLayout();
    void release(xcb_keycode_t key);
    void handle(const xcb_generic_event_t& event);

    std::unique_ptr<XConnection> m_x;
    KeyChord m_chord;
    std::function<void()> m_pressed;
    std::function<void()> m_released; // May be empty.
    bool m_isHeld = false;
    std::unique_ptr<XKeymap> m_keymap;
    xcb_keycode_t m_key = 0;
    QSet<xcb_keycode_t> m_down;
};

} // namespace clawd
