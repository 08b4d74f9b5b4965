#pragma once

#include "core/model/ScreenText.h"
#include "core/model/Snapshot.h"

namespace clawd {

// Adds what OCR read in a window to a tree, as the controls that it might be, so that one policy and one
// comparison serve windows with and without accessibility.
void appendOcrNodes(Snapshot& tree, const Window& window, const ScreenText& text);

} // namespace clawd
