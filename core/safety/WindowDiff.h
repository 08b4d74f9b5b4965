#pragma once

#include "core/model/Effect.h"
#include "core/safety/Target.h"
#include "core/verify/Observation.h"

namespace clawd {

// Gives what a dialog says.
using ReadDialog = std::function<QStringList(const Window&)>;
// Gives the id of an element that is there afterwards. With it, the changes are worded for a compact reply.
using IdOf = std::function<QString(const Node&)>;

// What differs between two observations of a window, most telling first. `after.view` may be of no window.
QList<Change> diffWindow(const Effect& effect, const Target& before, const Target& after,
                         const ReadDialog& readDialog, const IdOf& idOf = {});

} // namespace clawd
