#include "core/locate/PageSearch.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"

namespace clawd {
namespace {

using Elements = QList<PageElement>;

const QString tableSelector = "table, [role=table], [role=grid], [role=treegrid]";
const QString listSelector = "ul, ol, select, [role=list], [role=listbox], [role=tree]";

bool hasScope(const Query& query) {
    return !query.row.isEmpty() || !query.column.isEmpty() || !query.within.isEmpty();
}

// A page knows only its controls by their roles. All else is text.
bool hasRole(const PageElement& element, std::optional<Role> role) {
    return !role || element.role == *role ||
           (element.role == Role::Text && (isItem(*role) || !isInteractive(*role)));
}

// Without a pattern, every element matches.
Result<bool> searchIfAsked(const Query& query, const PageElement& element) {
    if (!query.pattern)
        return true;
    TRY_SET(const auto match, searchElement(*query.pattern, element.asNode()));
    return match.has_value();
}

// Its controls, and its text by lines and cells.
Result<Elements> everythingShown(PageReader& pages, const Tab& tab, const Context& context) {
    TRY_SET(Elements shown, pages.controls(tab.id, context));
    shown.removeIf([](const PageElement& one) { return one.transparent; });
    QSet<QString> names;
    for (const PageElement& control : std::as_const(shown))
        names << control.name;
    TRY_SET(const auto text, pages.text(tab.id, {}, context));
    static const QRegularExpression breaks(R"([\t\n]+)");
    for (const QString& line : text.value_or("").split(breaks, Qt::SkipEmptyParts))
        if (!names.contains(line.trimmed()))
            shown << PageElement{.role = Role::Text, .name = line.trimmed()};
    return shown;
}

Result<Elements> findShown(PageReader& pages, const Tab& tab, PageQuery::By by, const QString& text,
                           const Query& query, PageUse use, const Context& context) {
    TRY_SET(Elements found,
            pages.find(tab.id, {by, text, query.row, query.column, query.within}, use, context));
    // A field whose label only holds the words is another field.
    found.removeIf([&](const PageElement& one) {
        return one.hidden || !hasRole(one, query.role) || one.rank > PageElement::firstGuess ||
               (one.transparent && query.purpose == Purpose::Read);
    });
    narrow(found, [](const PageElement& one) { return one.states.testFlag(State::Modal); });
    const int best = found.isEmpty() ? 0 : std::ranges::min(found, {}, &PageElement::rank).rank;
    narrow(found, [best](const PageElement& one) { return one.rank == best; });
    return found;
}

// Where the query has only a role or a pattern, the texts that fit are looked for by name.
Result<Elements> findNameless(PageReader& pages, const Tab& tab, const Query& query, PageUse use,
                              const Context& context) {
    constexpr qsizetype mostNames = 20;
    TRY_SET(const Elements shown, everythingShown(pages, tab, context));
    TRY_SET(Elements fitting, matchAmong(shown, query));
    const bool lacksHandle =
        std::ranges::any_of(fitting, [](const PageElement& one) { return one.handle.isEmpty(); });
    if (!hasScope(query) && (query.purpose == Purpose::Read || !lacksHandle))
        return fitting;
    if (hasScope(query))
        return findShown(pages, tab, PageQuery::By::Selector, "body :not(:has(*)), a, button, select", query,
                         use, context);
    Elements found;
    for (const PageElement& one : fitting.mid(0, mostNames)) {
        TRY_SET(const Elements named,
                findShown(pages, tab, PageQuery::By::Name, one.name, query, use, context));
        found += named;
    }
    return found;
}

Result<Elements> findCandidates(PageReader& pages, const Tab& tab, const Query& query, PageUse use,
                                const Context& context) {
    using By = PageQuery::By;
    if (!query.selector.isEmpty() || (query.name.isEmpty() && !query.column.isEmpty()))
        return findShown(pages, tab, By::Selector, query.selector, query, use, context);
    if (query.name.isEmpty())
        return findNameless(pages, tab, query, use, context);
    Result<Elements> found = Elements();
    if (!query.row.isEmpty() && query.column.isEmpty()) {
        Query cell = query;
        cell.column = query.name;
        found = findShown(pages, tab, By::Selector, {}, cell, use, context);
    }
    if (found && found->isEmpty())
        found = findShown(pages, tab, By::Name, query.name, query, use, context);
    if (!found || !found->isEmpty() || query.purpose != Purpose::Read || hasScope(query))
        return found;
    // What is waited for may be part of a message.
    TRY_SET(const Elements shown, everythingShown(pages, tab, context));
    return matchAmong(shown, query);
}

} // namespace

QList<PageElement> partsOf(const PageDialog& dialog) {
    const bool isPrompt = dialog.kind == PageDialog::Kind::Prompt;
    Elements parts{{.role = isPrompt ? Role::Edit : Role::Text, .name = dialog.message}};
    if (isPrompt)
        parts << PageElement{.role = Role::Text, .name = dialog.message};
    for (const QString& name : dialog.buttons())
        parts << PageElement{.role = Role::Button, .name = name};
    return parts;
}

Result<QList<PageElement>> matchAmong(const QList<PageElement>& elements, const Query& query) {
    Snapshot tree{{Node{.role = Role::Document, .end = int(elements.size()) + 1}}};
    for (const PageElement& element : elements) {
        TRY_SET(const bool match, searchIfAsked(query, element));
        tree.nodes << Node{.role = element.role,
                           .name = element.name,
                           .value = element.value,
                           .states = element.states,
                           .parent = 0,
                           .end = int(tree.nodes.size()) + 1};
        tree.nodes.last().position = match && hasRole(element, query.role) ? 0 : -1;
    }
    const auto fits = [](const Node& node) { return node.position == 0; };
    Elements found;
    for (const Node* node : query.name.isEmpty() ? matchAny(tree, {}, query.purpose, fits)
                                                 : matchName(tree, query.name, {}, query.purpose, fits))
        found << elements[node - tree.nodes.constData() - 1];
    return found;
}

Result<QList<PageElement>> searchPage(PageReader& pages, const Tab& tab, const Query& query, PageUse use,
                                      const Context& context) {
    if (tab.dialog)
        return matchAmong(partsOf(*tab.dialog), query);
    TRY_SET(const Elements candidates, findCandidates(pages, tab, query, use, context));
    Elements found;
    for (const PageElement& element : candidates) {
        TRY_SET(const bool match, searchIfAsked(query, element));
        if (match)
            found << element;
    }
    return found;
}

Result<PageElement> onlyMatch(const QList<PageElement>& matches, const Query& query) {
    if (matches.size() == 1)
        return matches.first();
    if (matches.isEmpty())
        return Error{ErrorCode::NotFound, QString("The page does not show %1.").arg(query.label())};
    QStringList labels;
    for (const PageElement& one : matches.mid(0, 8))
        labels << one.label() + (one.around.isEmpty() ? QString() : " in " + quoted(one.around, 60));
    return Error{ErrorCode::Ambiguous,
                 QString("%1 matches %2 places: %3.")
                     .arg(query.label(), QString::number(matches.size()), labels.join("; ")),
                 "Say its role, its row or what it is in."};
}

Result<PageElement> findPageList(PageReader& pages, const Tab& tab, const Query& query,
                                 const Context& context) {
    QString selector = query.selector;
    if (selector.isEmpty())
        selector = query.role == Role::Table ? tableSelector
                   : query.role              ? listSelector
                                             : tableSelector + ", " + listSelector;
    const Query scope{.within = query.name.isEmpty() ? query.within : query.name};
    TRY_SET(const Elements found,
            findShown(pages, tab, PageQuery::By::Selector, selector, scope, PageUse::Click, context));
    return onlyMatch(found, query);
}

} // namespace clawd
