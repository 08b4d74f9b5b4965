#pragma once

#include "recorder/capture/StepBuffer.h"

namespace clawd {

// The gesture with which a person would have done what a tool did at that point or to that element. Its kind is
// ToolEffect if there is no such gesture. Null for what a replay does by itself, such as scrolling into view.
std::optional<Gesture> gestureOf(const Effect& effect, ScreenPoint point, const Node* element);

// Writes the step for a gesture of the kind ToolEffect.
void writeToolStep(StepBuffer& buffer, const GestureContext& context);

} // namespace clawd
