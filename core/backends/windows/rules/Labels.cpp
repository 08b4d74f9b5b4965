#include "core/backends/windows/rules/Labels.h"

namespace clawd::win {

Label Label::parse(const QString& text) {
    Label label{.shortcut = printedChord(text.section('\t', 1))};
    const QString marked = text.section('\t', 0, 0);
    for (qsizetype index = 0; index < marked.size(); ++index) {
        const bool isMarked = marked[index] == '&';
        index += isMarked ? 1 : 0;
        const QString character = marked.mid(index, 1);
        if (isMarked && character != "&")
            label.mnemonic = character.toLower();
        label.name += character;
    }
    label.name = withPlainLineEnds(label.name).trimmed();
    return label;
}

QList<KeyBinding> Label::bindings() const {
    QList<KeyBinding> all;
    if (!mnemonic.isEmpty())
        all << KeyBinding{name, {Modifier::Alt, mnemonic}};
    if (shortcut)
        all << KeyBinding{name, *shortcut};
    return all;
}

std::optional<KeyChord> printedChord(const QString& text) {
    QString english = text.trimmed();
    for (const auto& [german, word] : {std::pair("Strg", "Ctrl"), std::pair("Umschalttaste", "Shift"),
                                       std::pair("Umschalt", "Shift"), std::pair("Entf", "Delete")})
        english.replace(german, word, Qt::CaseInsensitive);
    const auto chord = KeyChord::parse(english);
    return chord && !chord->key.isEmpty() ? std::optional(*chord) : std::nullopt;
}

QString withPlainLineEnds(QString text) {
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

int charactersBefore(const QString& text, qsizetype offset) {
    return int(withPlainLineEnds(text.left(offset)).toUcs4().size());
}

qsizetype offsetOfCharacter(const QString& text, int character) {
    qsizetype offset = 0;
    for (; character > 0 && offset < text.size(); --character)
        offset += text[offset].isHighSurrogate() || text.mid(offset, 2) == "\r\n" ? 2 : 1;
    return std::min(offset, text.size());
}

} // namespace clawd::win
