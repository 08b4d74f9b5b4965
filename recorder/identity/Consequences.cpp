#include "recorder/identity/Consequences.h"

#include "core/base/Text.h"
#include "recorder/identity/ElementSurroundings.h"
#include "recorder/identity/NameSimilarity.h"

#include <QRegularExpression>

namespace clawd {
namespace {

using Kind = Consequence::Kind;

bool belongsTo(const Window& other, const Window& window) {
    return other.isApplication() && other.id != window.id &&
           (other.pid == window.pid || other.owner == window.id);
}

bool hasNewPopup(const WindowState& before, const WindowState& after) {
    return std::ranges::any_of(after.windows.popupsOf(before.view.window), [&](const Window& popup) {
        // A toolkit may show the next menu in the same window.
        return !before.windows.find(popup.id) || before.windows.find(popup.id)->bounds != popup.bounds;
    });
}

// What was typed turns up in titles and messages, and will be something else next time.
QString withPlaceholders(QString text, const Values& typed) {
    for (const QString& name : typed.keys())
        for (const QString& part : {typed[name], typed[name].section('/', -1)})
            if (part.size() >= 3 && !text.contains('{' + name + '}'))
                text.replace(part, '{' + name + '}');
    return text;
}

bool readsAs(const QString& expected, const QString& now, const Values& values) {
    QString whole = expected;
    QString last = expected;
    for (const QString& name : values.keys()) {
        whole.replace('{' + name + '}', values[name]);
        last.replace('{' + name + '}', values[name].section('/', -1));
    }
    return isSameButForNumbers(whole, now) || isSameButForNumbers(last, now) || isRewording(whole, now, false);
}

// A browser shows where the link under the pointer leads, which is most often the next step's.
bool isAddress(const QString& text) {
    static const QRegularExpression hostAndPath(R"(^[^\s/]+[.:][^\s/]*/\S*$)");
    return hostAndPath.match(text).hasMatch();
}

// Hints, clocks and counters change by themselves, and rows depend on the data.
QStringList newLabels(const WindowState& before, const WindowState& after) {
    const Snapshot& tree = after.view.tree;
    const ElementSurroundings earlier(before.view);
    const auto isPassing = [](const Node& outer) {
        return outer.role == Role::StatusBar || isItem(outer.role) || outer.role == Role::Table;
    };
    QStringList labels;
    bool holdsText = false;
    for (const Node& node : tree.nodes) {
        const Node* old =
            labels.size() < 3 && !node.name.isEmpty() ? before.view.tree.withHandle(node.handle) : &node;
        if ((old && old->name == node.name) || node.window != after.view.window.id || node.visible.isEmpty() ||
            node.name.size() > 80 || (node.role != Role::Text && !isInteractive(node.role)) ||
            node.role == Role::Hyperlink || node.role == Role::TabItem || tree.closest(node, isPassing) ||
            wordsOf(node.name).isEmpty() || isAddress(node.name) || earlier.shows(node.name) ||
            labels.contains(node.name))
            continue;
        labels << node.name;
        holdsText |= node.role == Role::Text || node.takesText();
    }
    // One button alone may only have come out under the pointer.
    return holdsText || labels.size() > 1 ? labels : QStringList();
}

bool showsValue(const Node& node) {
    return node.value && !node.is(State::Password) && !node.visible.isEmpty() && node.role != Role::ScrollBar &&
           node.role != Role::ProgressBar && !isItem(node.role);
}

// A click takes the focus, whatever else it does.
bool looksAlike(const Node& a, const Node& b) {
    return a.name == b.name && a.value == b.value && a.bounds == b.bounds &&
           a.selectedLength == b.selectedLength && (a.states | State::Focused) == (b.states | State::Focused);
}

bool hasChanged(const Node& node, const WindowState& before) {
    const Node* old = before.view.tree.withHandle(node.handle);
    return old && (old->value != node.value || old->length != node.length);
}

bool hasValueChanged(const Consequence& expected, const WindowState& before, const WindowState& now) {
    return now.view.tree.first([&](const Node& node) {
        return showsValue(node) && node.label() == expected.texts.value(0) &&
               (hasChanged(node, before) || (expected.texts.size() > 1 && *node.value == expected.texts[1]));
    });
}

bool showsAny(const Snapshot& tree, const QStringList& texts, const Values& values) {
    constexpr qsizetype longestLabel = 400;
    for (const Node& node : tree.nodes)
        for (const QString& text : texts)
            if (!node.name.isEmpty() && node.name.size() < longestLabel && readsAs(text, node.name, values))
                return true;
    return false;
}

bool isRecordedWindow(const Window& window, bool isNew, const QString& title, const Values& values) {
    // A dialog that an earlier step opened late may have been recorded as this step's, so it need not be new.
    if (window.kind == WindowKind::Dialog)
        return readsAs(title, window.title, values);
    return isNew && (readsAs(title, window.title, values) || areAlike(title, window.title));
}

} // namespace

Consequence consequenceBetween(const WindowState& before, const WindowState& after, const Values& typed) {
    const Window& window = before.view.window;
    for (const Window& other : after.windows.all)
        if (belongsTo(other, window) && !before.windows.find(other.id))
            return {Kind::Opens, {withPlaceholders(other.title, typed)}};
    const Window* now = after.windows.find(window.id);
    if (!now)
        return {Kind::Closes};
    if (hasNewPopup(before, after) && after.windows.keyboardGrabbed)
        return {Kind::Menu};
    if (after.copies != before.copies)
        return {Kind::Clipboard};
    // A clock in the title is not our doing.
    if (!isSameButForNumbers(now->title, window.title) || now->title.count('*') != window.title.count('*'))
        return {Kind::Title, {withPlaceholders(now->title, typed)}};
    if (before.view.tree.nodes.isEmpty())
        return {};
    if (QStringList labels = newLabels(before, after); !labels.isEmpty()) {
        for (QString& label : labels)
            label = withPlaceholders(label, typed);
        return {Kind::Shows, labels};
    }
    // A password that is revealed has not changed, and its field may be a new element next time.
    const Node* changed = after.view.tree.first([&](const Node& node) {
        return showsValue(node) && hasChanged(node, before) &&
               !before.view.tree.withHandle(node.handle)->is(State::Password);
    });
    if (!changed)
        return {std::ranges::equal(before.view.tree.nodes, after.view.tree.nodes, looksAlike) ? Kind::Still
                                                                                              : Kind::None};
    // Only a number is kept: other content may have been pasted from anywhere.
    bool isNumber = false;
    changed->value->toDouble(&isNumber);
    return {Kind::Value, isNumber && !changed->takesText() ? QStringList{changed->label(), *changed->value}
                                                           : QStringList{changed->label()}};
}

bool needsTree(const Consequence& expected) {
    return expected.kind == Kind::Shows || expected.kind == Kind::Value;
}

ConsequenceCheck checkConsequence(const Consequence& expected, const WindowState& before,
                                  const WindowState& now, const Values& values) {
    const Window& window = before.view.window;
    const QString first = expected.texts.value(0);
    QStringList opened;
    bool hasOpenedModal = false;
    for (const Window& other : now.windows.all) {
        if (!belongsTo(other, window))
            continue;
        const bool isNew = !before.windows.find(other.id);
        if (expected.kind == Kind::Opens && isRecordedWindow(other, isNew, first, values))
            return {true, {}, other.id};
        if (isNew)
            opened << other.label();
        hasOpenedModal |= isNew && other.modal;
    }

    // A window that opened or closed says more about a failure than anything else does.
    const Window* same = now.windows.find(window.id);
    const auto instead = [&](const QString& otherwise) -> QString {
        if (!opened.isEmpty())
            return opened.join(", ") + " opened";
        return same ? otherwise : "the window closed";
    };
    const QString stillOpen = same ? same->label() + " is open" : QString();

    switch (expected.kind) {
    case Kind::Opens:
        return {false, opened.isEmpty() ? "no window opened" : instead({})};
    case Kind::Closes:
        return {!same && !hasOpenedModal, instead(stillOpen)};
    case Kind::Menu:
        return {hasNewPopup(before, now), opened.isEmpty() ? "no menu opened" : instead({})};
    case Kind::Clipboard:
        return {now.copies != before.copies, "nothing was copied"};
    case Kind::Title:
        return {same && (same->title != window.title ||
                         (readsAs(first, same->title, values) && first.count('*') == same->title.count('*'))),
                instead(stillOpen)};
    case Kind::Shows: {
        const QStringList others = newLabels(before, now);
        return {showsAny(now.view.tree, expected.texts, values),
                instead(others.isEmpty() ? "nothing appeared" : quoted(others.join(", ")) + " appeared")};
    }
    case Kind::Value:
        return {hasValueChanged(expected, before, now), instead("it stayed as it was")};
    case Kind::Still:
    case Kind::None:
        break;
    }
    return {true};
}

} // namespace clawd
