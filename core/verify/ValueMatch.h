#pragma once

#include <QStringList>
#include <optional>

namespace clawd {

// Whether a field still has the content that was typed. An application may add separators, padding or a unit,
// and change the letter case. It may not drop, change or add content.
bool keepsContent(const QString& typed, const QString& held);

// What a field holds, going by what OCR read in it: the typed text if misreading explains the difference, the
// reading if it does not, and nothing if that is open.
std::optional<QString> contentByOcr(const QString& typed, const QString& read);

// Whether OCR has read this word, by itself or joined to others. It may get one letter wrong, but no digit, and
// may miss a word of under three characters.
bool isAmongWordsRead(const QString& word, const QStringList& read);

} // namespace clawd
