#pragma once

#include "core/base/Result.h"

#include <QStringList>
#include <optional>

namespace clawd {

enum class ValueType { Text, Integer, Number, Boolean, Date, Choice, File };

// True, yes, on and 1, or their opposites, in any letter case.
std::optional<bool> truthIn(const QString& text);

// The text as a flow gets it, or why it is not of that type. Numbers and dates stay as they were given, since a
// field wants its own spelling.
Result<QString> checkedValue(const QString& text, ValueType type, const QStringList& choices);

// For two numbers or two dates. Fails if the answer depends on how 1,234 or 01/02/2027 is read.
Result<bool> isLess(const QString& one, const QString& other);

} // namespace clawd
