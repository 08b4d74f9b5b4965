#pragma once

#include "core/model/Effect.h"
#include "core/safety/Policy.h"

namespace clawd {

// What an effect would do, in full, for the person who must approve it.
QString describeAction(const Effect& effect, const Target& target, const Verdict& verdict,
                       const Context& context);

// Equal for two observations only if the same thing would be done to the same target.
QString fingerprintOf(const Target& target, const Verdict& verdict);

} // namespace clawd
