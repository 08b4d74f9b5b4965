#pragma once

#include "core/base/Result.h"

#include <QDate>
#include <QStringList>
#include <optional>

namespace clawd {

enum class ValueType { Text, Integer, Number, Boolean, Date, Choice, File };

// True, yes, on and 1, or their opposites, in any letter case.
std::optional<bool> truthIn(const QString& text);

// The text as a flow gets it, or why it is not of that type. Numbers and dates stay as they were given, since a
// field wants its own spelling.
Result<QString> checkedValue(const QString& text, ValueType type, const QStringList& choices);

// As 1234.5, without grouping or a currency, and with its digits and a percent sign as they are. Empty if it is
// no number with that decimal mark.
QString plainNumber(QString text, QChar decimalMark);

enum class DateOrder { DayFirst, MonthFirst };
// The order counts only for a date such as 03/04/2027. Invalid if it is no date.
QDate dateIn(const QString& text, DateOrder order);

// For two numbers or two dates. Fails if the answer depends on how 1,234 or 01/02/2027 is read.
Result<bool> isLess(const QString& one, const QString& other);

} // namespace clawd
