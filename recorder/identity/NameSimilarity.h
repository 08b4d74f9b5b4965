#pragma once

#include <QString>

namespace clawd {

// Ignores case, punctuation and spacing.
bool isSameName(const QString& a, const QString& b);
// As `isSameName`, and numbers may differ.
bool isSameButForNumbers(const QString& a, const QString& b);
// They share a word, or differ by a typo.
bool areAlike(const QString& a, const QString& b);
// They differ in a word that changes the meaning, such as "not" or "all", or in a number.
bool contradicts(const QString& a, const QString& b);
// The same command in other words. A field's label may change more freely than a button's.
bool isRewording(const QString& recorded, const QString& now, bool isField);
// They differ only by a typo, by words such as "the" and "now", or by words of `subject`, which says what the
// window is about. Any other word may give a label another meaning, in whatever language.
bool surelyMeansTheSame(const QString& recorded, const QString& now, const QString& subject);

} // namespace clawd
