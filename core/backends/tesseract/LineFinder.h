#pragma once

#include "core/backends/tesseract/GreyImage.h"

#include <vector>

namespace clawd::ocr {

// Tight boxes around each label or line of text, top to bottom and then left to right. An icon may get a
// box of its own.
std::vector<QRect> findLines(const GreyImage& screen);

// Whether a border or a change of background, however faint, runs between two boxes.
bool hasBorderBetween(QRect left, QRect right, const GreyImage& screen);

} // namespace clawd::ocr
