#pragma once

#include "core/backends/windows/native/Win32.h"
#include "core/ports/reading/InputWatcher.h"

namespace clawd::win {

// The modifiers that are down now.
Modifiers heldModifiers();

// Turns a hook's key presses into chords and text, by the layout of the window in front.
class KeyDecoder {
public:
    // False for a key that gives no event: a modifier, a lock, a dead key or half a character.
    bool decode(const KBDLLHOOKSTRUCT& key, InputEvent& event);

private:
    bool decodeCharacter(const KBDLLHOOKSTRUCT& key, InputEvent& event);

    QChar m_accent;        // Of a dead key that has yet to get its letter.
    QString m_partialUnit; // The first half of a character that a program is sending.
};

} // namespace clawd::win
