#include "core/model/Snapshot.h"

#include "core/base/Text.h"

namespace clawd {

bool Node::hasOwnWords() const {
    const bool showsName =
        isInteractive(role) || role == Role::Text || role == Role::HeaderItem || role == Role::StatusBar;
    return !value.value_or("").isEmpty() || is(State::Password) || (showsName && !name.isEmpty());
}

QString Node::label() const {
    return name.isEmpty() ? roleName(role) : roleName(role) + ' ' + quoted(name, 80);
}

const Node* Snapshot::first(const Filter& filter) const {
    const auto found = std::ranges::find_if(nodes, filter);
    return found == nodes.end() ? nullptr : &*found;
}

QList<const Node*> Snapshot::all(const Filter& filter) const {
    QList<const Node*> found;
    for (const Node& node : nodes)
        if (filter(node))
            found << &node;
    return found;
}

const Node* Snapshot::withHandle(const QString& handle) const {
    return first([&](const Node& node) { return node.handle == handle; });
}

const Node* Snapshot::closest(const Node& node, const Filter& filter) const {
    const Node* current = &node;
    while (current && !filter(*current))
        current = parentOf(*current);
    return current;
}

QList<const Node*> Snapshot::descendantsOf(const Node& node) const {
    QList<const Node*> found;
    for (const Node* next = &node + 1; next < nodes.constData() + node.end; ++next)
        found << next;
    return found;
}

bool Snapshot::isWithin(const Node& node, const Node& ancestor) const {
    return &node >= &ancestor && &node < nodes.constData() + ancestor.end;
}

bool Snapshot::isInDocument(const Node& node) const {
    return closest(node, [](const Node& outer) { return outer.role == Role::Document; }) != nullptr;
}

bool Snapshot::isInOpenMenu(const Node& node) const {
    const Node* menu = parentOf(node);
    if (node.visible.isEmpty() || node.window != nodes.first().window)
        return !node.visible.isEmpty();
    if (node.role != Role::MenuItem || !menu || menu->role != Role::Menu)
        return false;
    return !isInDocument(node) || first([&](const Node& other) {
        if (isWithin(other, *menu))
            return other.is(State::Focused);
        return !isWithin(*menu, other) && !other.name.isEmpty() &&
               !other.visible.intersected(menu->visible.grown(-2)).isEmpty();
    });
}

QList<const Node*> Snapshot::at(ScreenPoint point, WindowId window) const {
    auto hits = all([&](const Node& node) { return node.window == window && node.visible.contains(point); });
    std::ranges::reverse(hits);
    std::ranges::stable_sort(hits, {}, [](const Node* node) { return node->visible.area(); });
    return hits;
}

const Node* Snapshot::focused() const {
    auto candidates = all([](const Node& node) {
        return node.is(State::Focused) && node.role != Role::MenuItem && node.role != Role::Menu &&
               node.role != Role::MenuBar;
    });
    // Chromium's page goes on claiming the focus while the address bar or the find bar has it.
    if (std::ranges::any_of(candidates, [&](const Node* node) {
            return node->takesText() && !node->is(State::Multiline) && !node->visible.isEmpty() &&
                   !isInDocument(*node);
        }))
        candidates.removeIf([&](const Node* node) { return isInDocument(*node); });
    // Qt calls the current tab and each list's current row focused, wherever the focus is.
    const auto isItem = [](const Node& node) {
        return node.role == Role::TabItem || node.role == Role::ListItem || node.role == Role::TreeItem ||
               node.role == Role::DataItem;
    };
    const auto isFocusedControl = [&](const Node& node) {
        return node.is(State::Focused) && !isItem(node) && node.parent >= 0;
    };
    if (std::ranges::any_of(candidates, [&](const Node* node) { return isFocusedControl(*node); }))
        candidates.removeIf([&](const Node* node) { return !closest(*node, isFocusedControl); });
    return candidates.isEmpty() ? nullptr : candidates.last();
}

} // namespace clawd
