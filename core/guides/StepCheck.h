#pragma once

#include "core/guides/Recording.h"
#include "core/guides/SourcePlace.h"

namespace clawd {

// Fails if a step that has just been read lacks what its action needs. The recording has its windows and
// parameters already.
Status checkStep(const Step& step, const Recording& recording, int format, const SourcePlace& place);
// `text` has the syntax of a pattern. Any value for its placeholders will do.
Status checkPattern(const Template& text, const SourcePlace& place);

} // namespace clawd
