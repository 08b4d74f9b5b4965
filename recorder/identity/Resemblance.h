#pragma once

#include <QString>

namespace clawd {

// Case, punctuation and spacing apart.
bool isSameName(const QString& a, const QString& b);
// As `isSameName`, and numbers may differ.
bool isSameButForNumbers(const QString& a, const QString& b);
// They share a word, or differ by a slip.
bool areAlike(const QString& a, const QString& b);
// One says the opposite of the other, does more, or counts something else.
bool contradicts(const QString& a, const QString& b);
// The same command in other words. A field's label may change more freely than a button's.
bool isRewording(const QString& recorded, const QString& now, bool isField);

} // namespace clawd
