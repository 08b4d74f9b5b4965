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
// A line for each step that a replay can do wrongly or cannot verify, with the way to strengthen it.
QStringList weaknessesOf(const Recording& recording);

} // namespace clawd
