#pragma once

#include "core/guides/Recording.h"

namespace clawd {

// What a person would call the value that a step enters: its label, its column, or the title of a dialog that
// asks for nothing else. Empty if nothing names it.
QString labelForParameter(const QString& label, const Step& step, const Recording& recording);

// Gives each choice and number that was set a parameter, so that a replay can set another.
void addChoiceParameters(Recording& recording);

} // namespace clawd
