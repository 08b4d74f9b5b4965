#pragma once

#include "recorder/replay/ReplayDriver.h"

namespace clawd {

// What a `read` step makes of what it has read, in a window or in a page.

// With `matching`, the first group: of the element's text, or else of its name.
Result<StepAttempt> attemptThatRead(const Step& step, const QString& text, const QString& name);
// A list has the first text of each row.
Result<StepAttempt> attemptThatRead(const Step& step, const Rows& rows);
// A list of words, such as "checked" and "enabled".
Value stateValueOf(const Node& node);

} // namespace clawd
