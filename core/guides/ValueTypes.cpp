#include "core/guides/ValueTypes.h"

#include "core/base/Text.h"

#include <QDate>
#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace clawd {
namespace {

// Each way in which the text can be read; none if it is no number.
QList<double> numbersIn(QString text) {
    static const QRegularExpression decoration(R"([\p{Sc}\s'’%])",
                                               QRegularExpression::UseUnicodePropertiesOption);
    static const QString shape = R"(\A[-+]?(\d*|[1-9]\d{0,2}(\%1\d{3})+)(\%2\d+)?(?<=\d)\z)";
    static const QRegularExpression withPoint(shape.arg(",", "."));
    static const QRegularExpression withComma(shape.arg(".", ","));
    text.remove(decoration).replace(u'−', '-');
    QList<double> readings;
    if (text.contains(withPoint))
        readings << QString(text).remove(',').toDouble();
    if (text.contains(withComma))
        readings << QString(text).remove('.').replace(',', '.').toDouble();
    return readings;
}

// Likewise, as numbers of days.
QList<double> datesIn(const QString& text) {
    QList<double> readings;
    for (const char* format : {"yyyy-M-d", "yyyy/M/d", "d.M.yyyy", "d/M/yyyy", "M/d/yyyy", "d-M-yyyy",
                               "M-d-yyyy", "d MMM yyyy", "d MMMM yyyy", "MMM d, yyyy", "MMMM d, yyyy"})
        if (const QDate date = QDate::fromString(text.simplified(), format); date.isValid())
            readings << double(date.toJulianDay());
    return readings;
}

} // namespace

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
                      "one of " + oneLine(choices.join(", ")));
    }
    case ValueType::File:
        return unless(QDir::isAbsolutePath(text), text, "the whole path of a file");
    case ValueType::Text:
        break;
    }
    return text;
}

Result<bool> isLess(const QString& one, const QString& other) {
    const auto readingsOf =
        numbersIn(one).isEmpty() ? datesIn : +[](const QString& text) { return numbersIn(text); };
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
