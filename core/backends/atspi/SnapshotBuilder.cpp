#include "core/backends/atspi/SnapshotBuilder.h"

#include "core/backends/atspi/NodeContent.h"
#include "core/model/Naming.h"
#include "core/model/Tables.h"

#include <ranges>

namespace clawd {
namespace {

// A form in a popup, such as a browser's panel for a bookmark, has no role that says so.
bool fillsPopup(const Node& node, const Window& popup) {
    constexpr int widestShadow = 32;
    return (node.role == Role::Group || node.role == Role::Dialog) && !node.bounds.isEmpty() &&
           popup.surface.grown(2).intersected(node.bounds) == node.bounds &&
           node.bounds.grown(widestShadow).intersected(popup.bounds) == popup.bounds;
}

// From right to left, Qt mirrors a table's cells and not its headers.
void mirrorHeaders(Snapshot& snapshot) {
    for (const Node& table : std::as_const(snapshot.nodes)) {
        if (table.role != Role::Table && table.role != Role::Tree)
            continue;
        QList<const Node*> headers = snapshot.descendantsOf(table);
        // A row that has scrolled away lies under the headers, or above them.
        const auto cell = std::ranges::find_if(headers, [&](const Node* node) {
            return isItem(node->role) && node->bounds.y > table.bounds.y + node->bounds.height / 2;
        });
        QList<const Node*> cells =
            cell == headers.end() ? QList<const Node*>() : cellsInRowOf(**cell, snapshot);
        headers.removeIf([&](const Node* node) {
            return node->role != Role::HeaderItem || cells.isEmpty() || node->bounds.y < table.bounds.y ||
                   node->bounds.y >= cells.first()->bounds.y;
        });
        if (cells.isEmpty() || headers.size() != cells.size() ||
            (cells.size() > 1 && cells[0]->bounds.x < cells[1]->bounds.x))
            continue;
        for (qsizetype column = 0; column < cells.size(); ++column) {
            Node& header = snapshot.nodes[headers[column] - snapshot.nodes.constData()];
            header.bounds.x = cells[column]->bounds.x;
            header.visible = header.bounds.intersected(table.visible);
        }
    }
}

void joinSegments(Snapshot& snapshot) {
    for (Node& field : snapshot.nodes) {
        if (!field.is(State::Segmented))
            continue;
        QStringList parts;
        for (const Node* part : snapshot.descendantsOf(field))
            if (part->role == Role::Spinner)
                parts << part->value.value_or("").rightJustified(2, '0');
        field.states.setFlag(State::Segmented, !parts.isEmpty());
        if (parts.isEmpty())
            continue;
        const bool hasYear = std::ranges::any_of(parts, [](const QString& part) { return part.size() == 4; });
        field.value = parts.join(hasYear ? '/' : ':');
        field.length = int(field.value->size());
    }
}

// A page does not say which of its boxes scroll. A row that lies across the end of a much higher one is cut off
// there, and so is what it holds.
void cutAtEndsOfList(Node& row, const Snapshot& tree, ScreenRect& clip) {
    for (const Node* box = tree.parentOf(row); box; box = tree.parentOf(*box)) {
        const ScreenRect part = row.visible.intersected(box->bounds);
        if (!part.isEmpty() && part.height < row.visible.height &&
            box->bounds.height >= 2 * row.bounds.height) {
            row.visible = part;
            clip = clip.intersected(box->bounds);
        }
    }
}

} // namespace

void SnapshotBuilder::add(const Element& root, const Window& window, const Placement& placement) {
    m_window = window;
    m_windowPlacement = placement;
    const qsizetype index = m_snapshot.nodes.size();
    append(root, {.window = window.id, .clip = window.bounds, .placement = placement});
    if (index < m_snapshot.nodes.size())
        m_snapshot.nodes[index].bounds = m_snapshot.nodes[index].visible = window.bounds;
}

// Some subtrees count in other coordinates than their window.
void SnapshotBuilder::correctPlacement(const Element& element, InheritedState& inherited) {
    const ScreenRect bounds = inherited.placement.toScreen(element.extents);

    // Chromium's own controls count logical pixels, and its pages physical ones.
    if (m_toolkit == Toolkit::Chromium && element.role == Role::Document && !inherited.inDocument &&
        inherited.placement.scale != 1 && bounds.intersected(m_window.surface.grown(4)) != bounds) {
        const double scale = inherited.placement.scale;
        inherited.placement = {.offset = m_window.scale ? inherited.placement.offset : QPointF()};
        // Where the compositor offers no fractional scale, it draws at the next whole one and is shrunk.
        if (m_window.scale && element.extents.width() > m_window.surface.width + 4)
            inherited.placement.scale = scale / std::ceil(scale);
    }

    // GTK 4 places a popover by its parent widget, wherever it really is. They open in the tree's order.
    if (m_toolkit == Toolkit::Gtk4 && !m_window.scale &&
        (element.role == Role::Menu || element.name.endsWith("Popover"))) {
        for (auto popup = m_popups.crbegin(); popup != m_popups.crend(); ++popup) {
            const Placement fitted = Placement::fit(element.extents, *popup);
            if (m_placedPopovers.contains(popup->id) || fitted.scale != inherited.placement.scale)
                continue;
            m_placedPopovers << popup->id;
            inherited.placement = fitted;
            inherited.inMenu = true;
            break;
        }
    }

    // LibreOffice forgets its native menu bar after each move: its content then claims to start under the
    // bar and to end one bar short of the window's bottom.
    const auto near = [](int a, int b) { return std::abs(a - b) <= 2; };
    // On Wayland it also forgets the shadow and title bar that GTK draws, and starts outside the window.
    if (m_window.scale && m_toolkit == Toolkit::Other && inherited.parent >= 0 && element.extents.x() == 0 &&
        bounds.x < m_window.bounds.x - 2 && near(bounds.width, m_window.bounds.width)) {
        inherited.placement.offset +=
            QPoint(m_window.bounds.x - bounds.x, m_window.bounds.bottom() - bounds.bottom());
        return;
    }
    if (!m_menuBar.isEmpty() && element.role == Role::Group && near(bounds.y, m_menuBar.y) &&
        near(bounds.bottom() + m_menuBar.height, m_window.bounds.bottom()))
        inherited.placement.offset.ry() += m_menuBar.height;
}

// On Wayland the compositor places a menu, and toolkits only guess where. So the menu is mapped onto the popup
// window of its size. GTK 3 lists a menu's items directly under the item that opens it; in that case
// `inherited` is left alone, and the state for those items is returned.
std::optional<SnapshotBuilder::InheritedState> SnapshotBuilder::placeMenu(const Element& element,
                                                                          InheritedState& inherited) {
    const bool isPopover = m_toolkit == Toolkit::Gtk4 && element.name.endsWith("Popover");
    const bool isChoices = element.role == Role::List && inherited.inComboBox &&
                           (m_toolkit == Toolkit::Qt || (m_toolkit == Toolkit::Gtk4 && !inherited.isPinned));
    const bool isMenuButton = m_toolkit == Toolkit::Other && element.role == Role::Button &&
                              !element.children.empty() && element.children.front()->role == Role::MenuItem;
    if (!m_window.scale || m_window.kind == WindowKind::Popup || inherited.inDocument ||
        (element.role != Role::Menu && !isPopover && !isChoices && !isMenuButton))
        return std::nullopt;
    QRect items;
    QList<ObjectRef> span;
    for (const Element* child : element.children) {
        if (!child->kept || child->extents.isEmpty())
            continue;
        items |= child->extents;
        span = {span.value(0, child->object), child->object};
    }
    const bool onlyOpens =
        isMenuButton || (m_toolkit == Toolkit::Other && element.flags.has(atspi::Flag::Selectable));
    const QRect box = onlyOpens ? items : element.extents;
    if (box.isEmpty() || items.isEmpty())
        return std::nullopt;
    m_menus << (onlyOpens ? span : QList{element.object});

    InheritedState inside = inherited;
    const double scale = inherited.placement.scale;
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
        // The place that these toolkits report is known to be wrong, so nothing in the menu counts as visible.
        inside.clip = {};
        inside.isPinned = true;
    }
    if (onlyOpens)
        return inside;
    inherited = inside;
    return std::nullopt;
}

// Swing counts a menu's items from the item that opened it. The menu is a popup, or a box in the window.
void SnapshotBuilder::placeSwingItems(const Element& menu, Placement& placement) {
    placement = m_windowPlacement;
    if (menu.name.isEmpty())
        m_drawnMenus << placement.toScreen(menu.extents);
    QRect reported;
    for (const Element* child : menu.children)
        if (child->kept && (child->role == Role::MenuItem || child->role == Role::Menu))
            reported |= child->extents;
    const ScreenRect items = placement.toScreen(reported);
    QList<ScreenRect> boxes = m_drawnMenus;
    for (const Window& popup : m_popups)
        boxes.prepend(popup.bounds);
    const int widestBorders = qRound(16 * placement.scale);
    for (const ScreenRect& box : boxes | std::views::reverse) {
        if (!items.isEmpty() && std::abs(box.width - items.width) <= widestBorders &&
            std::abs(box.height - items.height) <= widestBorders) {
            placement.offset += QRectF(box.toQRect()).center() - QRectF(items.toQRect()).center();
            return;
        }
    }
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

// Some elements are not drawn although they report that they are showing.
bool SnapshotBuilder::isUndrawn(const Node& node, const InheritedState& inherited) const {
    if (node.role == Role::MenuBar)
        return node.bounds.isEmpty();
    // Qt's closed list keeps its place, where another control's popup may be now.
    if (m_toolkit == Toolkit::Qt && inherited.inComboBox && node.role == Role::List && !m_window.scale)
        return node.bounds.isEmpty() || std::ranges::none_of(m_popups, [&](const Window& popup) {
                   return popup.bounds.grown(2).intersected(node.bounds) == node.bounds;
               });
    const bool isChoices = node.role == Role::List || node.role == Role::Menu || node.role == Role::MenuItem ||
                           node.role == Role::ListItem;
    return inherited.inComboBox && isChoices && m_popups.isEmpty() && m_toolkit != Toolkit::Swing;
}

// True for an editor over a list. LibreOffice also draws some listed fields with unlisted ones, which then have
// their focus.
bool SnapshotBuilder::adoptUnlisted(const Node& field) {
    for (Node& node : m_snapshot.nodes | std::views::reverse) {
        if (!node.visible.contains(field.bounds.centre()) && !field.bounds.contains(node.visible.centre()))
            continue;
        if (isItem(node.role))
            return true;
        if (node.takesText() && field.takesText() && !node.is(State::Multiline)) {
            node.states |= State::Focused;
            node.selectedLength = field.selectedLength;
            return false;
        }
    }
    return false;
}

bool SnapshotBuilder::clipsChildren(const Node& node, const InheritedState& inherited) const {
    if (node.role == Role::Pane || node.role == Role::Document)
        return true;
    // In a page anything may spill out of its parent. A native widget cannot, and its scroll areas may have
    // no role. GTK 4 reports boxes without their padding.
    return !inherited.inDocument &&
           (node.role == Role::Table || node.role == Role::List || node.role == Role::Tree ||
            (node.role == Role::Group && m_toolkit != Toolkit::Gtk4 && m_toolkit != Toolkit::Chromium));
}

void SnapshotBuilder::append(const Element& element, InheritedState inherited) {
    constexpr int deepestNesting = 400;
    if (!element.kept || ++inherited.depth > deepestNesting)
        return;
    correctPlacement(element, inherited);
    const std::optional<InheritedState> ofItems = placeMenu(element, inherited);
    Node node = nodeContent(element, m_toolkit);
    node.bounds = inherited.placement.toScreen(element.extents);
    if (isUndrawn(node, inherited) || (element.isUnlisted && !adoptUnlisted(node)))
        return;
    inherited.inMenu |= !inherited.inDocument && !m_window.scale && inherited.parent >= 0 &&
                        std::ranges::any_of(m_popups, [&](const Window& one) { return fillsPopup(node, one); });
    // A combo box's own field may lie under the list of another.
    inherited.inMenu |=
        inherited.inComboBox &&
        !QList{Role::Edit, Role::Button, Role::Group, Role::Text, Role::Image}.contains(node.role);
    // GTK 3 lists a menu's items directly under the button that opens it.
    inherited.inMenu |= (node.role == Role::MenuItem || node.role == Role::Menu) && inherited.parent >= 0 &&
                        m_snapshot.nodes[inherited.parent].role == Role::Button;
    const Window* popup = inherited.inMenu && !inherited.isPinned ? popupShowing(node.bounds) : nullptr;
    if (popup && popup->id != inherited.window) {
        inherited.window = popup->id;
        inherited.clip = popup->bounds;
    }
    // LibreOffice calls its panels and lists editable.
    if ((node.role == Role::Group || node.role == Role::List) && !inherited.inDocument)
        node.states.setFlag(State::Editable, false);
    node.window = inherited.window;
    node.parent = inherited.parent;
    node.visible = node.is(State::Offscreen) ? ScreenRect() : node.bounds.intersected(inherited.clip);
    if (inherited.inDocument && (isItem(node.role) || node.role == Role::Row))
        cutAtEndsOfList(node, m_snapshot, inherited.clip);
    node.states.setFlag(State::Offscreen, node.visible.isEmpty());
    if (node.role == Role::MenuBar && !inherited.inDocument)
        m_menuBar = node.bounds;

    const auto index = int(m_snapshot.nodes.size());
    inherited.parent = index;
    if (clipsChildren(node, inherited) && !node.bounds.isEmpty())
        inherited.clip = node.visible;
    // On Wayland, Gecko draws a list inside its window, under a combo box that has no place.
    inherited.inComboBox |= node.role == Role::ComboBox && !(m_window.scale && element.extents.isEmpty());
    inherited.inMenu |= node.role == Role::Menu || node.role == Role::MenuItem;
    inherited.inDocument |= node.role == Role::Document;
    m_snapshot.nodes << std::move(node);
    if (m_toolkit == Toolkit::Swing && element.role == Role::Menu)
        placeSwingItems(element, inherited.placement);
    if (ofItems) {
        inherited.placement = ofItems->placement;
        inherited.window = ofItems->window;
        inherited.clip = ofItems->clip;
        inherited.isPinned = true;
    }
    for (const Element* child : element.children)
        if (!child->parent || child->parent == &element)
            append(*child, inherited);

    Node& added = m_snapshot.nodes[index];
    added.end = int(m_snapshot.nodes.size());
    // The focused element is kept even when it is out of view, because keys go to it.
    if (m_reach != TreeScope::Offscreen && added.is(State::Offscreen) && added.end == index + 1 &&
        !added.is(State::Focused))
        m_snapshot.nodes.removeLast();
}

Snapshot SnapshotBuilder::take() {
    joinSegments(m_snapshot);
    if (m_toolkit == Toolkit::Qt)
        mirrorHeaders(m_snapshot);
    nameColumns(m_snapshot);
    nameUnnamedElements(m_snapshot);
    const Node* focus = m_snapshot.focused();
    for (Node& node : m_snapshot.nodes)
        if (&node != focus && node.role != Role::MenuItem && node.role != Role::Menu)
            node.states.setFlag(State::Focused, false);
    return std::move(m_snapshot);
}

} // namespace clawd
