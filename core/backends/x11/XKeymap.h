#pragma once

#include "core/backends/x11/XConnection.h"
#include "core/backends/xkb/KeyTable.h"

#include <QMap>

namespace clawd {

// A key that the layout leaves unused, with the symbols that we put on it: without and with Shift.
struct BorrowedKey {
    xcb_keycode_t code;
    std::array<Keysym, 2> symbols;
};

// The keyboard layout in force when it was read. Its unused keys can be borrowed for symbols that it lacks.
class XKeymap {
public:
    // Each keyboard has a layout of its own. This reads that of the one used last.
    static Result<std::unique_ptr<XKeymap>> read(XConnection& x);
    // Reads the layout of the keyboard that XTEST types on.
    static Result<std::unique_ptr<XKeymap>> readForTyping(XConnection& x);

    // Includes the borrowed keys.
    std::optional<Stroke> strokeFor(Keysym symbol) const;
    // Leaves out the borrowed keys.
    const KeyTable& layout() const { return m_layout; }

    qsizetype mostBorrowedSymbols() const { return m_unused.size() * 2; }
    // Picks unused keys for the symbols, without changing anything yet.
    Result<QList<BorrowedKey>> keysToBorrowFor(const QList<Keysym>& symbols) const;
    // Replaces what was borrowed before, so an empty list restores the layout.
    Status borrow(const QList<BorrowedKey>& keys);
    const QList<BorrowedKey>& borrowed() const { return m_borrowed; }
    // Frees keys that another client borrowed, except those that have been given other symbols since.
    Status clear(const QList<BorrowedKey>& keys);

private:
    using SymbolTable = QMap<xcb_keycode_t, QByteArray>; // Each key's symbols, in XKB's wire format.

    explicit XKeymap(XConnection& x) : m_x(x) {}
    Status readStrokes();
    Status readSymbolTable();
    Status write(const SymbolTable& table, xcb_keycode_t first, xcb_keycode_t last);

    XConnection& m_x;
    KeyTable m_layout;
    SymbolTable m_table;
    QList<xcb_keycode_t> m_unused;
    QList<BorrowedKey> m_borrowed;
};

// `lock` is KeyTable::capsLock or KeyTable::numLock.
void setLock(XConnection& x, uint32_t lock, bool on);

} // namespace clawd
