#pragma once

#include "core/model/ScreenText.h"

#include <vector>

namespace clawd::ocr {

// Chinese and Japanese characters, which are square and have no spaces between them.
inline bool isIdeograph(QChar letter) {
    return letter.unicode() >= 0x2e80 && letter.isLetter() && letter.script() != QChar::Script_Hangul;
}

// The engine's own boxes can be off by whole words. This deals the pieces of ink out to the words instead,
// so that cuts fall in wide gaps and each word gets about the width that its letters need.
// Fails if there are more words than pieces.
bool placeWords(QList<TextWord>& words, const std::vector<QRect>& pieces);

// A rough width for a word in any proportional font, in lower-case letters.
double nominalWidth(const QString& word);

} // namespace clawd::ocr
