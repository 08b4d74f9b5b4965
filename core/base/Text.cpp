#include "core/base/Text.h"

#include <QRegularExpression>

#include <numeric>

namespace clawd {
namespace {

bool breaksOrReordersLine(QChar character) {
    const char16_t unit = character.unicode();
    return character.category() == QChar::Other_Control || (unit >= 0x2028 && unit <= 0x202e) ||
           (unit >= 0x2066 && unit <= 0x2069);
}

// Typographic dashes and quotes become those of a keyboard, and marks that only steer the layout go.
QString asTyped(const QString& text) {
    QString typed;
    typed.reserve(text.size());
    for (const QChar character : text) {
        if (character.category() == QChar::Punctuation_Dash || character == u'−')
            typed += '-';
        else if (QStringView(u"‘’‚‹›").contains(character))
            typed += '\'';
        else if (QStringView(u"“”„«»").contains(character))
            typed += '"';
        else if (character.category() != QChar::Other_Format)
            typed += character;
    }
    return typed;
}

} // namespace

QString oneLine(const QString& text) {
    QString line;
    line.reserve(text.size());
    for (const QChar character : text) {
        if (character == '\n')
            line += "\\n";
        else if (character == '\t')
            line += "\\t";
        else if (breaksOrReordersLine(character))
            line += QString("\\u%1").arg(int(character.unicode()), 4, 16, QChar('0'));
        else
            line += character;
    }
    return line;
}

QString quoted(const QString& text, qsizetype limit) {
    QString shown = text.size() > limit ? leftWhole(text, limit - 1) + u'…' : text;
    return '"' + oneLine(shown.replace('\\', "\\\\").replace('"', "\\\"")) + '"';
}

QString leftWhole(const QString& text, qsizetype limit) {
    const bool splitsPair = limit > 0 && limit < text.size() && text[limit - 1].isHighSurrogate();
    return text.left(splitsPair ? limit - 1 : limit);
}

QString spokenForm(const QString& label) {
    const QString plain = asTyped(label.normalized(QString::NormalizationForm_KC)).simplified().toCaseFolded();
    qsizetype end = plain.size();
    while (end > 0 && QStringView(u".: ").contains(plain[end - 1]))
        --end;
    return end == 0 ? plain : plain.left(end);
}

QStringList wordsOf(const QString& text) {
    static const QRegularExpression separators(R"([^\p{L}\p{N}\p{M}]+)");
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded().split(separators, Qt::SkipEmptyParts);
}

bool hasLetters(const QString& text) {
    return std::ranges::any_of(text, [](QChar character) { return character.isLetter(); });
}

bool hasWords(const QString& text, const QString& words) {
    return (' ' + wordsOf(text).join(' ') + ' ').contains(' ' + wordsOf(words).join(' ') + ' ');
}

QStringList textsNotIn(const QStringList& texts, const QStringList& others) {
    QHash<QString, int> left;
    for (const QString& other : others)
        ++left[other];
    QStringList missing;
    for (const QString& text : texts)
        if (left[text]-- <= 0)
            missing << text;
    return missing;
}

int editDistance(const QString& a, const QString& b) {
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar character : a) {
        int diagonal = row[0]++;
        for (qsizetype j = 0; j < b.size(); ++j)
            diagonal = std::exchange(
                row[j + 1], std::min({row[j] + 1, row[j + 1] + 1, diagonal + (character == b[j] ? 0 : 1)}));
    }
    return row.back();
}

QStringList nearest(const QString& wanted, QStringList candidates, qsizetype count) {
    constexpr qsizetype compared = 80;
    const QString goal = spokenForm(wanted.left(compared));
    candidates.removeDuplicates();
    candidates.removeAll(QString());
    std::multimap<double, QString> ranked;
    for (const QString& candidate : candidates) {
        const QString form = spokenForm(candidate.left(compared));
        const double distance = editDistance(goal, form) / double(std::max(goal.size(), form.size()) + 1);
        ranked.emplace(form.contains(goal) ? distance - 1 : distance, candidate);
    }
    QStringList best;
    for (auto entry = ranked.begin(); entry != ranked.end() && best.size() < count; ++entry)
        best << entry->second;
    return best;
}

} // namespace clawd
