#include "core/verify/ValueMatch.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace clawd {
namespace {

// Longer text is prose, which no field formats.
constexpr qsizetype longestFormatted = 200;
constexpr QStringView separators = u" -/.:()_–";

QString plainForm(const QString& text) {
    return text.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded().replace(u'−', '-');
}

// The number without padding, as "-1234.5"; empty unless the text is a number with these marks. A currency sign
// or a short unit may stand beside it.
QString amountIn(const QString& text, QChar decimalMark, QChar groupMark) {
    const QString unit = R"((?:\p{Sc}|%|°|(?<!\d)\p{L}{1,3}\.?(?!\d)))";
    const QRegularExpression number(
        QString(
            R"(\A([+-]?)(?:%3 ?)?(-?)(\d+|[1-9]\d{0,2}(?:[%2 '’]\d{2,3})*[%2 '’]\d{3})?(?:[%1](\d*))?(?: ?%3)?\z)")
            .arg(decimalMark, groupMark, unit));
    const QRegularExpressionMatch parts = number.match(text);
    if (!parts.hasMatch() || (parts.captured(3) + parts.captured(4)).isEmpty())
        return {};
    static const QRegularExpression wholePadding(R"(\D|\A0+)");
    static const QRegularExpression fractionPadding(R"(0+\z)");
    const QString sign = (parts.captured(1) + parts.captured(2)).contains('-') ? "-" : "";
    return sign + parts.captured(3).remove(wholePadding) + '.' + parts.captured(4).remove(fractionPadding);
}

bool isSameAmount(const QString& typed, const QString& held) {
    // What was typed has no groups, so its one mark is the decimal one.
    const QString amount = amountIn(QString(typed).replace(',', '.'), '.', ',');
    return amount == amountIn(held, '.', ',') || amount == amountIn(held, ',', '.');
}

// Every character is there in order, and so is every break between them. Breaks may be added, and zeros before
// a number.
bool addsOnlySeparators(const QString& typed, const QString& held) {
    const QString separator = '[' + QRegularExpression::escape(separators) + ']';
    QString pattern = R"(\A)";
    bool isAfterBreak = false;
    QChar previous;
    for (const QChar character : typed) {
        // A leading sign or dot is content.
        if (separators.contains(character) && (!previous.isNull() || character == '(')) {
            isAfterBreak = !previous.isNull();
            continue;
        }
        if (previous.isNull())
            pattern += R"([( ]*)";
        else
            pattern += separator + (isAfterBreak ? '+' : '*');
        if (character.isDigit() && (previous.isNull() || isAfterBreak))
            pattern += "0*";
        pattern += QRegularExpression::escape(QString(character));
        previous = character;
        isAfterBreak = false;
    }
    return QRegularExpression(pattern + separator + R"(*\z)").match(held).hasMatch();
}

// Without what OCR often mistakes: accents, letters that look alike, spaces, and marks outside numbers.
QString legibleForm(const QString& text) {
    static const QRegularExpression likeOne("[il|]");
    static const QRegularExpression faint(R"((?!(?<=\d)[.,](?=\d)|\A-(?=\d))[^\p{L}\p{N}])");
    QString form = plainForm(text).normalized(QString::NormalizationForm_D).remove(' ').remove(faint);
    return form.replace(likeOne, "1").replace('o', '0').replace("rn", "m").replace(',', '.');
}

bool isSubsequence(const QString& part, const QString& whole) {
    qsizetype found = 0;
    for (const QChar character : whole)
        found += found < part.size() && part[found] == character;
    return found == part.size();
}

} // namespace

std::optional<QString> contentByOcr(const QString& typed, const QString& read) {
    static const QRegularExpression caret(R"([|lI!\])}]\z)");
    const QString wanted = legibleForm(typed);
    for (const QString& text : {read, QString(read).remove(caret)})
        if (keepsContent(typed, text) || (!wanted.isEmpty() && legibleForm(text) == wanted))
            return typed;
    // One letter for another may be a misreading, and so may a stroke at the end. Lost or added ones are not.
    const QString seen = legibleForm(read);
    const bool isLatin = std::ranges::all_of(wanted, [](QChar character) { return character.unicode() < 128; });
    const bool differsInLength = isSubsequence(seen, wanted) || isSubsequence(wanted, seen);
    if (isLatin && !seen.isEmpty() && !wanted.isEmpty() && differsInLength && seen != wanted + '1')
        return read;
    return std::nullopt;
}

bool keepsContent(const QString& typedText, const QString& heldText) {
    const QString typed = plainForm(typedText);
    const QString held = plainForm(heldText);
    if (typed == held)
        return true;
    if (std::max(typed.size(), held.size()) > longestFormatted)
        return false;
    // The patterns below are slow to build, and a sheet has a thousand cells to compare.
    if (!isSubsequence(QString(typed).removeIf([](QChar one) { return one == '0' || !one.isLetterOrNumber(); }),
                       held) ||
        (held.isEmpty() && !typed.isEmpty()))
        return false;
    // The zeros of a code such as 007 are content, and so is the plus of a telephone number.
    static const QRegularExpression amount(R"(\A(?!\+\d{7,}\z)[+-]?(0|[1-9]\d*)?([.,]\d+)?\z)");
    if (typed.isEmpty() || !amount.match(typed).hasMatch())
        return addsOnlySeparators(typed, held);
    if (isSameAmount(typed, held))
        return true;
    // Accounts show a negative amount in brackets, or with the minus after it.
    static const QRegularExpression negative(R"(\A(?|\((.+)\)|(.+?) ?-)\z)");
    if (const auto inner = negative.match(held);
        inner.hasMatch() && isSameAmount(QString(typed).remove('-'), inner.captured(1)))
        return typed.startsWith('-');
    // Digits may also be a telephone number or a date, but one new mark makes them another amount.
    static const QRegularExpression digitsOnly(R"(\A\d+\z)");
    return digitsOnly.match(typed).hasMatch() && held.count('.') != 1 && addsOnlySeparators(typed, held);
}

bool isAmongWordsRead(const QString& word, const QStringList& read) {
    const auto isMisread = [&](const QString& other) { return editDistance(word, other) <= 1; };
    return word.size() < 3 || read.join(QString()).contains(word) ||
           (hasLetters(word) && std::ranges::any_of(read, isMisread));
}

} // namespace clawd
