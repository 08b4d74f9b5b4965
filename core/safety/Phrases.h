#pragma once

#include <QRegularExpression>

namespace clawd {

// Finds any of a list of phrases, as whole words, in text that `plain` has prepared.
//
// Phrases are separated by commas. A star stands for any ending or beginning of a word, a bar separates
// alternatives for one word, a tilde is up to four other words, and ^ and $ are the ends of the text. A word
// may hold [ab] for either letter, and ? after a letter that it may lack.
class Phrases {
public:
    Phrases() : Phrases(QString()) {}
    Phrases(const char* list) : Phrases(QString(list)) {}
    explicit Phrases(const QString& list);

    // Case-folded words with one space between and around them.
    static QString plain(const QString& text);

    bool occurIn(const QString& text) const { return positionIn(text) >= 0; }
    qsizetype positionIn(const QString& text) const { return m_pattern.match(text).capturedStart(); }
    bool isAllOf(const QString& text) const { return occurIn(text) && removedFrom(text).trimmed().isEmpty(); }
    QString removedFrom(QString text) const { return text.remove(m_pattern); }
    QStringList split(const QString& text) const;

private:
    QRegularExpression m_pattern;
};

} // namespace clawd
