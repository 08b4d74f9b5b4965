#include "core/safety/Wording.h"

#include "core/base/Text.h"
#include "core/safety/Approver.h"
#include "core/safety/Surroundings.h"

namespace clawd {

QString describeAction(const Effect& effect, const Target& target, const Verdict& verdict,
                       const Context& context) {
    if (const auto* typing = std::get_if<TypeText>(&effect))
        return "Type " + textForApproval(typing->text, context);
    if (const auto* press = std::get_if<PressKey>(&effect))
        return "Press " + press->chord.text();
    if (isAnyOf<Launch>(effect))
        return "Run " + verdict.control;
    if (isAnyOf<WatchInput>(effect))
        return "Record the mouse and keyboard";

    QString what = "a point with no name";
    if (const Node* node = target.node())
        what = Target::isOcr(*node) ? quoted(node->name, 80) : node->label();
    const auto* click = std::get_if<Click>(&effect);
    if (!click)
        return (isAnyOf<Drag>(effect) ? "Drag from " : "Activate ") + what;
    if (click->button == MouseButton::Right)
        return "Right-click " + what;
    return (click->count > 1 ? "Double-click " : "Click ") + what;
}

QString fingerprintOf(const Target& target, const Verdict& verdict) {
    const Snapshot& tree = target.view.tree;
    QStringList parts{QString::number(target.view.window.id), verdict.control, verdict.risk};
    const Node* document = tree.first([](const Node& node) { return node.role == Role::Document; });
    const QString page = document && !document->name.isEmpty() ? document->name : target.view.window.title;
    // What a Delete applies to is the selection, or the row that it stands in.
    for (const Node& node : tree.nodes)
        if (node.is(State::Selected) && node.window == target.view.window.id && node.role != Role::Menu &&
            node.role != Role::MenuItem)
            // A browser adds its memory use to a tab's name, at any time.
            parts << (node.role == Role::TabItem && node.name.startsWith(page) ? page : node.name);
    const Node* node = target.node();
    if (!node || !openMenuItems(target).isEmpty())
        return parts.join('\n');
    if (!Target::isOcr(*node))
        parts << node->handle << questionAround(*node, target);
    const Node* row = tree.closest(
        *node, [](const Node& outer) { return outer.role == Role::Row || outer.role == Role::ListItem; });
    for (const Node& other : tree.nodes) {
        const bool isBeside =
            other.bounds.centre().y >= node->bounds.y && other.bounds.centre().y < node->bounds.bottom();
        if (row ? tree.isWithin(other, *row)
                : isBeside && (other.role == Role::DataItem || Target::isOcr(other)))
            parts << wordsOf(other.name).join(QString());
    }
    return parts.join('\n');
}

} // namespace clawd
