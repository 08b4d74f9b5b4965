#pragma once

#include "core/guides/ValueTypes.h"
#include "core/sheets/Sheet.h"

#include <array>

namespace clawd {

// How numbers and dates are spelt in a sheet, and how they are entered.
struct Spellings {
    std::optional<QChar> decimalMark; // These two come from the column itself unless they are given.
    std::optional<DateOrder> dateOrder;
    QChar enteredDecimalMark = '.';
    QString enteredDateFormat = "yyyy-MM-dd";

    // From the values of --dates, --decimal, --enter-dates and --enter-decimal. An empty one is not given.
    static Result<Spellings> fromFlags(const QMap<QString, QString>& flags);

    // `plain` is as `ColumnSpelling::plain` gives it.
    QString entered(const QString& plain) const;
};

// Reads the numbers or the dates of one column, all in the same way.
class ColumnSpelling {
public:
    // Fails if a cell can be read in two ways, and the other cells do not tell which is meant.
    static Result<ColumnSpelling> of(const Sheet& sheet, qsizetype column, ValueType type,
                                     const Spellings& given);

    // As 1234.5 or 2027-03-04. Empty if it is no number or date.
    QString plain(const QString& text) const;

private:
    // With a decimal point and with a comma, or with the day first and with the month first.
    std::array<QString, 2> readingsOf(const QString& text) const;

    bool m_isDate = false;
    std::optional<int> m_reading;
};

} // namespace clawd
