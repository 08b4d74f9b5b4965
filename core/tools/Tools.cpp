#include "core/tools/Tools.h"

#include "core/guides/Sites.h"

namespace clawd {

EffectResult ToolServices::perform(const Effect& effect, const Context& context, OutcomeWait wait) const {
    if (isAnyOf<PageEffect>(effect))
        return gate.perform(pageSurface, effect, context, wait);
    return gate.perform(desktop, effect, context, wait);
}

EffectResult ToolServices::runScript(const QString& source, const Context& context) const {
    const auto tab = pages.tab({}, context);
    if (!tab)
        return {tab.error()};
    const RunScript script{source, *tab};
    const auto read = pageSurface.evaluateIfReadOnly(script, context);
    if (!read)
        return {read.error()};
    if (*read)
        return {Report{.tab = *tab, .result = **read, .onlyRead = true}};
    return perform(script, context);
}

Result<WindowList> ToolServices::windowsSeenBy(const Context& context) const {
    TRY_SET(WindowList list, windows());
    desktop.focus().refresh(context, list);
    return list;
}

bool ToolServices::isBrowser(const Window& window) const {
    const QStringList browsers = observer.readPorts().apps.windowNames("browser");
    return browsers.contains(window.process, Qt::CaseInsensitive) ||
           browsers.contains(window.appClass, Qt::CaseInsensitive);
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
    if (!isBrowser(window))
        return guides.find(window);
    return guideFor(
        observer.view(windows().valueOr({}), window, TreeScope::Showing, context).valueOr({window}));
}

void addDesktopTools(ToolRegistry& registry, const ToolServices& services) {
    for (const auto add :
         {addReadingTools, addPixelTools, addMouseTools, addKeyboardTools, addTextSelectionTool,
          addShortcutTools, addWindowTools, addElementTools, addClipboardTools, addFlowTools, addGuideTools})
        add(registry, services);
}

} // namespace clawd
