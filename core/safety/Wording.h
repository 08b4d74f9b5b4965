#pragma once

#include "core/model/Effect.h"
#include "core/safety/Policy.h"

namespace clawd {

// What an effect would do, in full, for the person who must approve it.
QString describeAction(const Effect& effect, const Target& target, const Verdict& verdict,
                       const Context& context);

// A field and what it holds, as a request shows it. Empty if it holds nothing, or a secret.
QString valueLineOf(const Node& field);

// What a send, delete or payment would apply to, as lines for the person. A change to any of them voids an
// approval.
QStringList subjectOf(const Target& target, const Verdict& verdict);

// Equal for two observations only if the same thing would be done to the same target.
QString approvalKeyOf(const Target& target, const Verdict& verdict);

} // namespace clawd
