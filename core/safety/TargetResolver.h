#pragma once

#include "core/ports/acting/ActionPorts.h"
#include "core/safety/Policy.h"

namespace clawd {

// The gate's eyes: finds out what an effect would reach. It acts only to clear the way to an element that
// the caller named, by raising its window or closing a menu over it.
class TargetResolver {
public:
    TargetResolver(const Observer& observer, const ActionPorts& actionPorts)
        : m_observer(observer), m_actionPorts(actionPorts) {}

    Result<Target> aim(const Effect& effect, const Policy& policy, const Context& context) const;

    // Returns once the window, or the dialog in front of it, has the focus.
    Status bringForward(const Window& window, const Context& context) const;
    Status closeMenus(const Window& window, const Context& context) const;

    // Another window's open menu would swallow the next click, and keep the keyboard.
    Status closeOtherMenus(const WindowList& windows, WindowId kept, const Context& context) const;

private:
    Result<Target> aimOnce(const Effect& effect, const Policy& policy, const Context& context) const;
    std::optional<ScreenPoint> placeAside(const Effect& effect, const Target& target) const;
    Result<Target> atPoint(ScreenPoint point, const Context& context) const;
    Result<Target> atElement(const ElementRef& element, bool byPointer, const Context& context) const;
    Result<Target> atFocus(const Policy& policy, const KeyChord& chord, const Context& context) const;
    Result<Target> atWindow(WindowId id) const;

    Result<Target> observe(const WindowList& windows, const Window& window, Reach reach,
                           const Context& context) const;
    Status findHit(Target& target, const Context& context) const;
    Result<ScreenPoint> uncoveredPoint(const Target& target, const Node& node, const Context& context) const;
    Status addText(Target& target, const Window& part, const ScreenRect& area, const Context& context) const;

    const Observer& m_observer;
    ActionPorts m_actionPorts;
};

} // namespace clawd
