#pragma once

#include "core/backends/xkb/KeyTable.h"

namespace clawd {

// A compiled keyboard layout.
class Layout {
public:
    static Result<Layout> named(const QString& layout, const QString& variant, const QString& options);
    static Result<Layout> parse(const QByteArray& text);
    // The US layout, with these symbols on keys that they do not need otherwise.
    static Result<Layout> lending(const QList<Keysym>& symbols);
    static const KeyTable& plainKeys();
    // So many symbols always fit a layout that lends.
    static constexpr qsizetype mostLent = 47;

    xkb_keymap& keymap() const { return *m_keymap; }
    QByteArray text() const;
    // Of a layout that lends: its section for a file of XKB symbols.
    const QByteArray& symbols() const { return m_symbols; }

private:
    static Result<Layout> from(xkb_keymap* keymap);

    std::shared_ptr<xkb_keymap> m_keymap;
    QByteArray m_symbols;
};

// As XKB spells it, such as "Return".
QString nameOfKeysym(Keysym symbol);

} // namespace clawd
