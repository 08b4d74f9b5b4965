#pragma once

#include "recorder/capture/StepBuffer.h"

namespace clawd {

// Writes what a click, drag or turn of the wheel meant.
void writePointerStep(StepBuffer& buffer, const GestureContext& gestureContext, const Observer& observer,
                      const ScreenSampler& sampler);
// Writes the choice of an item, after the steps that open the menus around it.
void writeMenuChoice(StepBuffer& buffer, const GestureContext& gestureContext, const SampledElement& item);
// Null unless the element has a state that a click or Space turns over.
std::optional<StepBuffer::Entry> checkEntry(StepBuffer& buffer, const GestureContext& gestureContext,
                                            const SampledElement& element);

} // namespace clawd
