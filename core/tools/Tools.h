#pragma once

#include "core/guides/GuideStore.h"
#include "core/locate/Locator.h"
#include "core/runtime/Dispatcher.h"
#include "core/safety/DesktopSurface.h"
#include "core/safety/PageSurface.h"

namespace clawd {

// What tools work with. It outlives them.
struct ToolServices {
    const Observer& observer;
    ElementIds& ids;
    const Locator& locator;
    Gate& gate;
    DesktopSurface& desktop;
    Dispatcher& dispatcher;
    const GuideStore& guides;
    PageReader& pages;
    PageLocator& pageLocator;
    PageSurface& pageSurface;

    // Through the gate, on the surface that the effect is for.
    EffectResult perform(const Effect& effect, const Context& context,
                         OutcomeWait wait = OutcomeWait::UntilSeen) const;
    // In the current tab. A script that only reads runs at once, even during a pause.
    EffectResult runScript(const QString& source, const Context& context) const;

    Result<ScreenLayout> layout() const { return observer.readPorts().windows.layout(); }
    Result<WindowList> windows() const { return observer.readPorts().windows.windows(); }
    // For a read that shows the caller which window is active.
    Result<WindowList> windowsSeenBy(const Context& context) const;
    bool isBrowser(const Window& window) const;
    // In a browser, the guide of the page's site, merged over the browser's own.
    Result<GuideFile> guideFor(const View& view) const;
    Result<GuideFile> guideFor(const Window& window, const Context& context) const;
};

void addDesktopTools(ToolRegistry& registry, const ToolServices& services);

void addReadingTools(ToolRegistry& registry, const ToolServices& services);
void addPixelTools(ToolRegistry& registry, const ToolServices& services);
void addMouseTools(ToolRegistry& registry, const ToolServices& services);
void addKeyboardTools(ToolRegistry& registry, const ToolServices& services);
void addTextSelectionTool(ToolRegistry& registry, const ToolServices& services);
void addShortcutTools(ToolRegistry& registry, const ToolServices& services);
void addWindowTools(ToolRegistry& registry, const ToolServices& services);
void addElementTools(ToolRegistry& registry, const ToolServices& services);
void addClipboardTools(ToolRegistry& registry, const ToolServices& services);
void addGuideTools(ToolRegistry& registry, const ToolServices& services);
void addFlowTools(ToolRegistry& registry, const ToolServices& services);

} // namespace clawd
