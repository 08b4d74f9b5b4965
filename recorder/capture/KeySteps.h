#pragma once

#include "recorder/capture/StepBuffer.h"

namespace clawd {

// Writes what a run of characters or a key meant. `isTerminal`: what is typed in the window gets run.
void writeKeyStep(StepBuffer& buffer, const GestureContext& gestureContext, bool isTerminal);

} // namespace clawd
