#include "core/locate/Locator.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"

namespace clawd {
namespace {

// Slower ways to search wait this long, so that a slow window is not taken for one without the target.
constexpr Millis thoroughSearchDelay = 250ms;
constexpr Millis searchInterval = 30ms;
constexpr qsizetype mostCandidates = 8;

QString placeOf(const ScreenRect& bounds, const ScreenLayout& layout) {
    const ImagePoint centre = layout.toImage(bounds.centre());
    return QString("at (%1, %2)").arg(qRound(centre.x)).arg(qRound(centre.y));
}

Error ambiguous(const Query& query, const QStringList& candidates, const QString& advice) {
    return {ErrorCode::Ambiguous,
            QString("%1 matches %2 places: %3.")
                .arg(query.label())
                .arg(candidates.size())
                .arg(candidates.first(std::min(candidates.size(), mostCandidates)).join("; ")),
            advice};
}

// Whether the tree names another element at that place. The tree is then trusted over what OCR read.
bool treeExplains(const View& view, WindowId window, const ScreenRect& bounds) {
    // A page drops from its tree what lies, still readable, behind its modal dialog.
    const Node* dialog =
        view.tree.first([](const Node& node) { return node.role == Role::Dialog && node.is(State::Modal); });
    if (dialog && window == view.window.id && !dialog->visible.contains(bounds.centre()))
        return true;
    return std::ranges::any_of(view.tree.at(bounds.centre(), window), [](const Node* node) {
        // Text in an empty field is its placeholder.
        return node->value || node->hasOwnWords();
    });
}

// An element that is acted on is read again before the input. Its row is not.
TreeScope scopeFor(const Query& query) {
    return query.purpose == Purpose::Read || !query.row.isEmpty() || query.pattern ? TreeScope::Showing
                                                                                   : TreeScope::AsDrawn;
}

Result<QList<TextMatch>> matchLines(const ScreenText& text, const Query& query) {
    if (!query.pattern)
        return matchText(text, query.name);
    QList<TextMatch> matches;
    for (const TextLine& line : text) {
        TRY_SET(const auto match, query.pattern->search(line.text()));
        if (match && (query.name.isEmpty() || hasWords(line.text(), query.name)))
            matches << TextMatch{line.text(), line.bounds(), line.bounds(), true};
    }
    return matches;
}

bool isInScope(const TextMatch& match, const Query& query, const View& view, const ScreenText& text) {
    const ScreenPoint middle = match.bounds.centre();
    const auto isLevel = [&](const TextMatch& other) {
        return middle.y >= other.bounds.y && middle.y < other.bounds.bottom();
    };
    const auto holdsIt = [&](const Node* container) { return container->visible.contains(middle); };
    return (query.row.isEmpty() || std::ranges::any_of(matchText(text, query.row), isLevel)) &&
           (query.within.isEmpty() || std::ranges::any_of(containersNamed(view.tree, query.within), holdsIt));
}

} // namespace

QString Query::label() const {
    if (!id.isEmpty())
        return quoted(id);
    QStringList parts{name.isEmpty() ? oneLine(selector) : quoted(name)};
    if (name.isEmpty() && role)
        parts << roleName(*role);
    if (pattern)
        parts << QString("a text matching %1").arg(quoted(pattern->source()));
    QString text = parts.join(' ').trimmed();
    if (!column.isEmpty())
        text = QString("%1 under %2").arg(text, quoted(column)).trimmed();
    if (!row.isEmpty())
        text = QString("%1 in the row %2").arg(text, quoted(row));
    return within.isEmpty() ? text : QString("%1 within %2").arg(text, quoted(within));
}

Result<LocatedElement> Locator::await(Query query, Millis timeout, const Context& context) const {
    const Millis grace = std::min(timeout, thoroughSearchDelay);
    const auto started = Clock::now();
    TRY_SET(const WindowList windows, m_observer.readPorts().windows.windows());
    // The search stays in this application, even if the person switches to another meanwhile.
    if (const Window* active = windows.active(); active && query.pid == 0 && !m_ids.lookUp(query.id))
        query.pid = active->pid;

    Result<LocatedElement> last = LocatedElement();
    const auto settled = [&] {
        const bool thorough = Clock::now() - started >= grace;
        last = look(query, thorough, context);
        if (last)
            return true;
        const ErrorCode code = last.error().code;
        const bool isStale = code == ErrorCode::NotFound && ElementIds::isGenerated(query.id);
        // A window that has just opened may have no tree yet, which matters where there is no OCR.
        const bool mayPass = code == ErrorCode::NotFound || code == ErrorCode::Disabled ||
                             (code == ErrorCode::Unsupported && query.mayUseOcr) ||
                             (code == ErrorCode::Covered && !(thorough && isHeldByQuestion(query, context)));
        return isStale || (!mayPass && (thorough || code != ErrorCode::Ambiguous));
    };
    TRY(context.waitUntil(settled, timeout, searchInterval));
    return last;
}

bool Locator::isHeldByQuestion(const Query& query, const Context& context) const {
    const WindowList windows = m_observer.readPorts().windows.windows().valueOr({});
    for (const Window& window : windowsInScope(windows, query.pid).valueOr({}))
        if (const Window* blocker = windows.blockerOf(window); blocker && query.answeredDialog)
            return blocker->id != query.answeredDialog &&
                   m_observer.readDialog(windows, *blocker, context).waitsForAnswer;
    return false;
}

Result<LocatedElement> Locator::look(const Query& query, bool thorough, const Context& context) const {
    TRY_SET(const WindowList windows, m_observer.readPorts().windows.windows());
    if (!query.id.isEmpty())
        return lookById(query, windows, context);

    TRY_SET(QList<Window> scope, windowsInScope(windows, query.pid));
    narrow(scope, [&](const Window& window) { return !query.ignoredWindows.contains(window.id); });
    // Another document of the same application has the same controls, and is not what was meant.
    scope.removeIf([&, front = scope.first()](const Window& window) {
        return query.purpose != Purpose::Read && window.id != front.id && window.owner != front.id &&
               front.owner != window.id;
    });
    QStringList seen;
    std::optional<Error> noTree;
    bool partial = false;
    for (const Window& window : thorough ? scope : scope.first(1)) {
        TRY_SET(const View view, m_observer.view(windows, window, scopeFor(query), context));
        const bool isFirst = window.id == scope.first().id;
        // An open menu that only OCR can read lies over whatever the tree has of that name.
        const bool pixelsFirst = query.mayUseOcr && isFirst && !view.blindParts().isEmpty();
        std::optional<LocatedElement> found;
        if (pixelsFirst) {
            TRY_SET(found, lookInPixels(query, windows, view, false, seen, context));
        }
        if (!found) {
            TRY_SET(found, lookInTree(query, view));
        }
        if (!found && thorough && query.mayBeOffscreen && !view.noTree) {
            TRY_SET(const View whole, m_observer.view(windows, window, TreeScope::Offscreen, context));
            TRY_SET(found, lookInTree(query, whole));
            partial |= whole.tree.partial;
        }
        if (!found && thorough && query.mayUseOcr && isFirst && (query.mayUseOcrOverTree || view.noTree)) {
            TRY_SET(found, lookInPixels(query, windows, view, true, seen, context));
        }
        if (const Window* blocker = windows.blockerOf(window);
            found && blocker && query.purpose != Purpose::Read)
            return Error{ErrorCode::Covered,
                         QString("%1 is behind the dialog %2.").arg(query.label(), blocker->label()) +
                             m_observer.readDialog(windows, *blocker, context).sentences,
                         "Answer the dialog first."};
        if (found)
            return *found;
        for (const Node& node : view.tree.nodes)
            if (node.parent >= 0 && !node.visible.isEmpty() &&
                (query.purpose != Purpose::Type || node.is(State::Editable)))
                seen << node.name;
        if (isFirst)
            noTree = view.noTree;
    }
    if (noTree && !query.mayUseOcr)
        return *noTree;
    QStringList names = nearest(query.name, seen, 5);
    for (QString& name : names)
        name = quoted(name, 60);
    const bool isField = query.purpose == Purpose::Type;
    const QString described =
        isField ? "No field that is %1 is showing in %2." : "No element that is %1 is showing in %2.";
    const QString named =
        isField ? "No field called %1 is showing in %2." : "No element called %1 is showing in %2.";
    QString message = (query.name.isEmpty() ? described : named).arg(query.label(), scope.first().label());
    if (partial)
        message += " What is out of view is too much to search; scroll, or use the application's own search.";
    return Error{ErrorCode::NotFound, message,
                 names.isEmpty() ? QString("read_screen shows what is there.")
                                 : QString("Nearest: %1.").arg(names.join(", "))};
}

Result<LocatedElement> Locator::lookById(const Query& query, const WindowList& windows,
                                         const Context& context) const {
    const bool generated = ElementIds::isGenerated(query.id);
    const auto known = m_ids.lookUp(query.id);
    const Window* home = known ? windows.find(known->window) : nullptr;
    QList<Window> scope;
    if (home && (generated || query.pid == 0 || home->pid == query.pid)) {
        scope << *home;
    } else if (!generated) {
        TRY_SET(scope, windowsInScope(windows, query.pid));
    }
    const auto withId = [&](const Snapshot& tree) {
        return tree.all([&](const Node& node) {
            if (!generated)
                return node.ownId == query.id;
            return known->identity.startsWith(node.handle + ' ') &&
                   ElementIds::identityOf(node, tree) == known->identity;
        });
    };
    // An application's own id recurs in its other windows, and whoever read one last need not be this caller.
    if (const Window* active = windows.active();
        home && !generated && query.purpose != Purpose::Read && scope.first().id == home->id && active &&
        active->isApplication() && active->id != home->id && (query.pid == 0 || query.pid == active->pid) &&
        !withId(m_observer.view(windows, *active, TreeScope::Showing, context).valueOr({}).tree).isEmpty())
        return ambiguous(query, {home->label(), active->label()},
                         "Use focus_window and read_screen on the window that you mean.");
    for (const Window& window : scope) {
        for (const TreeScope reach : {scopeFor(query), TreeScope::Offscreen}) {
            TRY_SET(const View view, m_observer.view(windows, window, reach, context));
            if (const auto matches = withId(view.tree); !matches.isEmpty())
                return only(query, view, matches);
        }
    }
    return Error{
        ErrorCode::NotFound,
        QString(known ? "The id %1 is stale: its element has gone or changed." : "No element has the id %1.")
            .arg(query.label()),
        "read_screen and find_element give current ids."};
}

Result<std::optional<LocatedElement>> Locator::lookInTree(const Query& query, const View& view) const {
    const Snapshot& tree = view.tree;
    const auto containers = query.within.isEmpty() ? QList<const Node*>() : containersNamed(tree, query.within);
    Status searched;
    const auto holdsPattern = [&](const Node& node) {
        const auto match = searched ? searchElement(*query.pattern, node) : searched.error();
        if (!match)
            searched = match.error();
        return match && *match;
    };
    const auto isInScope = [&](const Node& node) {
        const auto holdsIt = [&](const Node* container) {
            return &node != container && tree.isWithin(node, *container);
        };
        const auto isItsCell = [&](const Node& outer) {
            return spokenForm(outer.column) == spokenForm(query.column);
        };
        return (query.within.isEmpty() || std::ranges::any_of(containers, holdsIt)) &&
               (query.column.isEmpty() || tree.closest(node, isItsCell)) &&
               (!query.pattern || holdsPattern(node)) &&
               (query.row.isEmpty() || isInRowWith(node, tree, query.row));
    };
    const QString header = query.name.isEmpty() && !query.role ? query.column : query.name;
    auto matches =
        query.row.isEmpty() || header.isEmpty() ? QList<const Node*>() : matchColumn(tree, header, isInScope);
    if (matches.isEmpty())
        matches = query.name.isEmpty() &&
                          (query.role || query.pattern || !query.column.isEmpty() || !query.row.isEmpty())
                      ? matchAny(tree, query.role, query.purpose, isInScope)
                      : matchName(tree, query.name, query.role, query.purpose, isInScope);
    TRY(searched);
    matches.removeIf([&](const Node* node) {
        // An element with no bounds and no scrolling ancestor is on a hidden page, such as another tab.
        const auto scrolls = [](const Node& outer) {
            return !outer.visible.isEmpty() && (outer.role == Role::Pane || outer.role == Role::Table);
        };
        // The rows of a closed drop-down cannot be scrolled to.
        const bool isRowOfShownList = node->position >= 0 && !tree.parentOf(*node)->visible.isEmpty();
        return node->visible.isEmpty() &&
               (!query.mayBeOffscreen ||
                (node->bounds.isEmpty() && !isRowOfShownList && !view.tree.closest(*node, scrolls)));
    });
    if (matches.isEmpty())
        return std::optional<LocatedElement>();
    TRY_SET(LocatedElement located, only(query, view, matches));
    return std::optional(std::move(located));
}

Result<LocatedElement> Locator::only(const Query& query, const View& view,
                                     const QList<const Node*>& matches) const {
    if (matches.size() > 1 && !query.mayBeSeveral) {
        TRY_SET(const ScreenLayout layout, m_observer.readPorts().windows.layout());
        QStringList candidates;
        for (const Node* node : matches)
            candidates << QString("%1 id:%2 %3")
                              .arg(node->label(), m_ids.idOf(view, *node),
                                   node->visible.isEmpty() ? "out of view" : placeOf(node->visible, layout));
        return ambiguous(query, candidates, "Pass one of these ids as automationId, or say its row.");
    }
    const Node* node = matches.first();
    const Node* control = view.tree.closest(*node, [](const Node& outer) { return isCommand(outer.role); });
    if (query.mustBeEnabled && (isInteractive(node->role) || control) &&
        (control ? control : node)->is(State::Disabled))
        return Error{ErrorCode::Disabled, QString("%1 is disabled.").arg(node->label())};
    return LocatedElement{view}.at(*node);
}

Result<std::optional<LocatedElement>> Locator::lookInPixels(const Query& query, const WindowList& windows,
                                                            const View& view, bool thorough, QStringList& seen,
                                                            const Context& context) const {
    QList<Window> parts = view.blindParts();
    if (thorough && !view.noTree)
        parts << view.window;
    for (const Window& part : parts) {
        // Only the whole window can show that a label is the only one.
        const bool isAnyEnough =
            query.mayBeSeveral && !query.pattern && query.row.isEmpty() && query.within.isEmpty();
        auto text =
            m_observer.readText(windows, part, part.bounds, context, isAnyEnough ? query.name.size() : 0);
        if (isAnyEnough && text && std::ranges::none_of(matchText(*text, query.name), &TextMatch::wholeLine))
            text = m_observer.readText(windows, part, part.bounds, context);
        // With a tree to go by, OCR that is not installed is no reason to fail.
        if (!text && (view.noTree || text.error().code != ErrorCode::Unsupported))
            return text.error();
        for (const TextLine& line : text.valueOr({}))
            if (view.noTree)
                seen << line.text();
        TRY_SET(auto matches, matchLines(text.valueOr({}), query));
        matches.removeIf([&](const TextMatch& match) {
            const bool isSmallPart =
                match.bounds.width * 10 < match.lineBounds.width * 3 && query.purpose != Purpose::Read;
            return (!match.wholeLine && (!thorough || isSmallPart)) ||
                   !isInScope(match, query, view, text.valueOr({})) ||
                   (query.purpose != Purpose::Read && treeExplains(view, part.id, match.bounds));
        });
        if (matches.size() == 1)
            return std::optional(LocatedElement{view, -1, matches.first(), part.id});
        if (matches.size() > 1) {
            TRY_SET(const ScreenLayout layout, m_observer.readPorts().windows.layout());
            QStringList candidates;
            for (const TextMatch& match : matches)
                candidates << QString("%1 %2").arg(quoted(match.line, 60), placeOf(match.bounds, layout));
            return ambiguous(query, candidates, "These were read by OCR; use mouse_click on the one you mean.");
        }
    }
    return std::optional<LocatedElement>();
}

} // namespace clawd
