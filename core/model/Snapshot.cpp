#include "core/model/Snapshot.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace clawd {

bool Node::hasOwnWords() const {
    const bool showsName =
        isInteractive(role) || role == Role::Text || role == Role::HeaderItem || role == Role::StatusBar;
    return !value.value_or("").isEmpty() || is(State::Password) || (showsName && !name.isEmpty());
}

bool Node::holdsSecret() const {
    static const QRegularExpression secretLabel(
        " (password|passphrase|passcode|pin|secret|token|credentials?|cvv|cvc|otp|passwort|kennwort|passe|"
        "contraseña|senha|пароль|密码|apikey|(api|access|private|license|licence|product|encryption|recovery) "
        "(key|schlüssel)|(security|recovery|verification|one time) code|(seed|recovery) phrase) ");
    return is(State::Password) || (takesText() && (' ' + wordsOf(name).join(' ') + ' ').contains(secretLabel));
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

bool Snapshot::isInStatusBar(const Node& node) const {
    return closest(node, [](const Node& outer) { return outer.role == Role::StatusBar; }) &&
           !isInDocument(node);
}

bool Snapshot::isPlainText(const Node& node) const {
    const auto isControl = [](const Node& outer) {
        const bool holdsText = outer.role == Role::ListItem || outer.role == Role::DataItem;
        return outer.is(State::Editable) || (isInteractive(outer.role) && !holdsText);
    };
    return (node.role == Role::Text || node.role == Role::StatusBar) && !node.name.isEmpty() &&
           !closest(node, isControl);
}

QStringList Snapshot::textsOfDialog(const Node& dialog) const {
    constexpr qsizetype mostTexts = 6;
    QStringList texts;
    for (const Node* node : descendantsOf(dialog)) {
        if (node->takesText() || node->role == Role::Table || node->role == Role::Tab)
            return {};
        if (isPlainText(*node))
            texts << node->name;
        else if (node->role == Role::Edit)
            texts << node->value.value_or("");
    }
    texts.removeAll(QString());
    texts.removeDuplicates();
    return texts.size() > mostTexts ? QStringList() : texts;
}

QStringList Snapshot::rowTextsOf(const Node& control) const {
    static const QRegularExpression timeOfDay(R"(\b[0-9]{1,2}:[0-9]{2}\b)");
    const Node* row = closest(
        control, [](const Node& outer) { return outer.role == Role::Row || outer.role == Role::ListItem; });
    QStringList texts;
    for (const Node& other : nodes) {
        const int middle = other.bounds.centre().y;
        const bool isBeside = row ? isWithin(other, *row)
                                  : other.window == control.window && middle >= control.bounds.y &&
                                        middle < control.bounds.bottom();
        // A clock in a tool bar would void every approval.
        if (isBeside && (other.role == Role::DataItem || isPlainText(other)) &&
            (row || !other.name.contains(timeOfDay)))
            texts << other.name;
    }
    texts.removeAll(QString());
    texts.removeDuplicates();
    return texts;
}

bool Snapshot::isInDocument(const Node& node) const {
    return closest(node, [](const Node& outer) { return outer.role == Role::Document; }) != nullptr;
}

bool Snapshot::isInOpenMenu(const Node& node) const {
    const Node* menu = parentOf(node);
    if (node.visible.isEmpty() || node.window != nodes.first().window)
        return !node.visible.isEmpty();
    // Swing draws a drop-down's list inside the window.
    if (node.role == Role::ListItem && !isInDocument(node))
        return closest(node, [](const Node& outer) { return outer.role == Role::Menu; }) != nullptr;
    const bool opensSubmenu = node.role == Role::Menu && !node.name.isEmpty() && !isInDocument(node);
    if ((node.role != Role::MenuItem && !opensSubmenu) || !menu || menu->role != Role::Menu)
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

bool Snapshot::takesKeys(const Node& node) const {
    const Node* focus = focused();
    return focus &&
           (isWithin(*focus, node) || (focus->takesText() && node.takesText() && isWithin(node, *focus)));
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
    // Qt also calls the viewport of a focused text focused.
    candidates.removeIf([&](const Node* node) {
        const Node* parent = parentOf(*node);
        return node->role == Role::Group && parent && parent->takesText() && parent->is(State::Focused);
    });
    return candidates.isEmpty() ? nullptr : candidates.last();
}

} // namespace clawd
