#pragma once

#include "core/model/ScreenText.h"

namespace clawd::ocr {

// Splits the lines that hold several labels, as a tight menu bar does, and drops the letters that are icons.
ScreenText asLabels(const ScreenText& lines);

} // namespace clawd::ocr
