#pragma once

#include "core/backends/xkb/KeyTable.h"

namespace clawd {

// A compiled keyboard layout.
class KeyboardLayout {
public:
    static Result<KeyboardLayout> named(const QString& layout, const QString& variant, const QString& options);
    static Result<KeyboardLayout> parse(const QByteArray& text);
    // The US layout, with the symbols that it lacks put on keys that the other symbols do not need.
    static Result<KeyboardLayout> withExtraSymbols(const QList<Keysym>& symbols);
    static const KeyTable& usKeys();
    // `withExtraSymbols` always has room for this many.
    static constexpr qsizetype mostExtraSymbols = 47;

    xkb_keymap& keymap() const { return *m_keymap; }
    QByteArray text() const;
    // For a layout with extra symbols: its section for an XKB symbols file.
    const QByteArray& symbols() const { return m_symbols; }

private:
    static Result<KeyboardLayout> from(xkb_keymap* keymap);

    std::shared_ptr<xkb_keymap> m_keymap;
    QByteArray m_symbols;
};

// As XKB spells it, such as "Return".
QString nameOfKeysym(Keysym symbol);

} // namespace clawd
