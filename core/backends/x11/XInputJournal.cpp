#include "core/backends/x11/XInputJournal.h"

#include "core/backends/x11/Xkb.h"

#include <span>

namespace clawd {
namespace {

const QByteArray journalPrefix = "_CLAWDCURSOR_INPUT_";

} // namespace

XInputJournal::XInputJournal(XConnection& x)
    : m_x(x), m_name(x.atom(QByteArray(journalPrefix + QByteArray::number(x.clientId(), 16)).constData())) {
    x.await(xcb_xkb_use_extension_reply, xcb_xkb_use_extension(x.raw(), 1, 0));
    // This comes first, because the server may have given us the id, and so the name, of a client that died.
    undoAbandoned();
    xcb_set_selection_owner(x.raw(), x.helperWindow(), m_name, XCB_CURRENT_TIME);
}

void XInputJournal::noteHeld(const Held& held) {
    m_held.clear();
    for (const xcb_keycode_t key : held.keys)
        m_held << Entry{Key, key};
    if (held.button != 0)
        m_held << Entry{Button, held.button};
    if (held.isCapsLockSuspended)
        m_held << Entry{CapsLock};
    if (held.formerNumLock)
        m_held << Entry{NumLock, *held.formerNumLock};
    store();
}

void XInputJournal::noteBorrowed(const QList<BorrowedKey>& keys) {
    m_borrowed.clear();
    for (const BorrowedKey& key : keys)
        m_borrowed << Entry{Borrowed, key.code, key.symbols};
    store();
}

void XInputJournal::store() {
    const QList<Entry> entries = m_held + m_borrowed;
    if (entries.isEmpty())
        xcb_delete_property(m_x.raw(), m_x.root(), m_name);
    else
        xcb_change_property(m_x.raw(), XCB_PROP_MODE_REPLACE, m_x.root(), m_name, XCB_ATOM_CARDINAL, 32,
                            entries.size() * sizeof(Entry) / 4, entries.constData());
}

QList<xcb_atom_t> XInputJournal::allJournals() {
    const auto properties = m_x.await(xcb_list_properties_reply, xcb_list_properties(m_x.raw(), m_x.root()));
    if (!properties)
        return {};
    QList<std::pair<xcb_atom_t, xcb_get_atom_name_cookie_t>> requests;
    for (const xcb_atom_t atom : std::span(xcb_list_properties_atoms(properties.get()), properties->atoms_len))
        requests.emplace_back(atom, xcb_get_atom_name(m_x.raw(), atom));
    QList<xcb_atom_t> journals;
    for (const auto& [atom, cookie] : std::as_const(requests)) {
        const auto name = m_x.await(xcb_get_atom_name_reply, cookie);
        if (name &&
            QByteArrayView(xcb_get_atom_name_name(name.get()), name->name_len).startsWith(journalPrefix))
            journals << atom;
    }
    return journals;
}

bool XInputJournal::undoAbandoned() {
    bool found = false;
    for (const xcb_atom_t journal : allJournals()) {
        // No new client can take the name, and begin to use it, between the check and the undoing.
        const ServerGrab grab(m_x);
        const auto owner =
            m_x.await(xcb_get_selection_owner_reply, xcb_get_selection_owner(m_x.raw(), journal));
        if (owner && owner->owner == XCB_NONE) {
            undo(journal);
            found = true;
        }
    }
    return found;
}

// The server ignores the release of something that XTEST does not hold, so a person's own keys stay down.
void XInputJournal::undo(xcb_atom_t journal) {
    constexpr uint32_t mostWords = 1 << 16;
    const QByteArray stored =
        m_x.bytes(xcb_get_property(m_x.raw(), 0, m_x.root(), journal, XCB_ATOM_CARDINAL, 0, mostWords));
    QList<BorrowedKey> borrowed;
    for (const Entry& entry :
         std::span(reinterpret_cast<const Entry*>(stored.constData()), stored.size() / sizeof(Entry))) {
        const auto code = uint8_t(entry.code);
        if (entry.kind == Key)
            m_x.fakeInput(XCB_KEY_RELEASE, code);
        else if (entry.kind == Button)
            m_x.fakeInput(XCB_BUTTON_RELEASE, code);
        else if (entry.kind == CapsLock)
            setLock(m_x, KeyTable::capsLock, true);
        else if (entry.kind == NumLock)
            setLock(m_x, KeyTable::numLock, code != 0);
        else if (entry.kind == Borrowed)
            borrowed << BorrowedKey{code, entry.symbols};
    }
    if (!borrowed.isEmpty())
        if (const auto keymap = XKeymap::readForTyping(m_x))
            (void)(*keymap)->clear(borrowed);
    xcb_delete_property(m_x.raw(), m_x.root(), journal);
}

} // namespace clawd
