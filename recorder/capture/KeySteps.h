#pragma once

#include "recorder/capture/Manuscript.h"

namespace clawd {

// Writes what a run of characters or a key meant. `isTerminal`: what is typed in the window gets run.
void writeKeyStep(Manuscript& manuscript, const Episode& episode, bool isTerminal);

} // namespace clawd
