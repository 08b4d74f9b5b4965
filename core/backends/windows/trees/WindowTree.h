#pragma once

#include "core/backends/windows/trees/Element.h"

namespace clawd::win {

struct WindowTree {
    Snapshot snapshot;
    QHash<QString, ElementCalls> calls; // By handle.
};

// Each of a window's child windows is described by the best source that it has. This may wait for the
// application without limit.
Result<WindowTree> readWindowTree(const Window& window, const QList<Window>& popups, bool includesOffscreen);

} // namespace clawd::win
