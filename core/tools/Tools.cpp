#include "core/tools/Tools.h"

namespace clawd {

Result<WindowList> Workbench::windowsSeenBy(const Context& context) const {
    TRY_SET(WindowList list, windows());
    gate.focus().refresh(context, list);
    return list;
}

Result<GuideFile> Workbench::guideFor(const Window& window, const Context& /*context*/) const {
    return guides.find(window);
}

void addDesktopTools(ToolRegistry& registry, const Workbench& bench) {
    for (const auto add : {addReadingTools, addPixelTools, addMouseTools, addKeyboardTools, addShortcutTools,
                           addWindowTools, addElementTools, addClipboardTools, addFlowTools, addGuideTools})
        add(registry, bench);
}

} // namespace clawd
