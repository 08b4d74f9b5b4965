#include "core/backends/xkb/KeyboardLayout.h"

#include <xkbcommon/xkbcommon.h>

#include <array>

namespace clawd {

namespace {

auto newContext() {
    return std::unique_ptr<xkb_context, decltype(&xkb_context_unref)>(
        xkb_context_new(XKB_CONTEXT_NO_ENVIRONMENT_NAMES), xkb_context_unref);
}

} // namespace

QString nameOfKeysym(Keysym symbol) {
    std::array<char, 64> name{};
    xkb_keysym_get_name(symbol, name.data(), name.size());
    return name.data();
}

Result<KeyboardLayout> KeyboardLayout::from(xkb_keymap* keymap) {
    if (!keymap)
        return Error{ErrorCode::Unsupported, "Cannot read the keyboard layout.", "Is xkb-data installed?"};
    KeyboardLayout layout;
    layout.m_keymap.reset(keymap, xkb_keymap_unref);
    return layout;
}

Result<KeyboardLayout> KeyboardLayout::named(const QString& layout, const QString& variant,
                                             const QString& options) {
    const std::array parts{layout.toUtf8(), variant.toUtf8(), options.toUtf8()};
    const xkb_rule_names names{"evdev", "pc105", parts[0].constData(), parts[1].constData(),
                               parts[2].constData()};
    return from(xkb_keymap_new_from_names(newContext().get(), &names, XKB_KEYMAP_COMPILE_NO_FLAGS));
}

Result<KeyboardLayout> KeyboardLayout::parse(const QByteArray& text) {
    return from(xkb_keymap_new_from_string(newContext().get(), text.constData(), XKB_KEYMAP_FORMAT_TEXT_V1,
                                           XKB_KEYMAP_COMPILE_NO_FLAGS));
}

const KeyTable& KeyboardLayout::usKeys() {
    static const KeyTable keys = [] {
        const auto plain = named("us", {}, {});
        return plain ? KeyTable(plain->keymap(), 0, 0) : KeyTable();
    }();
    return keys;
}

Result<KeyboardLayout> KeyboardLayout::withExtraSymbols(const QList<Keysym>& symbols) {
    static const Result<KeyboardLayout> plain = named("us", {}, {});
    TRY(plain);
    const KeyTable& usTable = usKeys();
    // Only keys that type something will do: Chromium drops those that it has no name for.
    QList<Keycode> spare;
    for (const char character : QByteArray("abcdefghijklmnopqrstuvwxyz0123456789`-=[]\\;',./"))
        spare << usTable.strokeFor(character).value_or(Stroke()).key;
    QList<Keysym> missing;
    for (const Keysym symbol : symbols) {
        if (const auto stroke = usTable.strokeFor(symbol))
            spare.removeAll(stroke->key);
        else if (symbol != 0 && !missing.contains(symbol))
            missing << symbol;
    }
    QByteArray keys;
    // This key type consumes Caps Lock, which would otherwise change the letter.
    for (qsizetype index = 0; index < std::min(missing.size(), spare.size()); ++index)
        keys += QString("replace key <%1> { type = \"ALPHABETIC\", [ 0x%2, 0x%2 ] };\n")
                    .arg(xkb_keymap_key_get_name(&plain->keymap(), spare[index]))
                    .arg(missing[index], 0, 16)
                    .toLatin1();
    TRY_SET(KeyboardLayout layout,
            parse("xkb_keymap { xkb_keycodes { include \"evdev\" }; xkb_types { include \"complete\" }; "
                  "xkb_compat { include \"complete\" }; xkb_symbols { include \"pc+us+inet(evdev)\"\n" +
                  keys + "}; };"));
    layout.m_symbols = "default xkb_symbols \"lent\" {\ninclude \"us\"\n" + keys + "};\n";
    return layout;
}

QByteArray KeyboardLayout::text() const {
    const std::unique_ptr<char, decltype(&free)> text(
        xkb_keymap_get_as_string(m_keymap.get(), XKB_KEYMAP_FORMAT_TEXT_V1), free);
    return text.get();
}

} // namespace clawd
