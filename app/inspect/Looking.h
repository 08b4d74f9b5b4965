#pragma once

#include "app/inspect/Desk.h"
#include "app/inspect/Inspection.h"

// The inspector's reads. They wait, so they are for workers, and each checks consent first.
namespace clawd::looking {

// The frames of other windows that lie over it.
QList<ScreenRect> coversOf(const WindowList& all, const Window& window);

Result<WindowList> windows(const Desk& desk);
// A window that does not answer is a scene with a problem and no tree.
Result<Scene> scene(const Desk& desk, WindowId window, const Context& context);
// The window and its open menus, also where other windows cover them.
Picture picture(const Desk& desk, WindowId window, const Context& context);
Reading text(const Desk& desk, const Frame& frame, const Snapshot& tree, const Context& context);

struct Pointed {
    ScreenPoint point;
    WindowId window = 0; // 0 unless it is another application's; a menu counts as its window.
};
Result<Pointed> pointer(const Desk& desk);

} // namespace clawd::looking
