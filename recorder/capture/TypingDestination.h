#pragma once

#include "recorder/capture/StepBuffer.h"

namespace clawd {

// Where a run of characters went.
struct TypingDestination {
    SampledElement field; // Null if it is not known, or was no field.
    StepBuffer::Secrecy secrecy = StepBuffer::Secrecy::Plain;
    std::optional<QString> finalText; // Of a single-line field.
    QString label; // Of a field that the typing itself opened, and that is therefore no target.
};

// Trees report a change of focus late, so this looks for the field in which the text appeared. The text is
// plain only if it was seen in a plain field, or the window has a tree and no password field. `leftField` is
// the handle of a field that Tab has just left.
TypingDestination findTypingDestination(const GestureContext& context, const QString& leftField);

} // namespace clawd
