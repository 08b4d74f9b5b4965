#pragma once

#include "core/model/KeyChord.h"

// Windows' numbers for keys and for the pointer's place.
namespace clawd::win {

struct VirtualKey {
    quint16 code = 0;
    bool isExtended = false; // It tells the arrow keys from the number pad's, and the two Enter keys apart.

    bool operator==(const VirtualKey&) const = default;
};

// For a key that is the same on every layout: a named one, or one of the number pad.
std::optional<VirtualKey> fixedKeyOf(const KeyChord& chord);
// The reverse, without modifiers.
std::optional<KeyChord> fixedChordOf(VirtualKey key);

// What a dead key and the character after it type.
QString afterDeadKey(QChar accent, const QString& character);

// SendInput counts each side of the desktop from 0 to 65535.
int absoluteCoordinate(int pixel, int desktopStart, int desktopSize);

} // namespace clawd::win
