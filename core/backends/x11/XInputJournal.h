#pragma once

#include "core/backends/x11/XKeymap.h"

namespace clawd {

// The X server keeps a client's pressed keys, pressed buttons and keymap changes after that client has died. So
// before we make such a change we note it on the server, where whoever comes next finds it and undoes it.
//
// Each connection's journal is a property of the root window. The connection also owns a selection of the same
// name, which the server takes away when the client ends: a journal without an owner has been abandoned.
class XInputJournal {
public:
    // Undoes what abandoned journals list, and starts an empty one.
    explicit XInputJournal(XConnection& x);

    // What is about to be pressed or switched off.
    struct Held {
        QList<xcb_keycode_t> keys;
        uint8_t button = 0;
        bool isCapsLockSuspended = false;
        std::optional<bool> formerNumLock;
    };
    // Each replaces what it noted before.
    void noteHeld(const Held& held);
    void noteBorrowed(const QList<BorrowedKey>& keys);

    // True if there was an abandoned journal. Those of live clients are left alone. Not under a server grab.
    bool undoAbandoned();

private:
    enum Kind : uint32_t { Key, Button, CapsLock, Borrowed, NumLock };
    // As it is stored in the property.
    struct Entry {
        Kind kind;
        uint32_t code;
        std::array<Keysym, 2> symbols;
    };
    void store();
    QList<xcb_atom_t> allJournals();
    void undo(xcb_atom_t journal);

    XConnection& m_x;
    const xcb_atom_t m_name;
    QList<Entry> m_held;
    QList<Entry> m_borrowed;
};

} // namespace clawd
