#pragma once

#include "core/base/Result.h"

#include <QFlags>
#include <QList>

namespace clawd {

enum class Modifier { Ctrl = 1, Alt = 2, Shift = 4, Super = 8 };
Q_DECLARE_FLAGS(Modifiers, Modifier)
Q_DECLARE_OPERATORS_FOR_FLAGS(Modifiers)

// Modifiers held around one key. Every spelling of a chord parses to the same value.
struct KeyChord {
    Modifiers modifiers;
    // One character, or a name from `namedKeys`; empty for modifiers alone.
    QString key;

    static Result<KeyChord> parse(const QString& text);
    // The chord that types a character: Enter for a newline, and so on.
    static KeyChord typing(char32_t character);
    static QStringList namedKeys();

    // "ctrl+shift+s"
    QString text() const;
    bool has(Modifier modifier) const { return modifiers.testFlag(modifier); }
    bool isCharacter() const;
    // No Ctrl, Alt or Super.
    bool isPlain() const { return !modifiers.testAnyFlags(Modifier::Ctrl | Modifier::Alt | Modifier::Super); }
    // The same key with at least the other's modifiers.
    bool includes(const KeyChord& other) const;

    bool operator==(const KeyChord&) const = default;
};

// A key that presses a control without its having the focus.
struct KeyBinding {
    QString label;
    KeyChord chord;
};

} // namespace clawd
