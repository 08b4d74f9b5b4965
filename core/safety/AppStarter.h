#pragma once

#include "core/safety/OutcomeVerifier.h"
#include "core/safety/TargetResolver.h"

namespace clawd {

// Starts an application, and returns once its window has the focus, answers, and has stopped filling.
Result<Report> startApplication(const Application& application, Launcher& launcher, const TargetResolver& aimer,
                                const Observer& observer, const Context& context);

} // namespace clawd
