#pragma once

#include "core/backends/xkb/KeyTable.h"
#include "core/ports/reading/InputWatcher.h"

struct xkb_compose_state;

namespace clawd {

// The modifiers in an X11 state mask.
Modifiers modifiersIn(uint32_t state);

// The button with this X11 number, which GNOME also uses.
InputEvent::Button buttonNumbered(int number);

// Turns the symbols of pressed keys into chords and text, through dead keys and compose sequences.
class KeyReader {
public:
    KeyReader();

    // Fills in the event's chord and text; false if the key makes no event. `plain` is what the key gives on
    // the first layout, with nothing held.
    bool read(Keysym symbol, Keysym plain, Modifiers held, InputEvent& event);

private:
    std::shared_ptr<xkb_compose_state> m_compose;
};

} // namespace clawd
