#include "core/backends/x11/XKeymap.h"

#include "core/backends/x11/Xkb.h"

#include <QMap>

#include <xkbcommon/xkbcommon-x11.h>

namespace clawd {
namespace {

const Error unreadableLayout{ErrorCode::Unsupported, "Cannot read the keyboard layout from the display."};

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

XKeymap::~XKeymap() {
    if (hasLent())
        (void)lend({});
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
        // Keycode 8 stands for "no key" on Linux, and some toolkits drop it.
        if (entry->nSyms == 0 && key > 8)
            m_unused << key;
        next += size;
    }
    return {};
}

std::optional<Stroke> XKeymap::strokeFor(Keysym symbol) const {
    return m_lent.contains(symbol) ? m_lent[symbol] : m_layout.strokeFor(symbol);
}

Status XKeymap::lend(const QList<Keysym>& symbols) {
    if (m_unused.isEmpty() || symbols.size() > lendingCapacity())
        return Error{ErrorCode::Unsupported,
                     "The keyboard layout has no unused key for a character that it lacks."};
    m_lent.clear();
    QMap<xcb_keycode_t, QByteArray> table = m_table;
    for (qsizetype index = 0; index < symbols.size(); index += 2) {
        const xcb_keycode_t key = m_unused[index / 2];
        constexpr uint8_t twoLevelType = 1;
        const struct {
            xcb_xkb_key_sym_map_t head;
            std::array<Keysym, 2> levels;
        } entry{{{twoLevelType}, 1, 2, 2}, {symbols[index], symbols.value(index + 1, symbols[index])}};
        table[key] = QByteArray(reinterpret_cast<const char*>(&entry), sizeof entry);
        m_lent.insert(entry.levels[1], {key, true});
        m_lent.insert(entry.levels[0], {key, false});
    }

    QByteArray entries;
    const int count = m_unused.last() - m_unused.first() + 1;
    for (int index = 0; index < count; ++index)
        entries += table[m_unused.first() + index];
    const auto total = uint16_t((entries.size() - count * sizeof(xcb_xkb_key_sym_map_t)) / sizeof(Keysym));
    const XReply<xcb_generic_error_t> error(xcb_request_check(
        m_x.raw(),
        xcb_xkb_set_map_checked(m_x.raw(), XCB_XKB_ID_USE_CORE_KBD, XCB_XKB_MAP_PART_KEY_SYMS, 0,
                                m_table.firstKey(), m_table.lastKey(), 0, 0, m_unused.first(), count, total, 0,
                                0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, entries.constData())));
    if (error)
        return Error{ErrorCode::Unsupported, "The display refused a change to the keyboard layout."};
    return {};
}

} // namespace clawd
