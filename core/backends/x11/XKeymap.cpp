#include "core/backends/x11/XKeymap.h"

#include "core/backends/x11/Xkb.h"

#include <xkbcommon/xkbcommon-x11.h>

#include <set>

namespace clawd {
namespace {

// Keycode 8 stands for "no key" on Linux, and some toolkits drop it.
constexpr xcb_keycode_t noKey = 8;

const Error unreadableLayout{ErrorCode::Unsupported, "Cannot read the keyboard layout from the display."};

template <typename Value>
QByteArray bytesOf(const Value& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

} // namespace

Result<std::unique_ptr<XKeymap>> XKeymap::read(XConnection& x) {
    if (!xkb_x11_setup_xkb_extension(x.raw(), 1, 0, XKB_X11_SETUP_XKB_EXTENSION_NO_FLAGS, nullptr, nullptr,
                                     nullptr, nullptr))
        return unreadableLayout;
    std::unique_ptr<XKeymap> keymap(new XKeymap(x));
    TRY(keymap->readStrokes());
    TRY(keymap->readSymbolTable());
    return keymap;
}

Result<std::unique_ptr<XKeymap>> XKeymap::readForTyping(XConnection& x) {
    // Releasing a key that is not down makes ours the keyboard used last, and reaches no application.
    x.fakeInput(XCB_KEY_RELEASE, noKey);
    return read(x);
}

Status XKeymap::readStrokes() {
    const std::unique_ptr<xkb_context, decltype(&xkb_context_unref)> context(
        xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    const std::unique_ptr<xkb_keymap, decltype(&xkb_keymap_unref)> keymap(
        xkb_x11_keymap_new_from_device(context.get(), m_x.raw(), xkb_x11_get_core_keyboard_device_id(m_x.raw()),
                                       XKB_KEYMAP_COMPILE_NO_FLAGS),
        xkb_keymap_unref);
    const auto current =
        m_x.await(xcb_xkb_get_state_reply, xcb_xkb_get_state(m_x.raw(), XCB_XKB_ID_USE_CORE_KBD));
    if (!keymap || !current)
        return unreadableLayout;

    m_layout = KeyTable(*keymap, current->group, current->lockedMods & ~XCB_MOD_MASK_LOCK);
    return {};
}

Status XKeymap::readSymbolTable() {
    const auto map = m_x.await(xcb_xkb_get_map_reply,
                               xcb_xkb_get_map(m_x.raw(), XCB_XKB_ID_USE_CORE_KBD, XCB_XKB_MAP_PART_KEY_SYMS, 0,
                                               0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0));
    if (!map)
        return unreadableLayout;
    const auto* next = static_cast<const char*>(xcb_xkb_get_map_map(map.get()));
    for (int index = 0; index < map->nKeySyms; ++index) {
        const auto* entry = reinterpret_cast<const xcb_xkb_key_sym_map_t*>(next);
        const auto key = xcb_keycode_t(map->firstKeySym + index);
        const auto size = qsizetype(sizeof *entry) + qsizetype(sizeof(Keysym)) * entry->nSyms;
        m_table.insert(key, QByteArray(next, size));
        if (entry->nSyms == 0 && key > noKey)
            m_unused << key;
        next += size;
    }
    return {};
}

std::optional<Stroke> XKeymap::strokeFor(Keysym symbol) const {
    for (const BorrowedKey& key : m_borrowed)
        if (key.symbols[0] == symbol || key.symbols[1] == symbol)
            return Stroke{key.code, key.symbols[0] != symbol};
    return m_layout.strokeFor(symbol);
}

Result<QList<BorrowedKey>> XKeymap::keysToBorrowFor(const QList<Keysym>& symbols) const {
    if (symbols.size() > mostBorrowedSymbols())
        return Error{ErrorCode::Unsupported,
                     "The keyboard layout has no unused key for a character that it lacks."};
    QList<BorrowedKey> keys;
    for (qsizetype index = 0; index < symbols.size(); index += 2)
        keys << BorrowedKey{m_unused[index / 2], {symbols[index], symbols.value(index + 1, symbols[index])}};
    return keys;
}

Status XKeymap::borrow(const QList<BorrowedKey>& keys) {
    SymbolTable table = m_table;
    for (const BorrowedKey& key : keys) {
        constexpr uint8_t twoLevelType = 1;
        const xcb_xkb_key_sym_map_t head{{twoLevelType}, 1, 2, 2};
        table[key.code] = bytesOf(head) + bytesOf(key.symbols);
    }
    TRY(write(table, m_unused.first(), m_unused.last()));
    m_borrowed = keys;
    return {};
}

Status XKeymap::clear(const QList<BorrowedKey>& keys) {
    std::set<xcb_keycode_t> cleared;
    for (const BorrowedKey& key : keys) {
        if (m_table.value(key.code).mid(sizeof(xcb_xkb_key_sym_map_t)) == bytesOf(key.symbols)) {
            m_table[key.code] = bytesOf(xcb_xkb_key_sym_map_t());
            cleared.insert(key.code);
        }
    }
    return cleared.empty() ? Status() : write(m_table, *cleared.begin(), *cleared.rbegin());
}

// It is one request, since every client rereads the layout after each.
Status XKeymap::write(const SymbolTable& table, xcb_keycode_t first, xcb_keycode_t last) {
    QByteArray entries;
    const int count = last - first + 1;
    for (int index = 0; index < count; ++index)
        entries += table[first + index];
    const auto total = uint16_t((entries.size() - count * sizeof(xcb_xkb_key_sym_map_t)) / sizeof(Keysym));
    const XReply<xcb_generic_error_t> error(xcb_request_check(
        m_x.raw(), xcb_xkb_set_map_checked(m_x.raw(), XCB_XKB_ID_USE_CORE_KBD, XCB_XKB_MAP_PART_KEY_SYMS, 0,
                                           m_table.firstKey(), m_table.lastKey(), 0, 0, first, count, total, 0,
                                           0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, entries.constData())));
    if (error)
        return Error{ErrorCode::Unsupported, "The display refused a change to the keyboard layout."};
    return {};
}

void setLock(XConnection& x, uint32_t lock, bool on) {
    xcb_xkb_latch_lock_state(x.raw(), XCB_XKB_ID_USE_CORE_KBD, lock, on ? lock : 0, 0, 0, 0xff, 0, 0);
}

} // namespace clawd
