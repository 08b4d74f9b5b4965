#pragma once

#include "core/backends/tesseract/Grey.h"

#include <vector>

namespace clawd::ocr {

// Tight boxes around each label or line of text, top to bottom and then left to right. An icon may get a
// box of its own.
std::vector<QRect> findLines(const Grey& screen);

// Whether a border or a change of background, however faint, runs between two boxes.
bool isFenced(QRect left, QRect right, const Grey& screen);

} // namespace clawd::ocr
