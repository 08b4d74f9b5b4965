#include "recorder/identity/RecordedText.h"

#include "core/base/Text.h"
#include "core/verify/ValueMatch.h"

#include <QRegularExpression>

namespace clawd {
namespace {

// A shorter value occurs in other texts by chance.
constexpr qsizetype shortestPlaceholder = 3;
constexpr uint leastPlaceholderNumber = 10;
constexpr qsizetype longestCompared = 1000;

// The parts of a recorded text that need not be the same again, and those that look so and must be.
const QRegularExpression
    textParts(R"(\{(?<name>[\w-]+)\})"
              R"(|(?<fixed>["“„«][^"“”„«»{]*["”“»]|(?<!\w)['‘][^'’{]*['’]|[\w-]+\.\p{L}\w{1,3}\b))"
              R"(|(?<number>\d+(?:[.,:/-]\d+)*)(?: (?<noun>\p{L}{3,}?)s?\b)?)",
              QRegularExpression::UseUnicodePropertiesOption);

const QRegularExpression modifiedMark(R"([*•●]|\[\+\]|[\[(](modified|unsaved|edited|geändert)[\])])",
                                      QRegularExpression::CaseInsensitiveOption);

QString patternForNumber(const QString& number) {
    static const QRegularExpression dateOrTime(R"([:/-])");
    static const QRegularExpression nonZero("[1-9]");
    if (number.contains(dateOrTime))
        return R"(\d+(?:[.,:/-]\d+)+)";
    return number.contains(nonZero) ? R"((?=[0.,]*[1-9])\d+(?:[.,]\d+)*)" : R"(0+(?:[.,]0+)?)";
}

// Whatever the order of day, month and year.
bool isSameDate(const QString& one, const QString& other) {
    static const QRegularExpression date(R"(\A(\d{1,4})[./-](\d\d?)[./-](\d{1,4})\z)");
    const auto partsOf = [](const QString& text) {
        QList<int> parts;
        for (const QString& part : date.match(text).capturedTexts().mid(1))
            parts << part.toInt();
        std::ranges::sort(parts);
        return parts;
    };
    return !partsOf(one).isEmpty() && partsOf(one) == partsOf(other);
}

// A title or a message may give a file by its name alone.
bool showsValue(const QString& shown, const QString& value) {
    return keepsContent(value, shown) || keepsContent(value.section('/', -1), shown) ||
           isSameDate(value, shown);
}

// As "1,200.00" for 1200, or "04.03.2027" for 2027-03-04. Empty if the text has none.
QString formattedValueIn(const QString& text, const QString& typed) {
    static const QRegularExpression numbers(R"(\d+(?:[.,/-]\d+)+)");
    const bool isAmount = QString(typed).replace(',', '.').toDouble() >= leastPlaceholderNumber;
    for (const QRegularExpressionMatch& found : numbers.globalMatch(text))
        if (isAmount ? keepsContent(typed, found.captured()) : isSameDate(typed, found.captured()))
            return found.captured();
    return {};
}

bool matches(const QString& recordedText, const QString& now, const ParameterValues& values,
             bool numbersMayDiffer) {
    if (now.size() > longestCompared)
        return recordedText == now;
    const QString recorded = spokenForm(recordedText);
    QString pattern = R"(\A)";
    QStringList wanted;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& part : textParts.globalMatch(recorded)) {
        const bool isParameter = values.contains(part.captured("name"));
        if (!isParameter && (!numbersMayDiffer || part.captured("number").isEmpty()))
            continue;
        pattern += QRegularExpression::escape(recorded.sliced(end, part.capturedStart() - end));
        end = part.capturedEnd();
        if (isParameter) {
            wanted << values[part.captured("name")];
            // The value as it was typed comes first, since it may hold the words that follow it.
            pattern += QString("(%1|.*?)").arg(QRegularExpression::escape(spokenForm(wanted.last())));
            continue;
        }
        pattern += patternForNumber(part.captured("number"));
        // "1 file" becomes "2 files".
        if (const QString noun = part.captured("noun"); !noun.isEmpty())
            pattern += ' ' + noun + R"(\p{L}{0,2})";
    }
    pattern += QRegularExpression::escape(recorded.sliced(end)) + R"(\z)";
    const QRegularExpressionMatch whole = QRegularExpression(pattern).match(spokenForm(now));
    for (int index = 0; whole.hasMatch() && index < wanted.size(); ++index)
        if (!showsValue(whole.captured(index + 1), spokenForm(wanted[index])))
            return false;
    return whole.hasMatch();
}

} // namespace

ParameterValues recordedValuesOf(const Recording& recording) {
    ParameterValues typed;
    for (const Parameter& parameter : recording.parameters)
        typed[parameter.name] = parameter.fallback;
    return typed;
}

QString withPlaceholders(QString text, const ParameterValues& typed) {
    for (const QString& name : typed.keys())
        for (const QString& part :
             {typed[name], typed[name].section('/', -1), formattedValueIn(text, typed[name])})
            if ((part.size() >= shortestPlaceholder || part.toUInt() >= leastPlaceholderNumber) &&
                text.contains(part) && !text.contains('{' + name + '}'))
                text.replace(QRegularExpression(QString(R"((?<![\w{]|\d[.,:/])%1(?![\w}]|[.,:/]\d))")
                                                    .arg(QRegularExpression::escape(part))),
                             '{' + name + '}');
    return text;
}

bool readsAs(const QString& recorded, const QString& now, const ParameterValues& values) {
    return matches(recorded, now, values, true);
}

bool hasWordsByOcr(const QString& read, const QString& recorded) {
    static const QRegularExpression placeholder(R"(\{[\w-]+\})");
    const QStringList seen = wordsOf(read);
    return std::ranges::all_of(wordsOf(QString(recorded).remove(placeholder)), [&](const QString& word) {
        return !hasLetters(word) || isAmongWordsRead(word, seen);
    });
}

bool hasFreeNumber(const QString& recorded) {
    for (const QRegularExpressionMatch& part : textParts.globalMatch(recorded))
        if (!part.captured("number").isEmpty())
            return true;
    return false;
}

bool isSameTitle(const QString& recorded, const QString& now, const ParameterValues& values) {
    return matches(QString(recorded).remove(modifiedMark), QString(now).remove(modifiedMark), values, false);
}

bool hasModifiedMark(const QString& title) {
    return title.contains(modifiedMark);
}

} // namespace clawd
