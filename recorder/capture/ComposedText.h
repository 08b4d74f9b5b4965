#pragma once

#include "recorder/capture/GestureContext.h"

namespace clawd {

// An input method holds its last syllable back until the next key or click, and hands it over within this time.
constexpr Millis commitDelay = 250ms;

// What an input method made of a run of keys.
struct ComposedText {
    QString text;
    bool mayLackEnd = false; // The field was gone or empty before its last syllable could be read.
};

// Whether the focused field fails to show the keys as they were pressed, so that more may come with the next
// gesture. `samples` are those of the gesture's window.
bool mayBeComposing(const Gesture& typing, const Gesture& next, const TreeSamples& samples);

// What the focused field gained, if that has letters which none of the keys gives.
std::optional<ComposedText> composedTextOf(const Gesture& typing, const Gesture& next,
                                           const TreeSamples& samples);

} // namespace clawd
