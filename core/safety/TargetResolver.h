#pragma once

#include "core/ports/acting/ActionPorts.h"
#include "core/safety/Policy.h"

namespace clawd {

// Finds out what an effect would reach on the desktop. Its functions that are not const may first clear the
// way: raise the target's window, close a menu over it, or move the pointer off a label.
class TargetResolver {
public:
    TargetResolver(const Observer& observer, const ActionPorts& actionPorts)
        : m_observer(observer), m_actionPorts(actionPorts) {}

    Result<Target> uncoverAndResolve(const Effect& effect, const Policy& policy, const Context& context);

    // Returns once the window, or the dialog in front of it, has the focus.
    Status bringForward(const Window& window, const Context& context);
    Status closeMenus(const Window& window, const Context& context);

    // Another window's open menu would swallow the next click, and keep the keyboard.
    Status closeOtherMenus(const WindowList& windows, WindowId kept, const Context& context);

private:
    Result<Target> resolveOnce(const Effect& effect, const Policy& policy, const Context& context);
    std::optional<ScreenPoint> placeAside(const Effect& effect, const Target& target) const;
    Result<Target> forClick(const Click& click, const Context& context) const;
    Result<Target> forDrag(const Drag& drag, const Context& context) const;
    Result<Target> forTyping(const TypeText& typing, const Policy& policy, const Context& context) const;
    Result<Target> atPoint(ScreenPoint point, const Context& context) const;
    Result<Target> uncoverElement(const ElementRef& element, bool byPointer, const Context& context);
    Result<Target> atFocus(const Policy& policy, const KeyChord& chord, const Context& context) const;
    Result<Target> atWindow(WindowId id) const;

    Result<Target> observe(const WindowList& windows, const Window& window, TreeScope reach,
                           const Context& context) const;
    Status findHit(Target& target, const Context& context) const;
    Result<ScreenPoint> uncoverPoint(const Target& target, const Node& node, const Context& context);
    void addDrawnLabel(Target& target, const Node* hit, ScreenPoint point, const Context& context) const;
    Status addText(Target& target, const Window& part, const ScreenRect& area, const Context& context) const;

    const Observer& m_observer;
    ActionPorts m_actionPorts;
};

} // namespace clawd
