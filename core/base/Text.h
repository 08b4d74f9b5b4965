#pragma once

#include <QStringList>

namespace clawd {

// Text from the screen or a caller, in double quotes and on one line, so that it cannot forge a line or a
// field of a reply. Longer text is cut at `limit` and ends in an ellipsis.
QString quoted(const QString& text, qsizetype limit = 200);

// As `quoted`, without the quotes: for text that has a line to itself.
QString oneLine(const QString& text);

// The first `limit` UTF-16 units at most, never half of a surrogate pair.
QString leftWhole(const QString& text, qsizetype limit);

// A label as people would say it: lower case, single spaces, no trailing dots or colon.
QString spokenForm(const QString& label);

// Runs of letters and digits, case-folded.
QStringList wordsOf(const QString& text);
bool hasLetters(const QString& text);
// Whether those words stand in the text, whole and in a row.
bool hasWords(const QString& text, const QString& words);

// The texts of one list that the other lacks, counting repeats.
QStringList textsNotIn(const QStringList& texts, const QStringList& others);

int editDistance(const QString& a, const QString& b);

// The candidates that most resemble `wanted`, best first.
QStringList nearest(const QString& wanted, QStringList candidates, qsizetype count);

} // namespace clawd
