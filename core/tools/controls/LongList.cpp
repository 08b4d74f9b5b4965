#include "core/tools/controls/Controls.h"

#include <QCollator>

namespace clawd {
namespace {

// A list that has not moved by now is at its end.
constexpr Millis scrollStartTimeout = 400ms;
// A browser moves the picture at once, and its tree much later.
constexpr Millis treeLagTimeout = 1500ms;
// A list that is scrolled by a page's script may also stop for a moment, and go on.
constexpr Millis pageRestTime = 300ms;
constexpr int mostNotches = 200;
constexpr int mostTurns = 400;

// What a list shows.
struct Page {
    View view;
    QStringList texts;
    QList<ScreenRect> places;

    bool isByOcr() const { return places.isEmpty() && !texts.isEmpty(); }
    bool looksLike(const Page& other) const { return texts == other.texts && places == other.places; }
};

Result<Page> readPage(ElementActions& actions, const ListArea& list) {
    Page page;
    TRY_SET(page.view, actions.viewOf(list.window));
    for (const Node& node : std::as_const(page.view.tree.nodes)) {
        if (node.window == list.drawnIn && !node.name.isEmpty() && !node.visible.isEmpty() &&
            list.bounds.contains(node.visible.centre()) &&
            (isItem(node.role) || node.role == Role::MenuItem || node.role == Role::Text)) {
            page.texts << node.name;
            page.places << node.bounds;
        }
    }
    if (!page.texts.isEmpty())
        return page;
    for (const TextLine& line :
         actions.services().observer.readText(list.bounds, actions.context()).valueOr({}))
        page.texts << line.text();
    return page;
}

// OCR is slow, so it waits until the list has moved and stopped.
Status awaitStillPicture(const std::function<QImage()>& picture, QImage last, const Context& context) {
    TRY_SET(const bool moved, context.waitUntil([&] { return picture() != last; }, scrollStartTimeout));
    const auto isStill = [&] {
        const QImage earlier = std::exchange(last, picture());
        return last == earlier;
    };
    if (moved)
        TRY(context.waitUntil(isStill, ElementActions::longestScrollAnimation,
                              2 * ElementActions::scrollPollInterval));
    return {};
}

// Gives the page that shows once the list has stopped moving.
Result<Page> turnWheel(ElementActions& actions, const ListArea& list, const Page& before, Direction direction,
                       int notches) {
    const auto point = harmlessWheelPoint(before.view.tree, list.bounds, list.drawnIn, true);
    if (!point)
        return before;
    // A scroll bar goes on fading after the rows have stopped.
    const int bar = std::min(list.bounds.width / 4, 24);
    const ScreenRect rows{list.bounds.x + bar, list.bounds.y, list.bounds.width - 2 * bar, list.bounds.height};
    const auto picture = [&] { return actions.services().observer.capture(rows).valueOr({}).image; };
    const QImage shownBefore = picture();
    TRY(actions.perform(Scroll{*point, direction, notches}, OutcomeWait::None));
    if (before.isByOcr()) {
        TRY(awaitStillPicture(picture, shownBefore, actions.context()));
        return readPage(actions, list);
    }
    Result<Page> now = before;
    const auto hasMoved = [&] { return !(now = readPage(actions, list)) || !now->looksLike(before); };
    TRY_SET(bool moved, actions.context().waitUntil(hasMoved, scrollStartTimeout));
    if (!moved && picture() != shownBefore) {
        TRY_SET(moved, actions.context().waitUntil(hasMoved, treeLagTimeout));
    }
    const auto under = before.view.tree.at(*point, list.drawnIn);
    const Millis restTime =
        !under.isEmpty() && before.view.tree.isInDocument(*under.first()) ? pageRestTime : 0ms;
    auto changed = Clock::now();
    const auto isStill = [&] {
        const auto began = Clock::now();
        const Page last = now.valueOr({});
        now = readPage(actions, list);
        if (!now)
            return true;
        if (!now->looksLike(last))
            changed = Clock::now();
        return began - changed >= restTime && now->looksLike(last);
    };
    if (moved) {
        TRY(actions.context().pause(ElementActions::scrollPollInterval));
        TRY(actions.context().waitUntil(isStill, ElementActions::longestScrollAnimation + 4 * restTime,
                                        ElementActions::scrollPollInterval));
    }
    return now;
}

// The share of a page's rows that have left it. Texts that repeat cannot tell.
double shareThatLeft(const Page& before, const Page& now) {
    QStringList unique = before.texts;
    unique.removeIf([&](const QString& text) { return before.texts.count(text) > 1; });
    const auto left =
        std::ranges::count_if(unique, [&](const QString& text) { return !now.texts.contains(text); });
    return unique.isEmpty() ? 1 : double(left) / double(unique.size());
}

// Where a text belongs if one of the page's columns is sorted. None if no column is, or it belongs on this
// page.
std::optional<Direction> directionBySorting(const Page& page, const QString& text) {
    constexpr qsizetype fewestRows = 4;
    QMap<int, QStringList> columns;
    // OCR misreads a row that the list's end cuts off.
    const qsizetype cut = page.isByOcr() && page.texts.size() >= fewestRows + 2 ? 1 : 0;
    for (qsizetype index = cut; index < page.texts.size() - cut; ++index)
        columns[page.places.value(index).x] << page.texts[index];
    QCollator isBefore{QLocale(QLocale::English)};
    isBefore.setNumericMode(true);
    for (QStringList column : std::as_const(columns)) {
        column.removeDuplicates();
        const bool descends = isBefore(column.last(), column.first());
        if (descends)
            std::ranges::reverse(column);
        if (column.size() < fewestRows || !std::ranges::is_sorted(column, isBefore))
            continue;
        if (!isBefore(text, column.first()) && !isBefore(column.last(), text))
            return std::nullopt;
        return isBefore(text, column.first()) == descends ? Direction::Down : Direction::Up;
    }
    return std::nullopt;
}

// The turns double until they overshoot, and halve from then on.
Result<bool> searchSortedList(ElementActions& actions, const ListArea& list, Page& page, const QString& text,
                              const std::function<bool()>& isFound) {
    constexpr int mostSteps = 20;
    int notches = 2;
    int misses = 0;
    bool hasOvershot = false;
    std::optional<Direction> last;
    for (int step = 0; step < mostSteps; ++step) {
        const std::optional<Direction> direction = directionBySorting(page, text);
        if (!direction)
            break;
        hasOvershot |= last && last != direction;
        last = direction;
        notches = hasOvershot ? std::max(notches / 2, 1) : std::min(notches * 2, mostNotches);
        TRY_SET(const Page next, turnWheel(actions, list, page, *direction, notches));
        if (isFound())
            return true;
        // A browser drops turns of the wheel when the row under the pointer is replaced.
        misses = std::exchange(page, next).looksLike(next) ? misses + 1 : 0;
        if (misses > 1)
            break;
    }
    return false;
}

// The positions of the first and the last row in view.
std::optional<std::pair<int, int>> rowsInView(const View& view, const QString& listHandle) {
    QList<int> positions;
    const Node* list = view.tree.withHandle(listHandle);
    for (const Node* row : list ? view.tree.descendantsOf(*list) : QList<const Node*>())
        if (row->position >= 0 && isInView(*row))
            positions << row->position;
    if (positions.isEmpty())
        return std::nullopt;
    return std::pair(std::ranges::min(positions), std::ranges::max(positions));
}

} // namespace

ListArea areaOf(const Node& list, const View& view) {
    // A page does not say which of its boxes cuts a list off, only which rows are out of view.
    ScreenRect rows;
    for (const Node* row : view.tree.isInDocument(list) ? view.tree.descendantsOf(list) : QList<const Node*>())
        if (isItem(row->role))
            rows = rows.united(row->visible);
    return {view.window.id, list.window, rows.isEmpty() ? list.visible : rows};
}

Result<bool> scrollUntil(ElementActions& actions, const ListArea& list, const QString& text,
                         const std::function<bool()>& isFound) {
    TRY_SET(Page page, readPage(actions, list));
    TRY_SET(const bool isInSortedPlace, searchSortedList(actions, list, page, text, isFound));
    if (isInSortedPlace)
        return true;
    int travelled = 0;
    for (const Direction direction : {Direction::Down, Direction::Up}) {
        // What lies below the start has been seen.
        for (; travelled > 0; travelled -= mostNotches) {
            TRY_SET(page, turnWheel(actions, list, page, direction, std::min(travelled, mostNotches)));
        }
        int notches = 1;
        int lastNotches = 0;
        // Some toolkits lose the first turn of the wheel after the pointer has come.
        for (int turn = 0; turn < mostTurns; ++turn) {
            TRY_SET(const Page next, turnWheel(actions, list, page, direction, notches));
            if (isFound())
                return true;
            if (next.looksLike(page) && (turn > 0 || direction == Direction::Up))
                break;
            const double share = shareThatLeft(std::exchange(page, next), next);
            travelled += std::exchange(lastNotches, notches);
            // Three quarters of a page at a time, so that no row is passed over.
            notches = std::clamp(int(notches * 0.75 / std::max(share, 0.2)), 1, mostNotches);
        }
    }
    return false;
}

Result<LocatedElement> scrollToRow(ElementActions& actions, const LocatedElement& item) {
    const Node& row = *item.node();
    const Node& list = *item.view.tree.parentOf(row);
    const ListArea area = areaOf(list, item.view);
    // The rows at the ends of a menu may lie under the arrows that scroll it.
    const int margin = row.role == Role::MenuItem ? 1 : 0;
    TRY_SET(Page page, readPage(actions, area));
    double rowsPerNotch = 0;
    int misses = 0;
    for (int turn = 0; turn < mostTurns && misses < 2; ++turn) {
        const auto shown = rowsInView(page.view, list.handle);
        if (!shown || (row.position >= shown->first + margin && row.position <= shown->second - margin))
            break;
        const int distance = row.position - (shown->first + shown->second) / 2;
        const int notches =
            rowsPerNotch > 0 ? std::clamp(int(std::abs(distance) / rowsPerNotch), 1, mostNotches) : 1;
        TRY_SET(const Page next,
                turnWheel(actions, area, page, distance > 0 ? Direction::Down : Direction::Up, notches));
        misses += std::exchange(page, next).looksLike(next) ? 1 : 0;
        const int moved = std::abs(rowsInView(page.view, list.handle).value_or(*shown).first - shown->first);
        rowsPerNotch = std::max(rowsPerNotch, double(moved) / notches);
    }
    // Rows that were out of view may have other handles now.
    const Node* listNow = page.view.tree.withHandle(list.handle);
    for (const Node* now : listNow ? page.view.tree.descendantsOf(*listNow) : QList<const Node*>())
        if (now->name == row.name && isInView(*now) &&
            (now->handle == row.handle || (now->position == row.position && now->role == row.role &&
                                           !page.view.tree.withHandle(row.handle))))
            return LocatedElement{page.view}.at(*now);
    return actions.refreshed(item, TreeScope::Offscreen);
}

} // namespace clawd
