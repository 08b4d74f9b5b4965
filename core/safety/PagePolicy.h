#pragma once

#include "core/safety/Policy.h"

namespace clawd {

// Judges an effect in a page by the same words and rules as one on the desktop. A pure function.
Verdict judgeInPage(const Policy& policy, const PageEffect& effect, const Target& target);

} // namespace clawd
