#include "core/backends/xkb/KeyReader.h"

#include "core/backends/xkb/KeyboardLayout.h"

#include <xkbcommon/xkbcommon-compose.h>

#include <array>
#include <clocale>

namespace clawd {

namespace {

QString characterOf(Keysym symbol) {
    const char32_t character = xkb_keysym_to_utf32(symbol);
    return QChar::isPrint(character) ? QString::fromUcs4(&character, 1) : QString();
}

} // namespace

Modifiers modifiersIn(uint32_t state) {
    Modifiers held;
    for (const auto& [modifier, mask] : {std::pair(Modifier::Shift, 1), std::pair(Modifier::Ctrl, 4),
                                         std::pair(Modifier::Alt, 8), std::pair(Modifier::Super, 64)})
        held.setFlag(modifier, state & mask);
    return held;
}

InputEvent::Button buttonNumbered(int number) {
    if (number == 1)
        return InputEvent::Button::Left;
    return number == 3 ? InputEvent::Button::Right : InputEvent::Button::Other;
}

KeyReader::KeyReader() {
    xkb_context* context = xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES);
    if (xkb_compose_table* table = xkb_compose_table_new_from_locale(context, std::setlocale(LC_CTYPE, nullptr),
                                                                     XKB_COMPOSE_COMPILE_NO_FLAGS)) {
        m_compose.reset(xkb_compose_state_new(table, XKB_COMPOSE_STATE_NO_FLAGS), xkb_compose_state_unref);
        xkb_compose_table_unref(table);
    }
    xkb_context_unref(context);
}

bool KeyReader::read(Keysym symbol, Keysym plain, Modifiers held, InputEvent& event) {
    event.chord = {held};
    QString text = characterOf(symbol);
    if (m_compose && event.chord.isPlain() &&
        xkb_compose_state_feed(m_compose.get(), symbol) == XKB_COMPOSE_FEED_ACCEPTED) {
        const xkb_compose_status status = xkb_compose_state_get_status(m_compose.get());
        if (status == XKB_COMPOSE_COMPOSING || status == XKB_COMPOSE_CANCELLED)
            return false;
        if (std::array<char, 64> composed{}; status == XKB_COMPOSE_COMPOSED) {
            xkb_compose_state_get_utf8(m_compose.get(), composed.data(), composed.size());
            text = QString::fromUtf8(composed.data());
        }
    }
    if (text.isEmpty() || text == " ") {
        event.chord.key =
            KeyChord::parse(nameOfKeysym(symbol).remove("KP_").remove("ISO_Left_")).valueOr({}).key;
        if (!KeyChord::namedKeys().contains(event.chord.key) || event.chord.key.endsWith("Lock"))
            return false;
    } else if (event.chord.isPlain() || !text.front().isLetter()) {
        // Shift only chose the symbol, which another layout may have without it.
        event.chord = {event.chord.modifiers & ~Modifiers(Modifier::Shift), text};
    } else {
        // Applications take Ctrl with a Cyrillic or Greek letter for the Latin one on that key.
        const QString first = characterOf(plain);
        event.chord.key =
            (text.front().script() == QChar::Script_Latin || first.isEmpty() ? text : first).toLower();
    }
    // Through `parse`, which knows the keys that the pad has a name for.
    if (isOnPad(symbol)) {
        const QString key = symbol == XKB_KEY_KP_Separator ? "." : event.chord.key;
        if (const auto onPad = KeyChord::parse(KeyChord{event.chord.modifiers, key, true}.text()))
            event.chord = *onPad;
    }
    event.text = event.chord.isPlain() ? text : QString();
    return true;
}

} // namespace clawd
