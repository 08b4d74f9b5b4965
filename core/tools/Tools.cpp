#include "core/tools/Tools.h"

#include "core/guides/Sites.h"

namespace clawd {

Result<WindowList> ToolServices::windowsSeenBy(const Context& context) const {
    TRY_SET(WindowList list, windows());
    gate.focus().refresh(context, list);
    return list;
}

Result<GuideFile> ToolServices::guideFor(const View& view) const {
    auto own = guides.find(view.window);
    auto ofSite = guideForSite(guides, view.tree.site);
    if (!ofSite || !ofSite->guide)
        return own;
    if (own) {
        own->guide->merge(*ofSite->guide);
        ofSite->guide = own->guide;
    }
    return *ofSite;
}

Result<GuideFile> ToolServices::guideFor(const Window& window, const Context& context) const {
    // Reading a tree takes time, and only a browser's names a site.
    const QStringList browsers = observer.readPorts().apps.windowNames("browser");
    if (!browsers.contains(window.process, Qt::CaseInsensitive) &&
        !browsers.contains(window.appClass, Qt::CaseInsensitive))
        return guides.find(window);
    return guideFor(observer.view(windows().valueOr({}), window, Reach::Showing, context).valueOr({window}));
}

void addDesktopTools(ToolRegistry& registry, const ToolServices& services) {
    for (const auto add : {addReadingTools, addPixelTools, addMouseTools, addKeyboardTools, addShortcutTools,
                           addWindowTools, addElementTools, addClipboardTools, addFlowTools, addGuideTools})
        add(registry, services);
}

} // namespace clawd
