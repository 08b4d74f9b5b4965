#pragma once

#include "core/guides/Recording.h"

namespace clawd {

// None of these holds a secret. Without `values`, they show what was recorded.

// `Click Button "Save"`
QString sentenceOf(const Step& step, const Recording& recording, const Variables* values = nullptr);
// `"Saved" is visible`
QString sentenceOf(const Condition& condition, const Variables* values = nullptr);
// `a window "Save As" opens`; empty if nothing is expected.
QString sentenceOf(const Consequence& consequence);
// `Button "Save" in the row "Ada"`
QString labelOf(const TargetQuery& query, const Variables* values = nullptr);
// What the first step of a block begins, such as "Otherwise" or "Setup". Empty for other steps.
QString headingOf(const ListedStep& listed);
// Why a replay can do the step wrongly or cannot verify it, and the way to strengthen it. Empty if it is sound.
QString weaknessOf(const ListedStep& listed);
// A line for each weak step.
QStringList weaknessesOf(const Recording& recording);

} // namespace clawd
