#include "core/backends/atspi/TreeCache.h"

#include "core/backends/atspi/VisibleCells.h"

#include <ranges>

namespace clawd {
namespace {

using atspi::Flag;

// A change that is neither announced nor drawn goes unnoticed for this long at most.
constexpr Millis longestReuse = 30s;
// A browser draws a page first, and brings its tree up to date within about half of this time.
constexpr Millis pageTreeLag = 1s;
// A change of no more tiles than this, all on small elements, is theirs: a focus ring, a caret or a new text.
constexpr qsizetype mostLocalTiles = 200;
constexpr int tallestSmallElement = 64;
constexpr int focusRingWidth = 4;

// A spreadsheet's cells are too many to read on a suspicion, so they go by their own pixels.
void markAllButCells(Element& element, const std::function<bool(const Element&)>& filter) {
    element.isStale |= filter(element);
    if (!element.isSheet())
        for (Element* child : element.children)
            markAllButCells(*child, filter);
}

bool any(const Element& /*element*/) {
    return true;
}

bool hasSameChildren(const Element& now, const Element& before) {
    const auto shown =
        std::views::filter([](const Element* child) { return child->kept && !child->isUnlisted; });
    return std::ranges::equal(now.children | shown, before.children | shown, {}, &Element::handle,
                              &Element::handle);
}

} // namespace

Status TreeCache::takeEvents(const Context& context) {
    // The answer comes after every event that the application has sent so far.
    m_events->call(m_root, atspi::accessible, "GetRole", {}, {});
    TRY(m_events->finish(context));
    while (const auto event = m_events->nextMessage(0ms)) {
        Element* source = m_byHandle.value(event->source().handle());
        if (source)
            source->isStale = true;
        if (source && source->isSheet() && event->is("ActiveDescendantChanged"))
            noteActiveCell(*source, event->argument(3).object());
        // Qt says that a new widget shows, but not that its parent has a new child.
        m_isInDoubt |= !source && m_toolkit == Toolkit::Qt && event->argument(0).text() == "showing" &&
                       event->argument(1).integer() != 0;
    }
    return m_events->finish(context);
}

void TreeCache::noteActiveCell(const Element& sheet, const ObjectRef& cell) {
    m_events->get(cell, atspi::accessible, "Name", [this, &sheet](const BusValue& name) {
        if (const auto place = parseCellAddress(name.text()))
            if (Element* known = m_byHandle.value(cellHandle(sheet, place->y(), place->x())))
                known->isStale = true;
    });
}

void TreeCache::markStale(const Situation& situation) {
    m_now = Clock::now();
    if (!isLocal(m_pixels.update(situation.frame, m_now)))
        m_lastWideChange = m_now;
    const Window before = std::exchange(m_window, situation.window);
    const bool hadPopups = std::exchange(m_hadPopups, situation.hasPopups);
    const bool isInDoubt = std::exchange(m_isInDoubt, false);
    if (m_window.bounds != before.bounds)
        m_byHandle.clear();
    if (m_byHandle.isEmpty())
        return;

    Element& root = m_elements.front();
    root.isStale = true;
    mark(root, {}, situation);
    // A menu is drawn outside the window, so its pixels are not compared.
    if (isInDoubt || hadPopups || m_hadPopups || m_window.focused != before.focused)
        for (Element& element : m_elements)
            element.isStale |= !element.parent || !element.parent->isSheet();
    for (Element& element : m_elements) {
        const Element* label = element.labelHandle.isEmpty() ? &element : m_byHandle.value(element.labelHandle);
        element.isStale |= !label || label->isStale;
    }
}

// Whether a page has changed only where small elements are known to be. Anything else may be a new element.
bool TreeCache::isLocal(QList<ScreenRect> changes) const {
    QList<ScreenRect> documents;
    for (const Element& element : m_elements)
        if (element.role == Role::Document)
            documents << element.drawnAt;
    changes.removeIf([&](const ScreenRect& tile) {
        return std::ranges::all_of(documents,
                                   [&](const ScreenRect& one) { return one.intersected(tile).isEmpty(); });
    });
    if (m_elements.empty() || changes.size() > mostLocalTiles)
        return false;
    return std::ranges::all_of(changes, [&](const ScreenRect& tile) {
        return std::ranges::any_of(m_elements, [&](const Element& element) {
            return (isInteractive(element.role) || element.children.empty()) && !element.drawnAt.isEmpty() &&
                   element.drawnAt.height <= tallestSmallElement &&
                   !element.drawnAt.grown(focusRingWidth).intersected(tile).isEmpty();
        });
    });
}

bool TreeCache::looksDifferent(const Element& element, Clock::time_point since,
                               const Situation& situation) const {
    const auto isAt = [&](ScreenPoint point) { return element.drawnAt.contains(point); };
    return m_pixels.hasChanged(element.drawnAt, since) || std::ranges::any_of(situation.forgotten, isAt) ||
           situation.covered.intersects(element.drawnAt.toQRect());
}

// Returns whether anything in the subtree is stale.
bool TreeCache::mark(Element& element, Surroundings around, const Situation& situation) {
    around.inDocument |= element.role == Role::Document;
    const bool isList =
        !around.inList && !element.isSheet() &&
        (element.flags.has(Flag::ManagesDescendants) || (element.holdsRows() && !around.inDocument));
    around.inList |= isList;

    const Clock::time_point read = element.readAt.value_or(Clock::time_point());
    const Clock::time_point since = around.inDocument ? read - pageTreeLag : read;
    const bool hasPageChanged = around.inDocument && m_lastWideChange > since;
    // Toolkits seldom announce what happens to rows, so input counts as a change of them.
    element.isStale |=
        m_now - read > longestReuse || ((situation.mustShowLastInput || isList) && read < situation.lastInput);
    if (element.drawnAt.isEmpty())
        element.isStale |= around.isParentStale || hasPageChanged;
    else if (element.hasManyChildren && around.inDocument)
        element.isStale |= hasPageChanged || situation.covered.intersects(element.drawnAt.toQRect());
    else
        element.isStale |= looksDifferent(element, since, situation);
    element.isStale |= element.flags.has(Flag::Focused) && !element.hasManyChildren;

    if (element.isSheet()) {
        markSheet(element, situation);
        return element.isStale;
    }
    around.isParentStale = element.isStale && !element.drawnAt.isEmpty();
    bool hasStalePart = element.isStale;
    for (Element* child : element.children)
        hasStalePart |= mark(*child, around, situation);
    // Rows are new objects on each request, and only their list gives them out.
    if (isList && hasStalePart)
        markAllButCells(element, any);
    return hasStalePart;
}

void TreeCache::markSheet(Element& sheet, const Situation& situation) {
    Element* lastDrawn = nullptr;
    for (Element* cell : sheet.children) {
        const Clock::time_point read = cell->readAt.value_or(Clock::time_point());
        cell->isStale |= m_now - read > longestReuse || cell->flags.has(Flag::Focused) ||
                         (situation.mustShowLastInput && read < situation.lastInput);
        if (!cell->drawnAt.isEmpty()) {
            cell->isStale |= looksDifferent(*cell, read, situation);
            lastDrawn = cell;
        }
        sheet.isStale |= cell->isStale;
    }
    // Blank cells look the same wherever they are. If any has moved, the last one has.
    if (sheet.isStale && lastDrawn)
        lastDrawn->isStale = true;
}

// Elements that look alike may have taken each other's places without a change of pixels. So where one has
// moved, come or gone, its neighbours are read again.
bool TreeCache::keep(std::deque<Element> walked) {
    ElementsByHandle byHandle;
    byHandle.reserve(qsizetype(walked.size()));
    QList<Element*> fresh;
    for (Element& element : walked) {
        byHandle.insert(element.handle, &element);
        if (!element.readAt) {
            element.readAt = m_now;
            fresh << &element;
        }
    }

    bool isComplete = true;
    const auto isReused = [&](const Element& element) {
        isComplete &= element.readAt == m_now;
        return element.readAt != m_now;
    };
    QSet<Element*> rearranged;
    for (Element* element : std::as_const(fresh)) {
        const Element* before = m_byHandle.value(element->handle);
        if (!before || !before->kept || !element->kept)
            continue;
        if (element->extents.topLeft() != before->extents.topLeft())
            rearranged << (element->parent ? byHandle.value(element->parent->handle) : element) << element;
        else if (element->extents.isEmpty() != before->extents.isEmpty() ||
                 (!element->isSheet() && !hasSameChildren(*element, *before)))
            rearranged << element;
    }
    for (Element* container : std::as_const(rearranged)) {
        markAllButCells(*container, isReused);
        for (Element* cell : container->isSheet() ? container->children : std::vector<Element*>()) {
            cell->isStale = isReused(*cell);
            container->isStale |= cell->isStale;
        }
    }
    m_elements = std::move(walked);
    m_byHandle = std::move(byHandle);
    return isComplete;
}

void TreeCache::notePlaces(const Snapshot& tree) {
    for (const Node& node : tree.nodes)
        if (Element* element = m_byHandle.value(node.handle); element && node.window == m_window.id)
            element->drawnAt = node.visible;
}

} // namespace clawd
