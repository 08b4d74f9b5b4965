#include "core/backends/atspi/SnapshotBuilder.h"

#include "core/backends/atspi/NodeContent.h"
#include "core/model/Naming.h"

namespace clawd {

void SnapshotBuilder::add(const Element& root, const Window& window, const Placement& placement) {
    m_window = window;
    const qsizetype index = m_snapshot.nodes.size();
    append(root, {.window = window.id, .clip = window.bounds, .placement = placement});
    if (index < m_snapshot.nodes.size())
        m_snapshot.nodes[index].bounds = m_snapshot.nodes[index].visible = window.bounds;
}

// Some subtrees count in other coordinates than their window.
void SnapshotBuilder::correctPlacement(const Element& element, Surroundings& around) {
    const ScreenRect bounds = around.placement.toScreen(element.extents);

    // Chromium's own controls count logical pixels, and its pages physical ones.
    if (m_toolkit == Toolkit::Chromium && element.role == Role::Document && !around.inDocument &&
        around.placement.scale != 1 && bounds.intersected(m_window.surface.grown(4)) != bounds)
        around.placement = {.offset = m_window.scale ? around.placement.offset : QPointF()};

    // GTK 4 places a popover by its parent widget, wherever it really is. They open in the tree's order.
    if (m_toolkit == Toolkit::Gtk4 && !m_window.scale &&
        (element.role == Role::Menu || element.name.endsWith("Popover"))) {
        for (auto popup = m_popups.crbegin(); popup != m_popups.crend(); ++popup) {
            const Placement fitted = Placement::fit(element.extents, *popup);
            if (m_placedPopovers.contains(popup->id) || fitted.scale != around.placement.scale)
                continue;
            m_placedPopovers << popup->id;
            around.placement = fitted;
            around.inMenu = true;
            break;
        }
    }

    // LibreOffice forgets its native menu bar after each move: its content then claims to start under the
    // bar and to end one bar short of the window's bottom.
    const auto near = [](int a, int b) { return std::abs(a - b) <= 2; };
    // On Wayland it also forgets the shadow and title bar that GTK draws, and starts outside the window.
    if (m_window.scale && m_toolkit == Toolkit::Other && around.parent >= 0 && element.extents.x() == 0 &&
        bounds.x < m_window.bounds.x - 2 && near(bounds.width, m_window.bounds.width)) {
        around.placement.offset +=
            QPoint(m_window.bounds.x - bounds.x, m_window.bounds.bottom() - bounds.bottom());
        return;
    }
    if (!m_menuBar.isEmpty() && element.role == Role::Group && near(bounds.y, m_menuBar.y) &&
        near(bounds.bottom() + m_menuBar.height, m_window.bounds.bottom()))
        around.placement.offset.ry() += m_menuBar.height;
}

// On Wayland the compositor places a menu, and toolkits only guess where. So it is laid over the popup of its
// size. GTK 3 lists a menu's items straight under the item that opens it; their surroundings are then returned.
std::optional<SnapshotBuilder::Surroundings> SnapshotBuilder::placeMenu(const Element& element,
                                                                        Surroundings& around) {
    const bool isPopover = m_toolkit == Toolkit::Gtk4 && element.name.endsWith("Popover");
    const bool isChoices = m_toolkit == Toolkit::Qt && element.role == Role::List && around.inComboBox;
    if (!m_window.scale || m_window.kind == WindowKind::Popup || around.inDocument ||
        (element.role != Role::Menu && !isPopover && !isChoices))
        return std::nullopt;
    QRect items;
    QList<ObjectRef> span;
    for (const Element* child : element.children) {
        if (!child->kept || child->extents.isEmpty())
            continue;
        items |= child->extents;
        span = {span.value(0, child->object), child->object};
    }
    const bool onlyOpens = m_toolkit == Toolkit::Other && element.flags.has(atspi::Flag::Selectable);
    const QRect box = onlyOpens ? items : element.extents;
    if (box.isEmpty() || items.isEmpty())
        return std::nullopt;
    m_menus << (onlyOpens ? span : QList{element.object});

    Surroundings inside = around;
    const double scale = around.placement.scale;
    const auto fits = [&](const Window& popup) {
        return !m_placedPopovers.contains(popup.id) &&
               std::abs(popup.bounds.width / scale - box.width()) <= 24 &&
               std::abs(popup.bounds.height / scale - box.height()) <= 48;
    };
    if (const auto popup = std::find_if(m_popups.crbegin(), m_popups.crend(), fits);
        popup != m_popups.crend()) {
        m_placedPopovers << popup->id;
        inside.placement.offset = QRectF(popup->bounds.toQRect()).center() - QRectF(box).center() * scale;
        inside.window = popup->id;
        inside.clip = popup->bounds;
        inside.inMenu = inside.isPinned = true;
    } else if (onlyOpens || m_toolkit == Toolkit::Gtk4) {
        // Their guess is known to be wrong.
        inside.clip = {};
        inside.isPinned = true;
    }
    if (onlyOpens)
        return inside;
    around = inside;
    return std::nullopt;
}

// Menus and drop-down lists sit in their window's tree but are drawn in windows of their own.
const Window* SnapshotBuilder::popupShowing(const ScreenRect& bounds) const {
    const Window* best = nullptr;
    for (const Window& popup : m_popups)
        if (!bounds.isEmpty() && popup.bounds.contains(bounds.centre()) &&
            (!best || popup.bounds.intersected(bounds).area() > best->bounds.intersected(bounds).area()))
            best = &popup;
    return best;
}

// These claim to be showing all the same.
bool SnapshotBuilder::isUndrawn(const Node& node, const Surroundings& around) const {
    if (node.role == Role::MenuBar)
        return node.bounds.isEmpty();
    const bool isChoices = node.role == Role::List || node.role == Role::Menu || node.role == Role::MenuItem ||
                           node.role == Role::ListItem;
    return around.inComboBox && isChoices && m_popups.isEmpty();
}

bool SnapshotBuilder::clipsChildren(const Node& node, const Surroundings& around) const {
    if (node.role == Role::Pane || node.role == Role::Document)
        return true;
    // In a page anything may spill out of its parent. A native widget cannot, and its scroll areas may have
    // no role. GTK 4 reports boxes without their padding.
    return !around.inDocument &&
           (node.role == Role::Table || node.role == Role::List || node.role == Role::Tree ||
            (node.role == Role::Group && m_toolkit != Toolkit::Gtk4 && m_toolkit != Toolkit::Chromium));
}

void SnapshotBuilder::append(const Element& element, Surroundings around) {
    constexpr int deepestNesting = 400;
    if (!element.kept || ++around.depth > deepestNesting)
        return;
    correctPlacement(element, around);
    const std::optional<Surroundings> ofItems = placeMenu(element, around);
    Node node = nodeContent(element, m_toolkit);
    node.bounds = around.placement.toScreen(element.extents);
    if (isUndrawn(node, around))
        return;
    const Window* popup = around.inMenu && !around.isPinned ? popupShowing(node.bounds) : nullptr;
    if (popup && popup->id != around.window) {
        around.window = popup->id;
        around.clip = popup->bounds;
    }
    // LibreOffice calls its panels editable.
    if (node.role == Role::Group && !around.inDocument)
        node.states.setFlag(State::Editable, false);
    node.window = around.window;
    node.parent = around.parent;
    node.visible = node.is(State::Offscreen) ? ScreenRect() : node.bounds.intersected(around.clip);
    node.states.setFlag(State::Offscreen, node.visible.isEmpty());
    if (node.role == Role::MenuBar && !around.inDocument)
        m_menuBar = node.bounds;

    const auto index = int(m_snapshot.nodes.size());
    around.parent = index;
    if (clipsChildren(node, around) && !node.bounds.isEmpty())
        around.clip = node.visible;
    around.inComboBox |= node.role == Role::ComboBox;
    around.inMenu |= node.role == Role::Menu || node.role == Role::MenuItem || around.inComboBox;
    around.inDocument |= node.role == Role::Document;
    m_snapshot.nodes << std::move(node);
    if (ofItems) {
        around.placement = ofItems->placement;
        around.window = ofItems->window;
        around.clip = ofItems->clip;
        around.isPinned = true;
    }
    for (const Element* child : element.children)
        append(*child, around);

    Node& added = m_snapshot.nodes[index];
    added.end = int(m_snapshot.nodes.size());
    // What has the focus stays, in view or not, because keys go to it.
    if (m_reach == Reach::Showing && added.is(State::Offscreen) && added.end == index + 1 &&
        !added.is(State::Focused))
        m_snapshot.nodes.removeLast();
}

Snapshot SnapshotBuilder::take() {
    nameUnnamedElements(m_snapshot);
    const Node* focus = m_snapshot.focused();
    for (Node& node : m_snapshot.nodes)
        if (&node != focus && node.role != Role::MenuItem && node.role != Role::Menu)
            node.states.setFlag(State::Focused, false);
    return std::move(m_snapshot);
}

} // namespace clawd
