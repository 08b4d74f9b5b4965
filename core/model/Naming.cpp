#include "core/model/Naming.h"

#include "core/model/Tables.h"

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

// Only the nearest neighbours count: a label with another control in between belongs to that control.
struct Neighbours {
    const Node* left = nullptr;
    const Node* above = nullptr;
    const Node* right = nullptr;
};

bool startsAbove(const Node& label, const Node& field) {
    return std::abs(label.bounds.x - field.bounds.x) <= label.bounds.height;
}

Neighbours neighboursOf(const Snapshot& snapshot, const Node& field) {
    const ScreenRect& box = field.bounds;
    Neighbours found;
    for (const Node& other : snapshot.nodes) {
        const ScreenRect& place = other.bounds;
        if (other.window != field.window || other.visible.isEmpty() ||
            (other.role != Role::Text && !isInteractive(other.role)))
            continue;
        const bool level = place.centre().y >= box.y && place.centre().y < box.bottom();
        if (level && place.right() <= box.x + 2 && (!found.left || place.right() > found.left->bounds.right()))
            found.left = &other;
        if (level && place.x >= box.right() - 2 && (!found.right || place.x < found.right->bounds.x))
            found.right = &other;
        const bool aligned = startsAbove(other, field) || std::abs(place.right() - box.right()) <= 2;
        if (aligned && place.bottom() <= box.y + 2 && box.y - place.bottom() <= place.height &&
            (!found.above || place.bottom() > found.above->bounds.bottom()))
            found.above = &other;
    }
    const auto isControl = [](const Node& node) {
        return isInteractive(node.role) && node.role != Role::TabItem;
    };
    constexpr qsizetype longestLabel = 60;
    for (const Node** label : {&found.left, &found.above, &found.right})
        if (*label && ((*label)->role != Role::Text || (*label)->name.isEmpty() ||
                       (*label)->name.size() > longestLabel || snapshot.closest(**label, isControl)))
            *label = nullptr;
    return found;
}

const Node* labelAmong(const Neighbours& near, const Snapshot& snapshot, const Node& field) {
    const auto commonAncestor = [&](const Node& label) {
        return snapshot.closest(field, [&](const Node& outer) { return snapshot.isWithin(label, outer); });
    };
    // Beside a tall field there may be a label of another column.
    const bool isAboveCloser = near.above && near.left && field.is(State::Multiline) &&
                               commonAncestor(*near.above) > commonAncestor(*near.left);
    const Node* usual = near.left && !isAboveCloser ? near.left : near.above;
    // From right to left, the label still comes before its field in the tree, as a unit does not.
    const bool isMirrored =
        near.right && near.right < &field && (!usual || commonAncestor(*near.right) > commonAncestor(*usual));
    return isMirrored ? near.right : usual;
}

void nameField(const Snapshot& snapshot, Node& field) {
    const Node* edited = cellEditedIn(field, snapshot);
    const Neighbours near = neighboursOf(snapshot, field);
    const Node* label = edited && !edited->column.isEmpty() ? nullptr : labelAmong(near, snapshot, field);
    const Node* cell =
        edited ? edited
               : snapshot.closest(field, [](const Node& outer) { return outer.role == Role::DataItem; });
    if (label)
        field.name = label->name;
    else if (cell)
        field.name = cell->column;
    field.hasNewName = !field.name.isEmpty() && !near.left && !(near.above && startsAbove(*near.above, field));
}

// The caption under an icon, or the label beside a box.
void nameByCaption(const Snapshot& snapshot, Node& control) {
    const ScreenRect& box = control.visible;
    const Node* caption = snapshot.first([&](const Node& text) {
        const ScreenRect& place = text.visible;
        return control.role == Role::Button && text.window == control.window && !place.isEmpty() &&
               snapshot.isPlainText(text) && std::abs(place.centre().x - box.centre().x) <= 4 &&
               place.y >= box.bottom() - 2 && place.y - box.bottom() <= box.height / 4 &&
               place.width <= 2 * box.width;
    });
    if (control.role == Role::CheckBox || control.role == Role::RadioButton) {
        const Neighbours near = neighboursOf(snapshot, control);
        const bool isFollowed = near.right && near.right->bounds.x - box.right() < box.height;
        caption = isFollowed ? near.right : near.left;
    }
    if (caption) {
        control.name = caption->name;
        control.hasNewName = true;
    }
}

} // namespace

QString labelAbove(const Snapshot& snapshot, const Node& list) {
    // In a page, a list moves inside the box that scrolls it.
    const Node* outer = snapshot.isInDocument(list) ? snapshot.parentOf(list) : nullptr;
    const ScreenRect box = outer ? list.visible.intersected(outer->visible) : list.visible;
    const Node* label = nullptr;
    for (const Node& text : snapshot.nodes) {
        const ScreenRect& place = text.visible;
        if (text.role == Role::Text && text.window == list.window && !text.name.isEmpty() &&
            !snapshot.isWithin(text, list) && place.bottom() <= box.y + 2 &&
            box.y - place.bottom() <= 2 * place.height && place.centre().x >= box.x &&
            place.centre().x < box.right() && (!label || place.y > label->visible.y))
            label = &text;
    }
    return label ? label->name : QString();
}

void nameUnnamedElements(Snapshot& snapshot) {
    for (Node& node : snapshot.nodes) {
        if (!node.name.isEmpty() || !isInteractive(node.role))
            continue;
        if (isField(node) && !node.visible.isEmpty())
            nameField(snapshot, node);
        else if (!isField(node) && node.role != Role::Menu && node.role != Role::TabItem)
            node.name = textInside(snapshot, node);
        if (node.name.isEmpty() && !node.visible.isEmpty() && !listAround(node, snapshot))
            nameByCaption(snapshot, node);
    }
}

} // namespace clawd
