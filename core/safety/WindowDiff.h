#pragma once

#include "core/model/Effect.h"
#include "core/safety/Target.h"
#include "core/verify/Observation.h"

namespace clawd {

// Gives what a dialog says.
using ReadDialog = std::function<QStringList(const Window&)>;

// What differs between two observations of a window, most telling first. `after.view` may be of no window.
QList<Change> diffWindow(const Effect& effect, const Target& before, const Target& after,
                         const ReadDialog& readDialog);

} // namespace clawd
