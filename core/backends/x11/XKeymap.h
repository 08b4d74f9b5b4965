#pragma once

#include "core/backends/x11/XConnection.h"
#include "core/backends/xkb/KeyTable.h"

#include <QMap>

namespace clawd {

// The keyboard layout in force when it was read. Symbols that it lacks can be lent to unused keys; the
// layout is put back on destruction.
class XKeymap {
public:
    static Result<std::unique_ptr<XKeymap>> read(XConnection& x);
    ~XKeymap();

    std::optional<Stroke> strokeFor(Keysym symbol) const;
    // Without the loans.
    const KeyTable& layout() const { return m_layout; }
    qsizetype lendingCapacity() const { return m_unused.size() * 2; }
    // Replaces earlier loans. It is one request, since every client rereads the layout after each.
    Status lend(const QList<Keysym>& symbols);
    bool hasLent() const { return !m_lent.isEmpty(); }

private:
    explicit XKeymap(XConnection& x) : m_x(x) {}
    Status readStrokes();
    Status readSymbolTable();

    XConnection& m_x;
    KeyTable m_layout;
    QHash<Keysym, Stroke> m_lent;

    QList<xcb_keycode_t> m_unused;
    QMap<xcb_keycode_t, QByteArray> m_table; // Each key's symbols, in XKB's wire format.
};

} // namespace clawd
