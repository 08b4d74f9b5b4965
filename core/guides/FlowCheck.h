#pragma once

#include "core/guides/Recording.h"

namespace clawd {

// Finds the mistakes that only the whole flow shows, such as a name that nothing gives a value. The flows that
// it calls must have been loaded.
Status checkFlow(const Recording& flow);

// `flow.yaml, line 7: `, or `"NAME", step 3: ` for one in a guide.
QString prefixFor(const Recording& flow, const Step& step);

} // namespace clawd
