#pragma once

#include "core/backends/x11/XKeymap.h"
#include "core/backends/xkb/KeyReader.h"

#include <xkbcommon/xkbcommon.h>

namespace clawd {

// Works out what the application makes of a key, on whatever layout is in force.
class XKeyDecoder {
public:
    explicit XKeyDecoder(XConnection& x);

    // Programs such as xdotool put a symbol on a spare key for an instant, too short to be read back.
    void noteBorrowed(xcb_keycode_t key, const QList<Keysym>& symbols) { m_borrowed[key] = symbols; }
    // Sets the event's chord and text. False for a modifier, or a key within a compose sequence.
    bool decode(xcb_keycode_t key, uint16_t state, InputEvent& event);

private:
    void followLayout();
    Keysym symbolOf(xcb_keycode_t key, uint16_t state) const;

    XConnection& m_x;
    std::shared_ptr<xkb_context> m_context;
    std::shared_ptr<xkb_state> m_state;
    KeyReader m_reader;
    QHash<xcb_keycode_t, QList<Keysym>> m_borrowed;
};

} // namespace clawd
