#pragma once

#include "recorder/capture/StepBuffer.h"

namespace clawd {

// Writes the step for a key or a run of characters. `isTerminal`: the window runs what is typed into it.
void writeKeyStep(StepBuffer& buffer, const GestureContext& context, bool isTerminal);

} // namespace clawd
