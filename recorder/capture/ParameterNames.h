#pragma once

#include "recorder/capture/Draft.h"

namespace clawd {

// What a person would call the value that a step enters: its label, its column, or the title of a dialog that
// asks for nothing else. Empty if nothing names it.
QString labelForParameter(const QString& label, const Step& step, const Recording& recording);

// Gives each choice, number, box and clicked item a parameter, so that a replay can take another.
void addChoiceParameters(Recording& recording, const FactsById& facts);

} // namespace clawd
