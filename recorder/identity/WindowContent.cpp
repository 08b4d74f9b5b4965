#include "recorder/identity/WindowContent.h"

#include "core/base/Text.h"
#include "recorder/identity/ElementSurroundings.h"

#include <QRegularExpression>

namespace clawd {
namespace {

// A browser shows where the link under the pointer leads, which is most often the next step's.
bool isAddress(const QString& text) {
    static const QRegularExpression hostAndPath(R"(^[^\s/]+[.:][^\s/]*/\S*$)");
    return hostAndPath.match(text).hasMatch();
}

} // namespace

ShownContent contentOf(const View& view) {
    const Snapshot& tree = view.tree;
    if (tree.nodes.isEmpty())
        return {};
    ShownContent content{QString::number(view.window.id), view.window.title};
    const auto isListed = [](const Node& outer) { return isItem(outer.role) || outer.role == Role::Table; };
    for (const Node& node : tree.nodes) {
        const bool isLabel = node.window == view.window.id
                                 ? isInteractive(node.role) || node.role == Role::ProgressBar
                                 : node.role != Role::MenuItem && node.role != Role::Menu;
        if (isLabel && !isItem(node.role) && !node.visible.isEmpty() && !node.name.isEmpty())
            content.labels << node.name;
        if (node.window != view.window.id || node.visible.isEmpty())
            continue;
        if (isCommand(node.role) && node.is(State::Disabled) && !node.name.isEmpty())
            content.disabled << node.label();
        // A form that has emptied itself may call its empty fields invalid.
        if (node.is(State::Invalid) && !node.value.value_or("").isEmpty())
            content.texts << QString("Invalid field: %1").arg(node.name);
        // A log pane or a read-only field may report an error.
        if (node.role == Role::Edit && !node.is(State::Editable) && !node.is(State::Password) && node.value) {
            content.texts += node.value->split('\n', Qt::SkipEmptyParts);
            continue;
        }
        if (!tree.isPlainText(node)) {
            content.values << node.value.value_or(isItem(node.role) ? node.name : QString());
            if (isItem(node.role) && !content.values.last().isEmpty())
                content.items << content.values.last();
            continue;
        }
        const bool isInStatusBar = tree.isInStatusBar(node);
        // While a menu is open, the status bar describes the item under the pointer.
        const Node* parent = tree.parentOf(node);
        if (isAddress(node.name) || (isInStatusBar && !view.popups.isEmpty()) ||
            (parent && parent->name == node.name && tree.isPlainText(*parent)))
            continue;
        content.texts << node.name;
        if (tree.closest(node, isListed))
            content.items << node.name;
        else if (!isInStatusBar)
            content.messages << node.name;
    }
    return content;
}

QStringList statusTextsOf(const ShownContent& content) {
    return textsNotIn(content.texts, content.messages + content.items);
}

bool hasEnded(const Window& window, const WindowList& windows) {
    return std::ranges::none_of(windows.all, [&](const Window& other) {
        return other.isApplication() && (other.pid == window.pid || other.id == window.owner);
    });
}

bool isDialogOf(const Window& other, const Window& window) {
    return other.isApplication() && (other.pid == window.pid || other.owner == window.id) &&
           (other.kind == WindowKind::Dialog || other.modal);
}

QString dialogTextOf(const View& view) {
    return view.tree.nodes.isEmpty() ? QString() : view.tree.textsOfDialog(view.tree.nodes.first()).join(' ');
}

QString drawnQuestionOf(const View& view) {
    QStringList lines;
    // An icon may be a question mark.
    const Node* line =
        view.tree.first([](const Node& one) { return one.name.endsWith('?') && hasLetters(one.name); });
    while (line) {
        lines.prepend(line->name);
        const ScreenRect below = line->bounds;
        line = view.tree.first([&](const Node& above) {
            return above.parent >= 0 && above.bounds.y < below.y &&
                   below.y - above.bounds.bottom() < below.height && above.bounds.x < below.right() &&
                   above.bounds.right() > below.x;
        });
    }
    return lines.join(' ');
}

size_t listingOf(const ShownContent& content) {
    return qHashMulti(0, content.items, content.labels) | 1;
}

} // namespace clawd
