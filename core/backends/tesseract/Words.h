#pragma once

#include "core/backends/tesseract/Engines.h"
#include "core/backends/tesseract/LineImage.h"
#include "core/model/ScreenText.h"

namespace clawd::ocr {

// The words of one line, with boxes in the pixels of its crop. Empty if the ink is not text.
QList<TextWord> readWords(const LineImage& lineImage, Engine& engine);

} // namespace clawd::ocr
