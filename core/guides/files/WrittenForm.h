#pragma once

#include "core/guides/Recording.h"

namespace clawd {

qsizetype mainWindowsOf(const QString& process, const Recording& recording);
// The target as a person would write it. None if only its recording can find it, as by its picture, its place
// or its order among twins.
std::optional<TargetQuery> writtenTargetOf(const Step& step);
// What was seen to follow a recorded step, if a condition can say that for other values too.
Condition writtenConsequenceOf(const Step& step, const Recording& recording);
// Whether the step reads, or checks for, a text that must be new after the commit before it.
bool isAnswerTo(const Step& next, const Step& commit);
// A flow of this step alone, whose parameters are the values that the step uses.
Recording flowOfStep(const Step& step, const Recording& recording, bool turnsToOtherWindow);

} // namespace clawd
