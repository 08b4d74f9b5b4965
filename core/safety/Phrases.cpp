#include "core/safety/Phrases.h"

#include "core/base/Text.h"

namespace clawd {
namespace {

bool isWrittenWithoutSpaces(QChar letter) {
    const QChar::Script script = letter.script();
    return script == QChar::Script_Han || script == QChar::Script_Hiragana ||
           script == QChar::Script_Katakana || script == QChar::Script_Hangul || script == QChar::Script_Thai;
}

QString patternOf(const QString& phrase) {
    const bool isUnspaced = std::ranges::any_of(phrase, isWrittenWithoutSpaces);
    const QString space = isUnspaced ? " ?" : " ";
    QString pattern;
    for (QString word : phrase.split(' ', Qt::SkipEmptyParts)) {
        if (word == "^")
            pattern += "(?<=^ )";
        else if (word == "$")
            pattern += "$";
        else if (word == "~")
            pattern += isUnspaced ? ".{0,12}?" : R"((?:\S+ ){0,4}?)";
        else
            pattern += "(?:" + word.replace('*', R"(\S*)") + ')' + space;
    }
    return isUnspaced ? pattern : "(?<= )" + pattern;
}

} // namespace

Phrases::Phrases(const QString& list) {
    QStringList phrases =
        list.normalized(QString::NormalizationForm_KC).toCaseFolded().split(',', Qt::SkipEmptyParts);
    // Of two phrases that start alike, the longer must be tried first.
    std::ranges::stable_sort(phrases, std::greater(), [](const QString& phrase) { return phrase.count(' '); });
    std::ranges::transform(phrases, phrases.begin(), patternOf);
    m_pattern.setPattern(phrases.isEmpty() ? "(*FAIL)" : phrases.join('|'));
}

QString Phrases::plain(const QString& text) {
    return ' ' + wordsOf(text).join(' ') + ' ';
}

QStringList Phrases::split(const QString& text) const {
    QStringList parts = text.split(m_pattern);
    for (QString& part : parts)
        part = ' ' + part.trimmed() + ' ';
    return parts;
}

} // namespace clawd
