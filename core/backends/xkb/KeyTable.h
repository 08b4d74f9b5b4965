#pragma once

#include "core/base/Clock.h"
#include "core/model/KeyChord.h"

#include <QHash>

#include <memory>

struct xkb_keymap;

namespace clawd {

using Keysym = uint32_t;
// An X11 keycode, which is the kernel's number plus 8.
using Keycode = uint8_t;

// 0 for modifiers alone.
Keysym keysymOf(const KeyChord& chord);
bool isOnPad(Keysym symbol);
// One for each character.
Result<QList<Keysym>> keysymsOf(const QString& text);

// A key, and what to hold so that it gives the wanted symbol.
struct Stroke {
    Keycode key = 0;
    bool shift = false;
    bool altGr = false;
    std::optional<bool> numLock; // For a key of the pad whose symbol depends on it.
};

// Which key gives which symbol on one layout.
class KeyTable {
public:
    static constexpr uint32_t capsLock = 2;
    static constexpr uint32_t numLock = 16;

    KeyTable() = default;
    KeyTable(xkb_keymap& keymap, uint32_t group, uint32_t lockedModifiers);

    std::optional<Stroke> strokeFor(Keysym symbol) const;
    // Every key that counts as the modifier, on either side of the keyboard.
    QList<Keycode> keysFor(Modifier modifier) const { return m_modifierKeys.value(int(modifier)); }
    // The keys to press for a stroke, modifiers first.
    Result<QList<Keycode>> keysOf(const Stroke& stroke, Modifiers modifiers) const;

private:
    QHash<Keysym, Stroke> m_strokes;
    QHash<int, QList<Keycode>> m_modifierKeys;
    Keycode m_altGr = 0;
};

bool isSpaceAt(const QList<Keysym>& symbols, qsizetype index);
// Up to the next space, or the end. Spaces at `from` belong to the word that follows them.
qsizetype lengthOfWordAt(const QList<Keysym>& symbols, qsizetype from);

} // namespace clawd
