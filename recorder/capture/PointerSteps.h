#pragma once

#include "recorder/capture/StepBuffer.h"

namespace clawd {

// Writes the step for a click, a drag or a turn of the wheel.
void writePointerStep(StepBuffer& buffer, const GestureContext& context, const Observer& observer,
                      const ScreenSampler& sampler);
// Writes the choice of an item, after the steps that open the menus around it.
void writeMenuChoice(StepBuffer& buffer, const GestureContext& context, const SampledElement& item);
// A Check step. Null unless a click or Space toggles the element.
std::optional<StepBuffer::Entry> checkEntryFor(StepBuffer& buffer, const GestureContext& context,
                                               const SampledElement& element);

} // namespace clawd
