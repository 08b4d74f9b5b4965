#pragma once

#include "core/backends/atspi/Placement.h"
#include "core/backends/atspi/TreeWalk.h"

namespace clawd {

// Turns what a walk found into a snapshot: desktop pixels, clipped, each node in the window that draws it.
class SnapshotBuilder {
public:
    SnapshotBuilder(QList<Window> popups, Toolkit toolkit, TreeScope reach)
        : m_popups(std::move(popups)), m_toolkit(toolkit), m_reach(reach) {}

    void add(const Element& root, const Window& window, const Placement& placement);
    Snapshot take();
    // For a Wayland window: each open menu, as the objects at its two ends.
    const QList<QList<ObjectRef>>& menus() const { return m_menus; }

private:
    // What an element hands down to its children.
    struct InheritedState {
        int parent = -1;
        WindowId window = 0;
        ScreenRect clip;
        Placement placement;
        int depth = 0;
        bool inMenu = false;
        bool isPinned = false; // The popup that draws it is already known.
        bool inComboBox = false;
        bool inDocument = false;
    };
    void append(const Element& element, InheritedState inherited);
    void correctPlacement(const Element& element, InheritedState& inherited);
    std::optional<InheritedState> placeMenu(const Element& element, InheritedState& inherited);
    void placeSwingItems(const Element& menu, Placement& placement);
    const Window* popupShowing(const ScreenRect& bounds) const;
    bool isUndrawn(const Node& node, const InheritedState& inherited) const;
    bool adoptUnlisted(const Node& field);
    bool clipsChildren(const Node& node, const InheritedState& inherited) const;

    const QList<Window> m_popups;
    const Toolkit m_toolkit;
    const TreeScope m_reach;
    Snapshot m_snapshot;
    Placement m_windowPlacement;
    QList<ScreenRect> m_drawnMenus; // Swing's, inside the window.
    Window m_window;
    ScreenRect m_menuBar;
    QSet<WindowId> m_placedPopovers;
    QList<QList<ObjectRef>> m_menus;
};

} // namespace clawd
