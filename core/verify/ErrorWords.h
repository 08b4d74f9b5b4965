#pragma once

#include <QString>

namespace clawd {

// Whether a message says that something failed or was refused. "No errors" and "0 failed" do not.
bool reportsError(const QString& message);

// Whether a text denies some of its own words, as "Could not be booked" does "booked".
bool isNegatedIn(const QString& text, const QString& words);

} // namespace clawd
