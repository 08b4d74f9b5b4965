#include "core/model/KeyChord.h"

#include "core/base/Text.h"

#include <QHash>
#include <QMap>

namespace clawd {
namespace {

// From lower-case spelling to canonical key. Each entry is the key followed by its other spellings.
const QHash<QString, QString>& keySpellings() {
    static const QHash<QString, QString> spellings = [] {
        const QStringList entries{"Enter return",
                                  "Space spacebar",
                                  "Escape esc",
                                  "Delete del",
                                  "Backspace back_space",
                                  "Insert ins",
                                  "Up arrowup",
                                  "Down arrowdown",
                                  "Left arrowleft",
                                  "Right arrowright",
                                  "PageUp page_up pgup prior",
                                  "PageDown page_down pgdn next",
                                  "Print printscreen sysrq",
                                  "Menu contextmenu apps",
                                  "CapsLock caps_lock",
                                  "NumLock num_lock",
                                  "ScrollLock scroll_lock",
                                  "* asterisk star multiply",
                                  "+ plus add",
                                  "- minus dash subtract",
                                  "/ slash forwardslash divide",
                                  "\\ backslash",
                                  "= equals equal",
                                  "@ at",
                                  "# hash hashtag",
                                  "$ dollar",
                                  "% percent",
                                  "& ampersand",
                                  "_ underscore",
                                  ". period dot decimal",
                                  ", comma",
                                  ": colon",
                                  "; semicolon",
                                  "! exclamation",
                                  "? question",
                                  "~ tilde",
                                  "| pipe",
                                  "^ caret",
                                  "( leftparen",
                                  ") rightparen",
                                  "[ leftbracket bracketleft",
                                  "] rightbracket bracketright",
                                  "{ leftbrace",
                                  "} rightbrace",
                                  "< lessthan less",
                                  "> greaterthan greater",
                                  "' quote singlequote apostrophe",
                                  "\" doublequote",
                                  "` backtick grave"};
        QHash<QString, QString> table;
        for (const QString& entry : entries + KeyChord::namedKeys()) {
            const QStringList names = entry.split(' ');
            for (const QString& name : names)
                table.insert(name.toLower(), names.first());
        }
        for (int digit = 0; digit < 10; ++digit)
            table.insert("num" + QString::number(digit), QString::number(digit));
        return table;
    }();
    return spellings;
}

// The pad's keys whose meaning depends on Num Lock: with it, and without it or with Shift.
const QMap<QString, QString> padMovements{{"0", "Insert"}, {"1", "End"},   {"2", "Down"}, {"3", "PageDown"},
                                          {"4", "Left"},   {"6", "Right"}, {"7", "Home"}, {"8", "Up"},
                                          {"9", "PageUp"}, {".", "Delete"}};
const QMap<QString, QString> padSymbolNames{
    {"+", "Add"}, {"-", "Subtract"}, {"*", "Multiply"}, {"/", "Divide"}, {".", "Decimal"}};

bool isOnePrintable(const QString& text) {
    const auto characters = text.toUcs4();
    return characters.size() == 1 && QChar::isPrint(characters.first());
}

QString keyNamed(const QString& name) {
    return isOnePrintable(name) ? name : keySpellings().value(name.toLower());
}

// The key that a name such as "NumpadAdd" or "KP_7" means; empty if the pad has none.
QString padKeyNamed(const QString& name) {
    for (const QString prefix : {"numpad", "kp_"}) {
        if (!name.startsWith(prefix, Qt::CaseInsensitive))
            continue;
        const QString key = keyNamed(name.sliced(prefix.size()));
        if (key == "5" || key == "Enter" || padSymbolNames.contains(key) || padMovements.contains(key) ||
            !padMovements.key(key).isEmpty())
            return key;
    }
    return {};
}

QStringList allSpellings() {
    QStringList names = keySpellings().keys();
    for (const QString& name :
         padMovements.keys() + padMovements.values() + padSymbolNames.values() + QStringList{"5", "Enter"})
        names << "numpad" + name.toLower();
    return names;
}

std::optional<Modifier> modifierNamed(const QString& name) {
    static const std::vector<std::pair<Modifier, QStringList>> spellings{
        {Modifier::Ctrl, {"ctrl", "control", "mod", "primary", "leftcontrol", "rightcontrol", "control_l"}},
        {Modifier::Alt, {"alt", "opt", "option", "leftalt", "rightalt", "alt_l"}},
        {Modifier::Shift, {"shift", "leftshift", "rightshift", "shift_l"}},
        {Modifier::Super,
         {"super", "meta", "super_l", "win", "windows", "cmd", "command", "command_l", "leftsuper",
          "rightsuper"}}};
    for (const auto& [modifier, names] : spellings)
        if (names.contains(name, Qt::CaseInsensitive))
            return modifier;
    return std::nullopt;
}

// A plus where a key is expected is the plus key, as in "ctrl++".
QStringList chordParts(const QString& text) {
    QStringList parts{QString()};
    for (const QChar character : text) {
        if (character == '+' && !parts.last().trimmed().isEmpty())
            parts << QString();
        else
            parts.last() += character;
    }
    for (QString& part : parts)
        part = part.trimmed();
    return parts;
}

} // namespace

QStringList KeyChord::namedKeys() {
    QStringList names{"Enter",    "Space", "Tab",   "Escape", "Backspace", "Delete",  "Insert",
                      "Up",       "Down",  "Left",  "Right",  "Home",      "End",     "PageUp",
                      "PageDown", "Print", "Pause", "Menu",   "CapsLock",  "NumLock", "ScrollLock"};
    for (int number = 1; number <= 24; ++number)
        names << QString("F%1").arg(number);
    return names;
}

Result<KeyChord> KeyChord::parse(const QString& text) {
    if (text == " ")
        return typing(' ');
    KeyChord chord;
    for (const QString& part : chordParts(text)) {
        if (const auto modifier = modifierNamed(part)) {
            chord.modifiers |= *modifier;
            continue;
        }
        if (part.isEmpty())
            return Error{ErrorCode::InvalidArgument, QString("The chord %1 lacks a key.").arg(quoted(text))};
        const QString padKey = padKeyNamed(part);
        const QString key = padKey.isEmpty() ? keyNamed(part) : padKey;
        if (key.isEmpty())
            return Error{ErrorCode::InvalidArgument, QString("Unknown key %1.").arg(quoted(part)),
                         QString("Nearest: %1. For text, use type_text.")
                             .arg(nearest(part, allSpellings(), 3).join(", "))};
        if (!chord.key.isEmpty())
            return Error{ErrorCode::InvalidArgument, QString("The chord %1 has two keys.").arg(quoted(text)),
                         "A chord is modifiers and one key; press the keys one after the other."};
        chord.key = key;
        chord.onPad = !padKey.isEmpty();
    }
    // The gate must see that Shift with the pad's decimal point is Shift+Delete.
    if (chord.onPad && chord.has(Modifier::Shift))
        chord.key = padMovements.value(chord.key, chord.key);
    // "Ctrl+S" is how menus print ctrl+s; only a letter on its own keeps its case.
    if (chord.modifiers && chord.isCharacter() && isOnePrintable(chord.key.toLower()))
        chord.key = chord.key.toLower();
    return chord;
}

KeyChord KeyChord::typing(char32_t character) {
    switch (character) {
    case '\n':
        return {{}, "Enter"};
    case '\t':
        return {{}, "Tab"};
    case ' ':
        return {{}, "Space"};
    default:
        return {{}, QString::fromUcs4(&character, 1)};
    }
}

QString KeyChord::text() const {
    QStringList parts;
    for (const auto& [modifier, name] :
         {std::pair(Modifier::Ctrl, "ctrl"), std::pair(Modifier::Alt, "alt"),
          std::pair(Modifier::Shift, "shift"), std::pair(Modifier::Super, "super")})
        if (has(modifier))
            parts << name;
    if (!key.isEmpty())
        parts << (onPad ? "Numpad" + padSymbolNames.value(key, key) : key);
    return parts.join('+');
}

bool KeyChord::isCharacter() const {
    return key.toUcs4().size() == 1;
}

bool KeyChord::includes(const KeyChord& other) const {
    return key == other.key && (modifiers & other.modifiers) == other.modifiers;
}

} // namespace clawd
