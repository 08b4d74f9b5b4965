#pragma once

#include "core/backends/atspi/AccessibilityBus.h"
#include "core/backends/atspi/Placement.h"
#include "core/backends/atspi/TreeWalk.h"

namespace clawd {

// The accessible object of a window.
struct TopLevel {
    ObjectRef object;
    Toolkit toolkit = Toolkit::Other;
    QString name;
    atspi::Flags flags;
    QRect extents;
};

// The showing windows under these application roots, and under `extra`, which no root lists.
Result<QList<TopLevel>> readTopLevels(BusConnection& connection, const QList<ObjectRef>& roots,
                                      const QList<ObjectRef>& extra, const Context& context,
                                      Millis timeout = applicationTimeout);

// The candidate that matches the window by title, size and place. Null if none does.
const TopLevel* matchTopLevel(const QList<TopLevel>& candidates, const Window& window);

} // namespace clawd
