#include "runs/rows/ColumnSpelling.h"

#include "core/base/Text.h"

#include <QLocale>

namespace clawd {
namespace {

Result<std::optional<int>> chosenIndex(const QMap<QString, QString>& flags, const QString& flag,
                                       const QStringList& choices) {
    if (flags[flag].isEmpty())
        return std::optional<int>();
    const qsizetype index = choices.indexOf(flags.value(flag).toLower());
    if (index < 0)
        return Error{ErrorCode::InvalidArgument, QString("--%1 takes %2.").arg(flag, choices.join(" or "))};
    return std::optional(int(index));
}

} // namespace

Result<Spellings> Spellings::fromFlags(const QMap<QString, QString>& flags) {
    Spellings spellings;
    TRY_SET(const auto order, chosenIndex(flags, "dates", {"dmy", "mdy"}));
    TRY_SET(const auto mark, chosenIndex(flags, "decimal", {"point", "comma"}));
    TRY_SET(const auto enteredMark, chosenIndex(flags, "enter-decimal", {"point", "comma"}));
    if (order)
        spellings.dateOrder = DateOrder(*order);
    if (mark)
        spellings.decimalMark = *mark == 0 ? '.' : ',';
    spellings.enteredDecimalMark = enteredMark == 1 ? ',' : '.';
    if (!flags["enter-dates"].isEmpty())
        spellings.enteredDateFormat = flags.value("enter-dates").toLower().replace('m', 'M');
    if (!std::ranges::all_of(QString("dMy"),
                             [&](QChar part) { return spellings.enteredDateFormat.contains(part); }))
        return Error{ErrorCode::InvalidArgument, "--enter-dates takes a format such as dd.mm.yyyy or m/d/yy."};
    return spellings;
}

QString Spellings::entered(const QString& plain) const {
    if (const QDate date = plain.size() == 10 ? QDate::fromString(plain, Qt::ISODate) : QDate(); date.isValid())
        return QLocale::c().toString(date, enteredDateFormat);
    return QString(plain).replace('.', enteredDecimalMark);
}

std::array<QString, 2> ColumnSpelling::readingsOf(const QString& text) const {
    if (m_isDate)
        return {dateIn(text, DateOrder::DayFirst).toString(Qt::ISODate),
                dateIn(text, DateOrder::MonthFirst).toString(Qt::ISODate)};
    return {plainNumber(text, '.'), plainNumber(text, ',')};
}

Result<ColumnSpelling> ColumnSpelling::of(const Sheet& sheet, qsizetype column, ValueType type,
                                          const Spellings& given) {
    ColumnSpelling spelling;
    spelling.m_isDate = type == ValueType::Date;
    if (spelling.m_isDate ? given.dateOrder.has_value() : given.decimalMark.has_value()) {
        spelling.m_reading =
            spelling.m_isDate ? given.dateOrder == DateOrder::MonthFirst : given.decimalMark == ',';
        return spelling;
    }
    const SheetRow* ambiguous = nullptr;
    std::array<bool, 2> isOnlyReading{};
    for (const SheetRow& row : sheet.rows) {
        const auto [first, second] =
            spelling.readingsOf(row.isTypedAt(column) ? QString() : row.cells.value(column));
        if (first.isEmpty() != second.isEmpty())
            isOnlyReading[first.isEmpty()] = true;
        else if (first != second && !ambiguous)
            ambiguous = &row;
    }
    if (!ambiguous)
        return spelling;
    if (isOnlyReading[0] != isOnlyReading[1]) {
        spelling.m_reading = isOnlyReading[1];
        return spelling;
    }
    const auto [first, second] = spelling.readingsOf(ambiguous->cells[column]);
    return Error{ErrorCode::Ambiguous,
                 QString("Line %1: %2 under %3 can mean %4 or %5.")
                     .arg(QString::number(ambiguous->line), quoted(ambiguous->cells[column]),
                          quoted(sheet.columns[column]), first, second),
                 spelling.m_isDate ? "Say which with --dates dmy or --dates mdy."
                                   : "Say which with --decimal point or --decimal comma."};
}

QString ColumnSpelling::plain(const QString& text) const {
    const auto readings = readingsOf(text);
    return readings[m_reading.value_or(readings[0].isEmpty())];
}

} // namespace clawd
