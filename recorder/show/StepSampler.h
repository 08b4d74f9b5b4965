#pragma once

#include "recorder/flow/RunningFlow.h"
#include "recorder/show/StepTracker.h"

namespace clawd {

// One look at where a step is to be done, on the desktop or in a page. The step has this run's values.
StepSample sampleStep(const Step& step, RunningFlow& flow, bool thorough, const ToolServices& services,
                      const Context& context);

} // namespace clawd
