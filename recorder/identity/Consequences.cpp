#include "recorder/identity/Consequences.h"

#include "core/base/Text.h"
#include "core/verify/ErrorWords.h"
#include "recorder/identity/ElementSurroundings.h"
#include "recorder/identity/NameSimilarity.h"
#include "recorder/identity/WindowContent.h"

namespace clawd {
namespace {

using Kind = Consequence::Kind;
using Finding = ConsequenceCheck::Finding;

bool belongsTo(const Window& other, const Window& window) {
    return other.isApplication() && other.id != window.id &&
           (other.pid == window.pid || other.owner == window.id);
}

bool hasNewPopup(const DesktopObservation& before, const DesktopObservation& after) {
    return std::ranges::any_of(after.windows.popupsOf(before.view.window), [&](const Window& popup) {
        // A toolkit may show the next menu in the same window.
        return !before.windows.find(popup.id) || before.windows.find(popup.id)->bounds != popup.bounds;
    });
}

// OCR reads a tick or a focus frame beside a label as a character or two, which come and go. It may lose
// the first letter of a highlighted one.
bool isEarlierLabelMisread(const QString& text, const View& before) {
    const QString words = wordsOf(text).join(' ');
    const auto addsStrayCharacters = [](const QString& whole, const QString& part) {
        return !part.isEmpty() && whole.size() <= part.size() + 3 &&
               (whole.startsWith(part + ' ') || whole.endsWith(' ' + part));
    };
    return before.noTree && before.tree.first([&](const Node& old) {
        const QString oldWords = wordsOf(old.name).join(' ');
        return oldWords == words || (words.size() > 4 && oldWords.mid(1) == words) ||
               addsStrayCharacters(oldWords, words) || addsStrayCharacters(words, oldWords);
    });
}

// Hints, clocks and counters change by themselves, and rows depend on the data.
QStringList newLabels(const DesktopObservation& before, const DesktopObservation& after) {
    const Snapshot& tree = after.view.tree;
    const ElementSurroundings earlier(before.view);
    const QStringList messages = contentOf(after.view).messages;
    const auto isListed = [](const Node& outer) { return isItem(outer.role) || outer.role == Role::Table; };
    QStringList labels;
    bool holdsText = false;
    for (const Node& node : tree.nodes) {
        const Node* old = labels.size() < mostRecordedTexts && !node.name.isEmpty()
                              ? before.view.tree.withHandle(node.handle)
                              : &node;
        if ((old && old->name == node.name) || node.window != after.view.window.id || node.visible.isEmpty() ||
            node.name.size() > longestRecordedText ||
            (node.role != Role::Text && node.role != Role::StatusBar && !isInteractive(node.role)) ||
            node.role == Role::Hyperlink || node.role == Role::TabItem || tree.closest(node, isListed) ||
            tree.isInStatusBar(node) || wordsOf(node.name).isEmpty() ||
            (tree.isPlainText(node) && !messages.contains(node.name)) || earlier.shows(node.name) ||
            labels.contains(node.name) || isEarlierLabelMisread(node.name, before.view))
            continue;
        labels << node.name;
        holdsText |= node.role == Role::Text || node.role == Role::StatusBar || node.takesText();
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

bool hasChanged(const Node& node, const DesktopObservation& before) {
    const Node* old = before.view.tree.withHandle(node.handle);
    return old && (old->value != node.value || old->length != node.length);
}

ConsequenceCheck checkValue(const Consequence& expected, const DesktopObservation& before,
                            const DesktopObservation& now) {
    ConsequenceCheck check{Finding::Absent, "it stayed as it was"};
    for (const Node& node : now.view.tree.nodes) {
        if (!showsValue(node) || node.label() != expected.texts.value(0))
            continue;
        if (hasChanged(node, before))
            return {Finding::Holds, QString("%1 changed").arg(node.label())};
        if (expected.texts.size() > 1 && *node.value == expected.texts[1])
            check = {Finding::AsBefore, QString("%1 had that value already").arg(node.label())};
        // A form that empties itself changes nothing in a field that was left empty.
        else if (node.value->isEmpty())
            check = {Finding::AsBefore, QString("%1 was empty already").arg(node.label())};
    }
    return check;
}

QStringList namesIn(const Snapshot& tree) {
    QStringList names;
    for (const Node& node : tree.nodes)
        if (!node.name.isEmpty())
            names << node.name;
    return names;
}

// Also as OCR reads them now.
QStringList namesBefore(const View& before, const View& now) {
    QStringList names = namesIn(now.tree);
    names.removeIf([&](const QString& name) { return !isEarlierLabelMisread(name, before); });
    return namesIn(before.tree) + names;
}

QStringList errorsBetween(const ShownContent& before, const ShownContent& after, const ParameterValues& typed) {
    constexpr qsizetype mostErrors = 10;
    QStringList errors;
    for (const QString& text :
         textsNotIn(after.texts + after.labels + after.items, before.texts + before.labels + before.items))
        if (!errors.contains(text) && errors.size() < mostErrors && text.size() <= longestRecordedText &&
            reportsError(text))
            errors << withPlaceholders(text, typed);
    return errors;
}

bool isRecordedWindow(const Window& window, bool isNew, const QString& title, const ParameterValues& values) {
    // A dialog that an earlier step opened late may have been recorded as this step's, so it need not be new.
    if (window.kind == WindowKind::Dialog)
        return readsAs(title, window.title, values);
    return isNew && (readsAs(title, window.title, values) || areAlike(title, window.title));
}

Consequence mainConsequenceBetween(const DesktopObservation& before, const DesktopObservation& after,
                                   const ParameterValues& typed) {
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

} // namespace

Consequence consequenceBetween(const DesktopObservation& before, const DesktopObservation& after,
                               const ParameterValues& typed) {
    Consequence consequence = mainConsequenceBetween(before, after, typed);
    if (!before.view.tree.nodes.isEmpty())
        consequence.errors =
            textsNotIn(errorsBetween(contentOf(before.view), contentOf(after.view), typed), consequence.texts);
    return consequence;
}

Consequence consequenceBetween(const ShownContent& before, const ShownContent& after,
                               const ParameterValues& typed) {
    Consequence consequence{before.texts == after.texts && before.values == after.values ? Kind::Still
                                                                                         : Kind::None};
    consequence.texts = messagesOnlyIn(after, before, typed);
    if (!consequence.texts.isEmpty())
        consequence.kind = Kind::Shows;
    consequence.errors = textsNotIn(errorsBetween(before, after, typed), consequence.texts);
    return consequence;
}

ConsequenceCheck checkShows(const Consequence& expected, const QStringList& before, const QStringList& now,
                            const ParameterValues& values) {
    const auto isExpected = [&](const QString& shown) {
        return std::ranges::any_of(expected.texts,
                                   [&](const QString& text) { return readsAs(text, shown, values); });
    };
    const QStringList added = textsNotIn(now, before);
    if (const auto fresh = std::ranges::find_if(added, isExpected); fresh != added.end()) {
        const QString missing = firstNotShown(expected.texts, now, values);
        if (missing.isEmpty())
            return {Finding::Holds, QString("%1 appeared").arg(quoted(*fresh))};
        return {Finding::Partly, QString("%1 appeared, without %2").arg(quoted(*fresh), quoted(missing))};
    }
    if (const auto stale = std::ranges::find_if(now, isExpected); stale != now.end())
        return {Finding::AsBefore, QString("%1 was there before the step").arg(quoted(*stale))};
    return {Finding::Absent,
            added.isEmpty() ? "nothing appeared"
                            : QString("%1 appeared").arg(quoted(added.mid(0, mostRecordedTexts).join(", ")))};
}

ConsequenceCheck checkTitle(const Consequence& expected, const QString& before, const QString& now,
                            const ParameterValues& values) {
    const QString recorded = expected.texts.value(0);
    const bool hasRecordedMark = hasModifiedMark(now) == hasModifiedMark(recorded);
    const bool isRecorded = readsAs(recorded, now, values);
    if (now == before)
        return {isRecorded ? Finding::AsBefore : Finding::Absent,
                QString("the title stayed %1").arg(quoted(now))};
    // In another document, only the mark for unsaved changes can be as recorded.
    const bool onlyMarkChanged = hasRecordedMark && isSameTitle(before, now, {});
    if (isRecorded || onlyMarkChanged || recorded.isEmpty())
        return {Finding::Holds, QString("the title became %1").arg(quoted(now))};
    return {isSameButForNumbers(before, now) ? Finding::Absent : Finding::Different,
            QString("the title became %1, not %2").arg(quoted(now), quoted(recorded))};
}

bool needsTree(const Consequence& expected) {
    return expected.kind == Kind::Shows || expected.kind == Kind::Value;
}

ConsequenceCheck checkConsequence(const Consequence& expected, const DesktopObservation& before,
                                  const DesktopObservation& now, const ParameterValues& values) {
    const Window& window = before.view.window;
    const QString first = expected.texts.value(0);
    QStringList opened;
    bool hasOpenedModal = false;
    for (const Window& other : now.windows.all) {
        if (!belongsTo(other, window))
            continue;
        const bool isNew = !before.windows.find(other.id);
        if (expected.kind == Kind::Opens && isRecordedWindow(other, isNew, first, values))
            return {Finding::Holds, QString("%1 opened").arg(other.label()), other.id};
        if (isNew)
            opened << other.label();
        hasOpenedModal |= isNew && other.modal;
    }

    // A window that opened or closed says more about a failure than anything else does.
    const Window* same = now.windows.find(window.id);
    const auto instead = [&](const QString& otherwise) -> QString {
        if (!opened.isEmpty())
            return QString("%1 opened").arg(opened.join(", "));
        return same ? otherwise : "the window closed";
    };
    const auto holdsIf = [](bool holds, const QString& evidence, const QString& otherwise) {
        return holds ? ConsequenceCheck{Finding::Holds, evidence}
                     : ConsequenceCheck{Finding::Absent, otherwise};
    };
    if (same && needsTree(expected) && now.view.tree.nodes.isEmpty())
        return {Finding::Unknown, instead("the window does not answer")};

    ConsequenceCheck check{Finding::Holds};
    switch (expected.kind) {
    case Kind::Opens:
        return {Finding::Absent, opened.isEmpty() ? "no window opened" : instead({})};
    case Kind::Closes:
        return holdsIf(!same && !hasOpenedModal, "the window closed",
                       instead(QString("%1 is open").arg(window.label())));
    case Kind::Menu:
        return holdsIf(hasNewPopup(before, now), "a menu opened",
                       opened.isEmpty() ? "no menu opened" : instead({}));
    case Kind::Clipboard:
        return holdsIf(now.copies != before.copies, "the clipboard changed", "nothing was copied");
    case Kind::Title:
        check =
            same ? checkTitle(expected, window.title, same->title, values) : ConsequenceCheck{Finding::Absent};
        break;
    case Kind::Shows:
        check = checkShows(expected, namesBefore(before.view, now.view), namesIn(now.view.tree), values);
        break;
    case Kind::Value:
        check = checkValue(expected, before, now);
        break;
    case Kind::Still:
    case Kind::None:
        break;
    }
    if (check.finding == Finding::Absent)
        check.seen = instead(check.seen);
    return check;
}

} // namespace clawd
