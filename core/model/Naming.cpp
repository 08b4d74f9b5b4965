#include "core/model/Naming.h"

namespace clawd {
namespace {

bool isField(const Node& node) {
    return node.role == Role::Edit || node.role == Role::Spinner || node.role == Role::ComboBox ||
           node.role == Role::Slider;
}

QString textInside(const Snapshot& snapshot, const Node& node) {
    QStringList words;
    QStringList pictures;
    for (const Node* inner : snapshot.descendantsOf(node)) {
        if (inner->role == Role::Text || inner->role == Role::DataItem)
            words << inner->name;
        else if (inner->role == Role::Image)
            pictures << inner->name;
    }
    words.removeAll(QString());
    words.removeDuplicates();
    return (words.isEmpty() ? pictures : words).join(' ').trimmed();
}

// Only the nearest neighbour counts: a label with another control in between belongs to that control.
QString labelBeside(const Snapshot& snapshot, const Node& field) {
    const ScreenRect& box = field.bounds;
    const Node* left = nullptr;
    const Node* above = nullptr;
    for (const Node& other : snapshot.nodes) {
        const ScreenRect& place = other.bounds;
        if (other.window != field.window || other.visible.isEmpty() ||
            (other.role != Role::Text && !isInteractive(other.role)))
            continue;
        const bool level = place.centre().y >= box.y && place.centre().y < box.bottom();
        if (level && place.right() <= box.x + 2 && (!left || place.right() > left->bounds.right()))
            left = &other;
        const bool aligned = std::abs(place.x - box.x) <= place.height;
        if (aligned && place.bottom() <= box.y + 2 && box.y - place.bottom() <= place.height &&
            (!above || place.bottom() > above->bounds.bottom()))
            above = &other;
    }
    const auto isControl = [](const Node& node) {
        return isInteractive(node.role) && node.role != Role::TabItem;
    };
    constexpr qsizetype longestLabel = 60;
    for (const Node* label : {left, above})
        if (label && label->role == Role::Text && !label->name.isEmpty() &&
            label->name.size() <= longestLabel && !snapshot.closest(*label, isControl))
            return label->name;
    return {};
}

} // namespace

void nameUnnamedElements(Snapshot& snapshot) {
    for (Node& node : snapshot.nodes) {
        if (!node.name.isEmpty() || !isInteractive(node.role))
            continue;
        if (isField(node) && !node.visible.isEmpty())
            node.name = labelBeside(snapshot, node);
        else if (!isField(node) && node.role != Role::Menu && node.role != Role::TabItem)
            node.name = textInside(snapshot, node);
    }
}

} // namespace clawd
