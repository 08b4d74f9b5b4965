#pragma once

#include "core/safety/Aimer.h"
#include "core/safety/Witness.h"

namespace clawd {

// Starts an application, and returns once its window has the focus, answers, and has stopped filling.
Result<Report> startApplication(const Application& application, Launcher& launcher, const Aimer& aimer,
                                const Observer& observer, const Context& context);

} // namespace clawd
