#pragma once

#include "core/base/Result.h"

#include <QFlags>
#include <QList>

namespace clawd {

enum class Modifier { Ctrl = 1, Alt = 2, Shift = 4, Super = 8 };
Q_DECLARE_FLAGS(Modifiers, Modifier)
Q_DECLARE_OPERATORS_FOR_FLAGS(Modifiers)

enum class MouseButton { Left, Right, Middle };

// Modifiers held around one key. Every spelling of a chord parses to the same value.
struct KeyChord {
    Modifiers modifiers;
    // One character, or a name from `namedKeys`; empty for modifiers alone.
    QString key;
    bool onPad = false; // The number pad's key with that meaning: "2" for Numpad2, and "Enter" for NumpadEnter.

    static Result<KeyChord> parse(const QString& text);
    // The chord that types a character: Enter for a newline, and so on.
    static KeyChord typing(char32_t character);
    static QStringList namedKeys();

    // "ctrl+shift+s"
    QString text() const;
    bool has(Modifier modifier) const { return modifiers.testFlag(modifier); }
    bool isPaste() const {
        return includes({Modifier::Ctrl, "v"}) || *this == KeyChord{Modifier::Shift, "Insert"};
    }
    bool isCharacter() const;
    // No Ctrl, Alt or Super.
    bool isPlain() const { return !modifiers.testAnyFlags(Modifier::Ctrl | Modifier::Alt | Modifier::Super); }
    // The same key with at least the other's modifiers.
    bool includes(const KeyChord& other) const;

    // A pad's key equals its twin, since most applications treat them alike and so must the gate.
    bool operator==(const KeyChord& other) const { return modifiers == other.modifiers && key == other.key; }
};

// A key that presses a control without its having the focus.
struct KeyBinding {
    QString label;
    KeyChord chord;
};

} // namespace clawd
