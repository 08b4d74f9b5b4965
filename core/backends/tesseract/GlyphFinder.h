#pragma once

#include "core/backends/tesseract/GreyImage.h"

#include <vector>

namespace clawd::ocr {

// Boxes around whatever could be a letter or a few touching letters, whatever its colour and background.
// Borders, grids and underlines are left out.
std::vector<QRect> findGlyphs(const GreyImage& screen);

} // namespace clawd::ocr
