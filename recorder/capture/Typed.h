#pragma once

#include "recorder/capture/StepBuffer.h"

namespace clawd {

// Where a run of characters went.
struct Typed {
    SampledElement field; // Null if it is not known, or was no field.
    StepBuffer::Secrecy secrecy = StepBuffer::Secrecy::Plain;
    std::optional<QString> finalText; // Of a single-line field.
};

// Trees tell of the focus late, so this goes by where the text turned up. It is plain only if it was seen in a
// plain field, or the window has a tree and no password field. `left` is a field that Tab has just left.
Typed traceTyping(const GestureContext& gestureContext, const QString& left);

} // namespace clawd
