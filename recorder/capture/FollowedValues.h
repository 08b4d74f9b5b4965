#pragma once

#include "recorder/capture/Draft.h"

namespace clawd {

// Ties steps to the values that they came from, so that they follow those in another run.

// A click on what was just typed, such as a search result, a suggestion or a row, goes by that parameter.
void followTypedTexts(Recording& recording, const FactsById& facts);
// A check that was added by pointing takes this run's values, and any number.
void generalizeChecks(Recording& recording);
// What is copied gets a variable. A text that was copied, read or shown in a message, and then typed, is that
// variable rather than a parameter.
void addVariables(Recording& recording, const FactsById& facts);

} // namespace clawd
