#include "recorder/replay/StepTargets.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/locate/PageSearch.h"
#include "recorder/identity/NameSimilarity.h"

namespace clawd {
namespace {

bool readsRows(const Step& step) {
    const auto* read = step.as<action::Read>();
    return read && (read->what == action::Read::What::List || read->what == action::Read::What::Table);
}

bool hasRecordedValues(const Template& text, const RunningFlow& flow) {
    return std::ranges::all_of(text.names(), [&](const QString& name) {
        const Parameter* parameter = flow.recording.parameter(name);
        return parameter && parameter->fallback == flow.variables.find(name)->text;
    });
}

// What was around the recorded element says nothing about another one.
void dropSurroundings(Fingerprint& print) {
    print.isByValue = true;
    print.id.clear();
    print.order = print.twins = 0;
    print.neighbours.clear();
    print.lookalikes.clear();
    print.locators.removeIf([](LocatorKind kind) {
        return QList{LocatorKind::Id, LocatorKind::Order, LocatorKind::Heading}.contains(kind);
    });
}

// False if the query means the very element that was recorded.
Result<bool> applyQuery(Fingerprint& print, const TargetQuery& query, bool isAsRecorded) {
    if (!query.matching.isEmpty()) {
        TRY_SET(const Pattern pattern, Pattern::compile(query.matching.text()));
        TRY_SET(const auto match, pattern.search(print.name));
        if (!match || !isAsRecorded)
            print.pattern = pattern;
    }
    const bool hasOtherName = print.pattern || (!query.name.isEmpty() && query.name.text() != print.name);
    const bool hasOtherRow = !query.row.isEmpty() && query.row.text() != print.row;
    const bool hasOtherColumn = !query.column.isEmpty() && query.column.text() != print.column;
    if (!hasOtherName && !hasOtherRow && !hasOtherColumn)
        return false;
    dropSurroundings(print);
    if (hasOtherName) {
        print.name = query.name.text();
        print.locators.removeIf(
            [](LocatorKind kind) { return kind == LocatorKind::Row || kind == LocatorKind::Column; });
    }
    if (hasOtherName || hasOtherRow)
        print.row = query.row.text();
    if (hasOtherColumn)
        print.column = query.column.text();
    if (!query.row.isEmpty() && !print.has(LocatorKind::Column))
        print.locators << LocatorKind::Row;
    return true;
}

} // namespace

Result<Step> stepWithValues(const Step& step, const RunningFlow& flow) {
    TRY_SET(Step filled, step.filledIn(flow.variables));
    if (!filled.query || !filled.target)
        return filled;
    const Fingerprint recorded = *filled.target;
    TRY_SET(const bool isOther,
            applyQuery(*filled.target, *filled.query, hasRecordedValues(step.query->matching, flow)));
    if (isOther && flow.recording.isInPage(step)) {
        TargetQuery& query = *filled.query;
        query.role = query.role ? query.role : recorded.role;
        if (query.name.isEmpty() && query.matching.isEmpty())
            query.name = Template::literal(recorded.name);
        filled.target.reset();
    } else if (!filled.is<action::Read>()) {
        filled.query.reset();
    }
    return filled;
}

Result<Window> windowOf(const Step& step, RunningFlow& flow, const WindowList& windows,
                        const ToolServices& services) {
    if (step.isWritten())
        return flow.area.findWindow(windows, services.observer.readPorts().apps, step.is<action::Focus>());
    TRY_SET(Window window, flow.binder.find(step.window, windows));
    flow.area.enterWindow(window, windows);
    return window;
}

Result<Query> locatorQueryOf(const Step& step, const TargetQuery& target) {
    Purpose purpose = step.is<action::Read>() ? Purpose::Read : Purpose::Click;
    if (step.takesText())
        purpose = Purpose::Type;
    TRY_SET(Query query, locatorQueryOf(target, purpose));
    query.mayUseOcrOverTree = !step.isOptional && !readsRows(step);
    return query;
}

Result<FingerprintMatch> findByQuery(const Step& step, const TargetQuery& target, const Window& window,
                                     const WorkingArea& area, bool thorough, const ToolServices& services,
                                     const Context& context) {
    if (!target.selector.isEmpty())
        return Error{ErrorCode::InvalidArgument, "A selector finds elements only in a page.",
                     "Give the step a \"site\", or name its target."};
    TRY_SET(Query query, locatorQueryOf(step, target));
    query.pid = window.pid;
    query.ignoredWindows = area.ignoredWindows();
    if (readsRows(step)) {
        TRY_SET(const WindowList windows, services.windows());
        TRY_SET(const View view, services.observer.view(windows, window, TreeScope::Showing, context));
        QList<const Node*> lists =
            query.name.isEmpty() ? QList<const Node*>() : containersNamed(view.tree, query.name);
        // A toolkit decides for itself whether a list is a table or a tree.
        if (query.name.isEmpty() && !query.pattern && query.row.isEmpty()) {
            lists = view.tree.all([](const Node& node) {
                return !node.visible.isEmpty() &&
                       QList{Role::List, Role::Table, Role::Tree}.contains(node.role);
            });
            const auto isItsHeader = [&](const Node* node) {
                return node->role == Role::HeaderItem && isSameName(node->name, query.column);
            };
            const auto containers = containersNamed(view.tree, query.within);
            lists.removeIf([&](const Node* list) {
                const auto holdsIt = [&](const Node* container) {
                    return view.tree.isWithin(*list, *container);
                };
                return (!query.column.isEmpty() &&
                        std::ranges::none_of(view.tree.descendantsOf(*list), isItsHeader)) ||
                       (!query.within.isEmpty() && std::ranges::none_of(containers, holdsIt));
            });
            narrow(lists, [&](const Node* node) { return node->role == query.role; });
        }
        if (lists.size() == 1 || (!lists.isEmpty() && view.tree.isWithin(*lists.last(), *lists.first())))
            return FingerprintMatch{LocatedElement{view}.at(*lists.first()), lists.first()->bounds,
                                    lists.first()->window};
    }
    const Result<LocatedElement> found = services.locator.look(query, thorough, context);
    // The locator's advice is for callers of tools.
    if (!found && found.error().code == ErrorCode::Ambiguous)
        return Error{ErrorCode::Ambiguous, found.error().message,
                     "Give the target a role, a row, a column or \"in\"."};
    TRY_SET(const LocatedElement element, found);
    if (const Node* node = element.node())
        return FingerprintMatch{element, node->bounds, node->window};
    return FingerprintMatch{element, element.text.bounds, element.textWindow};
}

Fingerprint fingerprintOf(const FingerprintMatch& found) {
    const Node* node = found.element.node();
    const Window& window = found.element.view.window;
    return {.role = node ? std::optional(node->role) : std::nullopt,
            .name = node ? node->name : found.element.text.line,
            .locators = {node ? LocatorKind::Name : LocatorKind::Text},
            .inMenu = found.hitWindow != window.id,
            .place = found.bounds.toQRect().translated(-window.bounds.x, -window.bounds.y)};
}

PageUse pageUseOf(const Step& step) {
    if (step.is<action::Select>())
        return PageUse::Choose;
    return step.takesText() || (step.is<action::Press>() &&
                                (step.isWritten() || !step.target || step.target->role == Role::Edit ||
                                 step.target->role == Role::ComboBox))
               ? PageUse::Fill
               : PageUse::Click;
}

Result<PageElement> findInPageByQuery(const Step& step, const Tab& tab, PageReader& pages,
                                      const Context& context) {
    TRY_SET(const Query query, locatorQueryOf(step, *step.query));
    if (readsRows(step) && !tab.dialog)
        return findPageList(pages, tab, query, context);
    // A label stands for its field, unless it is the label's own words that are wanted.
    if (step.is<action::Read>() && !query.pattern && !query.name.isEmpty())
        for (const PageUse use : {PageUse::Fill, PageUse::Choose})
            if (const auto fields = searchPage(pages, tab, query, use, context);
                fields && fields->size() == 1 && !fields->first().handle.isEmpty() &&
                fields->first().rank < PageElement::firstGuess)
                return fields->first();
    TRY_SET(QList<PageElement> found, searchPage(pages, tab, query, pageUseOf(step), context));
    // A recorded row is known by its first text. Another row may mention that.
    if (!step.isWritten() && !query.row.isEmpty())
        found.removeIf([&](const PageElement& one) {
            return !one.rowTitle.isEmpty() && !isSameName(one.rowTitle, query.row);
        });
    return onlyMatch(found, query);
}

} // namespace clawd
