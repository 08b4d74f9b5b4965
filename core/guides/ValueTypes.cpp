#include "core/guides/ValueTypes.h"

#include "core/base/Text.h"

#include <QDate>
#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QSet>

namespace clawd {
namespace {

// Each way in which the text can be read; none if it is no number.
QList<double> numbersIn(const QString& text) {
    QList<double> readings;
    for (const QChar mark : {u'.', u','})
        if (QString plain = plainNumber(text, mark); !plain.isEmpty())
            readings << plain.remove('%').toDouble();
    return readings;
}

// Likewise, as numbers of days.
QList<double> datesIn(const QString& text) {
    QList<double> readings;
    for (const DateOrder order : {DateOrder::DayFirst, DateOrder::MonthFirst})
        if (const QDate date = dateIn(text, order); date.isValid())
            readings << double(date.toJulianDay());
    return readings;
}

// By its number, or its English name or the start of that. 0 if it is none.
int monthIn(const QString& word) {
    for (int month = 1; month <= 12 && word.size() >= 3; ++month)
        if (QLocale::c().monthName(month).startsWith(word, Qt::CaseInsensitive))
            return month;
    return word.toInt();
}

} // namespace

QString plainNumber(QString text, QChar decimalMark) {
    static const QRegularExpression decoration(R"([\p{Sc}\s'’])",
                                               QRegularExpression::UseUnicodePropertiesOption);
    static const QString shape = R"(\A[-+]?(\d*|[1-9]\d{0,2}(\%1\d{3})+)(\%2\d+)?(?<=\d)[%]?\z)";
    static const QRegularExpression withPoint(shape.arg(",", "."));
    static const QRegularExpression withComma(shape.arg(".", ","));
    if (std::ranges::all_of(text, [](QChar digit) { return digit >= '0' && digit <= '9'; }))
        return text;
    text.remove(decoration).replace(u'−', '-');
    if (!text.contains(decimalMark == '.' ? withPoint : withComma))
        return {};
    return text.remove(decimalMark == '.' ? ',' : '.').replace(',', '.');
}

QDate dateIn(const QString& text, DateOrder order) {
    static const QRegularExpression shape(
        R"(\A\s*(\d{1,4}|[A-Za-z]+)([-/., ]+)(\d{1,2}|[A-Za-z]+)[-/., ]+(\d{1,4})(?:[ T]0?0:00(?::00)?)?\s*\z)");
    const QRegularExpressionMatch match = shape.match(text);
    const QString first = match.captured(1);
    const QString second = match.captured(3);
    const QString third = match.captured(4);
    if (first.size() == 4 && first.front().isDigit())
        return {first.toInt(), monthIn(second), third.toInt()};
    if (third.size() != 4)
        return {};
    const bool isOpen = second.front().isDigit() && !match.capturedView(2).contains('.');
    if (first.front().isLetter() || (isOpen && order == DateOrder::MonthFirst))
        return {third.toInt(), monthIn(first), second.toInt()};
    return {third.toInt(), monthIn(second), first.toInt()};
}

std::optional<bool> truthIn(const QString& text) {
    static const QStringList words{"false", "true", "no", "yes", "off", "on", "0", "1"};
    const qsizetype index = words.indexOf(text.trimmed().toLower());
    return index < 0 ? std::nullopt : std::optional(index % 2 == 1);
}

Result<QString> checkedValue(const QString& text, ValueType type, const QStringList& choices) {
    static const QRegularExpression integer(R"(\A[-+]?[0-9]+\z)");
    const QString trimmed = text.trimmed();
    const auto unless = [&](bool fits, const QString& value, const QString& wanted) -> Result<QString> {
        if (fits)
            return value;
        return Error{ErrorCode::InvalidArgument, QString("%1 is not %2").arg(quoted(text), wanted)};
    };
    switch (type) {
    case ValueType::Integer:
        return unless(trimmed.contains(integer), trimmed, "a whole number");
    case ValueType::Number:
        return unless(!numbersIn(text).isEmpty(), trimmed, "a number");
    case ValueType::Boolean:
        return unless(truthIn(text).has_value(), truthIn(text) == true ? "true" : "false", "true or false");
    case ValueType::Date:
        return unless(!datesIn(text).isEmpty(), trimmed, "a date, such as 2027-03-04");
    case ValueType::Choice: {
        const auto found = std::ranges::find(choices, spokenForm(text), spokenForm);
        const bool isExact = found == choices.end() || choices.contains(text);
        return unless(choices.isEmpty() || found != choices.end(), isExact ? text : *found,
                      QString("one of %1").arg(oneLine(choices.join(", "))));
    }
    case ValueType::File:
        return unless(QDir::isAbsolutePath(text), text, "the whole path of a file");
    case ValueType::Text:
        break;
    }
    return text;
}

Result<bool> isLess(const QString& one, const QString& other) {
    const auto readingsOf = numbersIn(one).isEmpty() ? datesIn : numbersIn;
    QSet<bool> answers;
    for (const double first : readingsOf(one))
        for (const double second : readingsOf(other))
            answers << (first < second);
    if (answers.size() == 1)
        return *answers.begin();
    return Error{ErrorCode::InvalidArgument,
                 QString(answers.isEmpty()
                             ? "%1 and %2 are not two numbers or two dates, so neither is less."
                             : "Whether %1 is less than %2 depends on how their separators are read.")
                     .arg(quoted(one), quoted(other)),
                 "Write a number as 1234.5, and a date as 2027-03-04."};
}

} // namespace clawd
