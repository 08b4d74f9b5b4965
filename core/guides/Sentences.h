#pragma once

#include "core/guides/Recording.h"

namespace clawd {

// `Click Button "Save"`. It never holds a secret.
QString sentenceOf(const Step& step, const Recording& recording);
// `a window "Save As" opens`; empty if nothing is expected.
QString sentenceOf(const Consequence& consequence);
// A line for each step that a replay can do wrongly or cannot verify, with the way to strengthen it.
QStringList weaknessesOf(const Recording& recording);

} // namespace clawd
