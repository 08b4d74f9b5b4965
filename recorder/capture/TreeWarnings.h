#pragma once

#include "core/locate/Observer.h"

namespace clawd {

// What it costs to record in a view without a tree, and how to get one. Empty if it has a tree or is a
// terminal.
QString treeWarningFor(const View& view, const Observer& observer);

// Those of the applications that are on the screen. `pid` 0 is every process.
QStringList treeWarningsForOpenWindows(const Observer& observer, qint64 pid, const Context& context);

} // namespace clawd
