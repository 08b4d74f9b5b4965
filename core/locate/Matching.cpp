#include "core/locate/Matching.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/model/Naming.h"
#include "core/model/Tables.h"

#include <QRegularExpression>

namespace clawd {
namespace {

using Nodes = QList<const Node*>;

void prefer(Nodes& nodes, const Snapshot::Filter& filter) {
    narrow(nodes, [&](const Node* node) { return filter(*node); });
}

// Without a shortcut after a tab, a remark in brackets, or marks at the ends such as a required field's star.
QString bareName(const QString& name) {
    static const QRegularExpression extras(
        R"(\t.*$|\s*\([^()]*\)\s*$|\s+(Ctrl|Alt|Shift)\+\S+$|\s*[*:]+\s*$|\s+[^\p{L}\p{N}]+$|^[^\p{L}\p{N}]+\s+)");
    return spokenForm(QString(name).remove(extras));
}

// One thing on the screen is often several elements of one name, each inside the next.
void dropNestedTwins(const Snapshot& tree, Nodes& nodes) {
    const Nodes all = nodes;
    nodes.removeIf([&](const Node* node) {
        return std::ranges::any_of(all, [&](const Node* other) {
            const bool isPart = other != node && tree.isWithin(*node, *other) && !isCommand(node->role);
            const bool isWrapper = other != node && tree.isWithin(*other, *node) && isCommand(other->role);
            return isPart || isWrapper;
        });
    });
}

bool suits(const Node& node, std::optional<Role> role, Purpose purpose) {
    if (role)
        return node.role == *role;
    if (purpose == Purpose::Type)
        return node.is(State::Editable) || node.role == Role::Edit || node.role == Role::Spinner ||
               node.role == Role::Terminal || node.role == Role::DataItem;
    return purpose == Purpose::Read ||
           (node.role != Role::Window && node.role != Role::Dialog && node.role != Role::Document);
}

void preferUsable(Nodes& found, const Snapshot& tree, Purpose purpose) {
    prefer(found, [](const Node& node) { return !node.visible.isEmpty(); });
    // While a menu or a modal dialog is open, nothing else takes input.
    prefer(found, [&](const Node& node) { return tree.isInOpenMenu(node); });
    prefer(found, [&](const Node& node) {
        return tree.closest(node, [](const Node& outer) { return outer.is(State::Modal); }) != nullptr;
    });
    prefer(found, [](const Node& node) { return isInteractive(node.role); });
    if (purpose == Purpose::Type)
        prefer(found,
               [](const Node& node) { return node.role != Role::DataItem && node.role != Role::ComboBox; });
}

bool holdsWords(const QString& text, const QString& wanted) {
    const QString words = wordsOf(wanted).join(' ');
    return !words.isEmpty() && (' ' + wordsOf(text).join(' ') + ' ').contains(' ' + words + ' ');
}

// Punctuation is noise to OCR, except in a number.
QString token(const QString& word) {
    static const QRegularExpression number(R"([-+]?[0-9]+([.,:/][0-9]+)*)");
    if (const auto found = number.match(word);
        found.hasMatch() && std::ranges::none_of(word, [](QChar character) { return character.isLetter(); }))
        return found.captured();
    const QString letters = wordsOf(word).join(QString());
    return letters.isEmpty() ? spokenForm(word) : letters;
}

} // namespace

QList<const Node*> matchName(const Snapshot& tree, const QString& name, std::optional<Role> role,
                             Purpose purpose, const Snapshot::Filter& isInScope) {
    const QString wanted = spokenForm(name);
    if (wanted.isEmpty())
        return {};
    const auto isEligible = [&](const Node& node) { return suits(node, role, purpose); };
    Nodes found = tree.all([&](const Node& node) {
        return !node.name.isEmpty() && node.name.size() < name.size() + 80 && isEligible(node) &&
               (spokenForm(node.name) == wanted || bareName(node.name) == wanted);
    });
    if (found.isEmpty())
        found = tree.all([&](const Node& node) {
            if (!isEligible(node))
                return false;
            // A field's label may go on, as in "Email address". A cell is also known by what it shows.
            if (purpose == Purpose::Type)
                return spokenForm(node.name).startsWith(wanted + ' ');
            // What is waited for may be part of a message, or a field's content.
            if (purpose == Purpose::Read)
                return (node.value && holdsWords(*node.value, wanted)) ||
                       (!isInteractive(node.role) && node.parent >= 0 && holdsWords(node.name, wanted));
            return node.role == Role::DataItem && node.value && spokenForm(*node.value) == wanted;
        });

    if (isInScope)
        found.removeIf([&](const Node* node) { return !isInScope(*node); });
    preferUsable(found, tree, purpose);
    prefer(found, [&](const Node& node) { return spokenForm(node.name) == wanted; });
    // Case tells keys such as "e" and "E" apart, and means nothing in longer names.
    if (name.size() == 1)
        prefer(found, [&](const Node& node) { return node.name == name; });
    dropNestedTwins(tree, found);
    return found;
}

QList<const Node*> matchAny(const Snapshot& tree, std::optional<Role> role, Purpose purpose,
                            const Snapshot::Filter& isInScope) {
    Nodes found = tree.all(
        [&](const Node& node) { return node.parent >= 0 && suits(node, role, purpose) && isInScope(node); });
    preferUsable(found, tree, purpose);
    // More than these cannot be one element, and comparing them all would take long.
    constexpr qsizetype mostTwins = 200;
    if (found.size() <= mostTwins)
        dropNestedTwins(tree, found);
    return found;
}

Result<std::optional<Pattern::Match>> searchElement(const Pattern& pattern, const Node& node) {
    for (const QString& text : {node.holdsSecret() ? QString() : node.value.value_or(""), node.name})
        if (auto match = pattern.search(text); !text.isEmpty() && (!match || *match))
            return match;
    return std::nullopt;
}

QList<const Node*> containersNamed(const Snapshot& tree, const QString& name) {
    const QString wanted = bareName(name);
    return tree.all([&](const Node& node) {
        if (isCommand(node.role) || node.role == Role::Text || node.visible.isEmpty())
            return false;
        const bool scrolls = QList{Role::List, Role::Table, Role::Tree, Role::Pane}.contains(node.role);
        if (!node.name.isEmpty() || !scrolls)
            return !node.name.isEmpty() && bareName(node.name) == wanted;
        return bareName(labelAbove(tree, node)) == wanted;
    });
}

bool isInRowWith(const Node& node, const Snapshot& tree, const QString& text) {
    QStringList texts;
    for (const Node* cell : cellsInRowOf(node, tree))
        texts << cell->name << cell->value.value_or("");
    if (texts.isEmpty() && !node.bounds.isEmpty())
        texts = tree.rowTextsOf(node);
    return std::ranges::any_of(texts, [&](const QString& one) { return spokenForm(one) == spokenForm(text); });
}

QList<const Node*> matchColumn(const Snapshot& tree, const QString& header, const Snapshot::Filter& isInScope) {
    Nodes cells = tree.all([&](const Node& node) {
        return !node.column.isEmpty() && spokenForm(node.column) == spokenForm(header) && isInScope(node) &&
               tree.parentOf(node)->role != Role::DataItem;
    });
    for (const Node*& cell : cells) {
        Nodes controls = tree.descendantsOf(*cell);
        controls.removeIf([](const Node* inner) { return !isInteractive(inner->role) || isItem(inner->role); });
        if (controls.size() == 1)
            cell = controls.first();
    }
    return cells;
}

bool accountsFor(const Node& node, const TextWord& word) {
    return node.visible.grown(4).contains(word.bounds.centre()) &&
           (node.hasOwnWords() || (node.parent >= 0 && node.name.contains(word.text, Qt::CaseInsensitive)));
}

QList<TextMatch> matchText(const ScreenText& text, const QString& wanted) {
    QString goal;
    for (const QString& word : wanted.simplified().split(' ', Qt::SkipEmptyParts))
        goal += token(word);
    static const QStringList negations{"dont", "not", "no", "never", "without", "nicht", "kein", "pas", "non"};

    QList<TextMatch> matches;
    for (const TextLine& line : text) {
        QStringList tokens;
        for (const TextWord& word : line.words)
            tokens << token(word.text);
        const auto holdsWord = [](const QStringList& part) { return !wordsOf(part.join(' ')).isEmpty(); };
        for (qsizetype first = 0; first < tokens.size() && !goal.isEmpty(); ++first) {
            QString run;
            ScreenRect bounds;
            qsizetype end = first;
            for (; end < tokens.size() && run.size() < goal.size(); ++end) {
                run += tokens[end];
                bounds = bounds.united(line.words[end].bounds);
            }
            const QStringList before = tokens.first(first);
            if (run == goal && std::ranges::find_first_of(before, negations) == before.end())
                matches << TextMatch{line.text(), bounds, line.bounds(),
                                     !holdsWord(before) && !holdsWord(tokens.sliced(end))};
        }
    }
    narrow(matches, &TextMatch::wholeLine);
    return matches;
}

} // namespace clawd
