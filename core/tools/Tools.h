#pragma once

#include "core/guides/GuideStore.h"
#include "core/locate/Locator.h"
#include "core/runtime/Dispatcher.h"
#include "core/safety/PageGate.h"

namespace clawd {

// What tools work with. It outlives them.
struct Workbench {
    const Observer& observer;
    ElementIds& ids;
    const Locator& locator;
    Gate& gate;
    Dispatcher& dispatcher;
    const GuideStore& guides;
    PageReader& pages;
    PageLocator& pageLocator;
    PageGate& pageGate;

    Result<ScreenLayout> layout() const { return observer.senses().windows.layout(); }
    Result<WindowList> windows() const { return observer.senses().windows.windows(); }
    // For a read that shows the caller which window is active.
    Result<WindowList> windowsSeenBy(const Context& context) const;
    // In a browser, that of the page's host, over the browser's own.
    Result<GuideFile> guideFor(const View& view) const;
    Result<GuideFile> guideFor(const Window& window, const Context& context) const;
};

void addDesktopTools(ToolRegistry& registry, const Workbench& bench);

void addReadingTools(ToolRegistry& registry, const Workbench& bench);
void addPixelTools(ToolRegistry& registry, const Workbench& bench);
void addMouseTools(ToolRegistry& registry, const Workbench& bench);
void addKeyboardTools(ToolRegistry& registry, const Workbench& bench);
void addShortcutTools(ToolRegistry& registry, const Workbench& bench);
void addWindowTools(ToolRegistry& registry, const Workbench& bench);
void addElementTools(ToolRegistry& registry, const Workbench& bench);
void addClipboardTools(ToolRegistry& registry, const Workbench& bench);
void addGuideTools(ToolRegistry& registry, const Workbench& bench);
void addFlowTools(ToolRegistry& registry, const Workbench& bench);

} // namespace clawd
