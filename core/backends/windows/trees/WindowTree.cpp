#include "core/backends/windows/trees/WindowTree.h"

#include "core/backends/windows/system/WindowQuery.h"
#include "core/backends/windows/trees/Msaa.h"
#include "core/backends/windows/trees/StandardControls.h"
#include "core/backends/windows/trees/Uia.h"
#include "core/model/Naming.h"
#include "core/model/Tables.h"

#include <ranges>

namespace clawd::win {
namespace {

Element readOneWindow(HWND window, Walk& walk) {
    Control control(window, walk);
    if (auto standard = readStandardControl(control))
        return std::move(*standard);
    // This message also shows that the window answers, before COM would wait for it.
    control.send(WM_NULL);
    if (auto provided = walk.isHung ? std::nullopt : readUia(window, walk))
        return std::move(*provided);
    if (auto accessible = readMsaa(control))
        return std::move(*accessible);
    return control.element(Role::Group);
}

// Windows' convention is that a label comes just before its control. Not every application keeps to it, so
// the label must also lie beside or above.
void nameByLabelBefore(std::vector<Element>& siblings) {
    for (size_t index = 1; index < siblings.size(); ++index) {
        const Node& label = siblings[index - 1].node;
        Node& field = siblings[index].node;
        const ScreenRect& text = label.bounds;
        const ScreenRect& box = field.bounds;
        const bool isBeside = text.centre().y >= box.y && text.centre().y < box.bottom() && text.x < box.x;
        const bool isAbove = text.y < box.y && box.y - text.bottom() < text.height && text.x < box.right() &&
                             text.right() > box.x;
        // A text above a list is as often a status line, which has an id so that it can be changed.
        const bool takesName =
            QList{Role::Edit, Role::ComboBox, Role::Spinner, Role::Slider}.contains(field.role) ||
            (QList{Role::List, Role::Table, Role::Tree}.contains(field.role) &&
             (label.ownId.isEmpty() || label.name.endsWith(':')));
        if (label.role == Role::Text && takesName && field.name.isEmpty() && (isBeside || isAbove))
            field.name = label.name;
    }
}

// A group box is the sibling of the controls that it surrounds.
void nestInGroupBoxes(std::vector<Element>& siblings) {
    for (size_t index = 0; index < siblings.size(); ++index) {
        const Node box = siblings[index].node;
        if (box.role != Role::Group || box.name.isEmpty() || !siblings[index].children.empty())
            continue;
        const auto isOutside = [&box](const Element& other) {
            return other.node.handle == box.handle || other.node.bounds.isEmpty() ||
                   box.bounds.intersected(other.node.bounds) != other.node.bounds;
        };
        const auto inside = std::ranges::stable_partition(siblings, isOutside);
        std::vector<Element> members(std::make_move_iterator(inside.begin()),
                                     std::make_move_iterator(inside.end()));
        siblings.erase(inside.begin(), inside.end());
        const auto moved = std::ranges::find_if(
            siblings, [&box](const Element& one) { return one.node.handle == box.handle; });
        moved->children = std::move(members);
        index = size_t(moved - siblings.begin());
    }
}

Element readWindow(HWND window, Walk& walk, int depth = 0) {
    Element element = readOneWindow(window, walk);
    std::vector<Element> inner;
    for (HWND child = GetWindow(window, GW_CHILD); child && walk.admits(depth);
         child = GetWindow(child, GW_HWNDNEXT))
        if (IsWindowVisible(child) && !walk.described.contains(child))
            inner.push_back(readWindow(child, walk, depth + 1));
    nameByLabelBefore(inner);
    nestInGroupBoxes(inner);
    std::ranges::move(inner, std::back_inserter(element.children));
    // Scroll bars and borders hide what is under them.
    if (WINDOWINFO info{.cbSize = sizeof info}; GetWindowInfo(window, &info))
        element.inner = rectOf(info.rcClient);
    return element;
}

// Some toolkits draw everything themselves, and use Windows' buttons and labels only as blank surfaces.
bool saysNothing(const Element& element) {
    return QList{Role::Group, Role::Button, Role::Text, Role::Image}.contains(element.node.role) &&
           element.node.name.isEmpty() && std::ranges::all_of(element.children, saysNothing);
}

class Flattener {
public:
    explicit Flattener(bool includesOffscreen) : m_includesOffscreen(includesOffscreen) {}

    void append(Element& element, WindowId window, int parent, ScreenRect clip) {
        QList<Node>& nodes = m_tree.snapshot.nodes;
        Node node = std::move(element.node);
        node.window = window;
        node.parent = parent;
        node.visible = node.is(State::Offscreen) ? ScreenRect() : node.bounds.intersected(clip);
        node.states.setFlag(State::Offscreen, node.visible.isEmpty());
        // Some providers give no id.
        if (m_tree.calls.contains(node.handle))
            node.handle += " #" + QString::number(nodes.size());
        m_tree.calls.emplace(node.handle, std::move(element.calls));
        if (!element.inner.isEmpty())
            clip = clip.intersected(element.inner);
        else if (QList{Role::Document, Role::List, Role::Table, Role::Tree}.contains(node.role))
            clip = node.visible;
        const auto index = int(nodes.size());
        nodes << std::move(node);
        for (Element& child : element.children)
            append(child, window, index, clip);
        nodes[index].end = int(nodes.size());
        // The focused element is kept even when it is out of view, because keys go to it.
        if (const Node& added = nodes[index]; !m_includesOffscreen && parent >= 0 && added.end == index + 1 &&
                                              added.is(State::Offscreen) && !added.is(State::Focused))
            nodes.removeLast();
    }

    WindowTree take() {
        Snapshot& snapshot = m_tree.snapshot;
        nameColumns(snapshot);
        nameUnnamedElements(snapshot);
        const Node* focus = snapshot.focused();
        for (Node& node : snapshot.nodes)
            if (&node != focus && node.role != Role::MenuItem && node.role != Role::Menu)
                node.states.setFlag(State::Focused, false);
        return std::move(m_tree);
    }

private:
    const bool m_includesOffscreen;
    WindowTree m_tree;
};

} // namespace

Result<WindowTree> readWindowTree(const Window& window, const QList<Window>& popups, bool includesOffscreen) {
    joinComApartment();
    Walk walk;
    walk.includesOffscreen = includesOffscreen;
    HWND handle = handleOf(window.id);
    Element root = readWindow(handle, walk);
    // Without a tree, the window is read by OCR.
    if (std::ranges::all_of(root.children, saysNothing))
        root.children.clear();
    if (window.kind != WindowKind::Popup) {
        root.node.role = window.kind == WindowKind::Dialog ? Role::Dialog : Role::Window;
        root.node.name = window.title;
        root.node.states = States().setFlag(State::Modal, window.modal);
    }
    root.node.bounds = window.bounds;
    root.inner = {};
    const auto isMenuBar = [](const Element& child) { return child.node.role == Role::MenuBar; };
    if (auto bar = std::ranges::any_of(root.children, isMenuBar) ? std::nullopt : readMenuBar(handle))
        root.children.insert(root.children.begin(), std::move(*bar));

    Flattener flattener(includesOffscreen);
    flattener.append(root, window.id, -1, window.bounds);
    for (const Window& popup : popups | std::views::reverse) {
        Element list = readWindow(handleOf(popup.id), walk);
        flattener.append(list, popup.id, -1, popup.bounds);
    }
    if (!IsWindow(handle))
        return Error{ErrorCode::NotFound, QString("%1 has closed.").arg(window.label())};
    if (walk.isHung)
        return Error{ErrorCode::NotResponding, QString("%1 is not responding.").arg(window.label())};
    WindowTree tree = flattener.take();
    tree.snapshot.partial = walk.isCut;
    return tree;
}

} // namespace clawd::win
