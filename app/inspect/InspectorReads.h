#pragma once

#include "app/inspect/Inspection.h"
#include "app/inspect/UiServices.h"

// The inspector's reads. They wait, so they are for workers, and each checks consent first.
namespace clawd::inspectorReads {

// The frames of other windows that lie over it.
QList<ScreenRect> coversOf(const WindowList& all, const Window& window);

Result<WindowList> windows(const UiServices& uiServices);
// A window that does not answer is a scene with a problem and no tree.
Result<Scene> scene(const UiServices& uiServices, WindowId window, const Context& context);
// The window and its open menus, also where other windows cover them.
Picture picture(const UiServices& uiServices, WindowId window, const Context& context);
OcrResult text(const UiServices& uiServices, const Frame& frame, const Snapshot& tree, const Context& context);

struct PointerTarget {
    ScreenPoint point;
    WindowId window = 0; // 0 unless it is another application's; a menu counts as its window.
};
Result<PointerTarget> pointer(const UiServices& uiServices);

} // namespace clawd::inspectorReads
