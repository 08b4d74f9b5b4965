#pragma once

#include "core/backends/x11/XConnection.h"
#include "core/model/KeyChord.h"

#include <QMap>

namespace clawd {

using Keysym = uint32_t;

// 0 for modifiers alone.
Keysym keysymOf(const KeyChord& chord);

// A key, and what to hold so that it gives the wanted symbol.
struct Stroke {
    xcb_keycode_t key = 0;
    bool shift = false;
    bool altGr = false;
};

// The keyboard layout in force when it was read. Symbols that it lacks can be lent to unused keys; the
// layout is put back on destruction.
class XKeymap {
public:
    static Result<std::unique_ptr<XKeymap>> read(XConnection& x);
    ~XKeymap();

    std::optional<Stroke> strokeFor(Keysym symbol) const;
    xcb_keycode_t keyFor(Modifier modifier) const;
    xcb_keycode_t altGrKey() const { return m_altGr; }
    // Every key that counts as the modifier, on either side of the keyboard.
    QList<xcb_keycode_t> keysFor(Modifier modifier) const { return m_modifierKeys.value(int(modifier)); }

    bool isOnLayout(Keysym symbol) const { return m_strokes.contains(symbol); }
    qsizetype lendingCapacity() const { return m_unused.size() * 2; }
    // Replaces earlier loans. It is one request, since every client rereads the layout after each.
    Status lend(const QList<Keysym>& symbols);
    bool hasLent() const { return !m_lent.isEmpty(); }

private:
    explicit XKeymap(XConnection& x) : m_x(x) {}
    Status readStrokes();
    Status readSymbolTable();

    XConnection& m_x;
    QHash<Keysym, Stroke> m_strokes;
    QHash<Keysym, Stroke> m_lent;
    QHash<int, QList<xcb_keycode_t>> m_modifierKeys;
    xcb_keycode_t m_altGr = 0;
    QList<xcb_keycode_t> m_unused;
    QMap<xcb_keycode_t, QByteArray> m_table; // Each key's symbols, in XKB's wire format.
};

} // namespace clawd
