#pragma once

#include "core/model/Report.h"
#include "core/safety/TargetResolver.h"

namespace clawd {

// Starts an application, and returns once its window has the focus, answers, and has stopped filling.
Result<Report> startApplication(const Application& application, Launcher& launcher, TargetResolver& resolver,
                                const Observer& observer, const Context& context);

} // namespace clawd
