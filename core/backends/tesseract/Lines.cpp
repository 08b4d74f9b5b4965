#include "core/backends/tesseract/Lines.h"

#include "core/backends/tesseract/Marks.h"

#include <numeric>

namespace clawd::ocr {
namespace {

using Boxes = std::vector<QRect>;

int gapBetween(QRect a, QRect b) {
    return std::max(a.left(), b.left()) - std::min(a.right(), b.right()) - 1;
}

int sharedRows(QRect a, QRect b) {
    return std::min(a.bottom(), b.bottom()) - std::max(a.top(), b.top()) + 1;
}

// Calls back with the indexes of boxes that are near each other, the one that starts further left first.
template <typename Visit>
void forEachNearPair(Boxes& boxes, Visit visit) {
    std::sort(boxes.begin(), boxes.end(),
              [](QRect a, QRect b) { return std::pair(a.left(), a.top()) < std::pair(b.left(), b.top()); });
    for (size_t i = 0; i < boxes.size(); ++i) {
        const int reach = boxes[i].right() + 2 * boxes[i].height() + 12;
        for (size_t j = i + 1; j < boxes.size() && boxes[j].left() <= reach; ++j)
            if (sharedRows(boxes[i], boxes[j]) > -16)
                visit(i, j);
    }
}

template <typename Belong>
Boxes joined(Boxes boxes, Belong belong) {
    std::vector<size_t> leader(boxes.size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto leaderOf = [&](size_t i) {
        while (leader[i] != i)
            i = leader[i] = leader[leader[i]];
        return i;
    };
    forEachNearPair(boxes, [&](size_t i, size_t j) {
        if (belong(boxes[i], boxes[j]))
            leader[leaderOf(j)] = leaderOf(i);
    });
    Boxes groups(boxes.size());
    for (size_t i = 0; i < boxes.size(); ++i)
        groups[leaderOf(i)] |= boxes[i];
    std::erase(groups, QRect());
    return groups;
}

// Drops round buttons and badges, keeping what they hold. The hole in a letter shows the background.
Boxes withoutHolders(Boxes marks, const Grey& screen) {
    std::vector<size_t> holders;
    forEachNearPair(marks, [&](size_t i, size_t j) {
        const QRect outer = marks[i];
        const QRect inner = marks[j];
        if (outer.height() < 18 || inner.height() < 7 || !outer.adjusted(3, 3, -3, -3).contains(inner))
            return;
        const int outside = screen.nearest(outer.left() - 1, outer.top());
        const int middle = inner.center().y();
        const auto differs = [&](int x) { return std::abs(screen.at(x, middle) - outside) > 24; };
        if (differs(inner.center().x()) || (!differs(inner.left() - 2) && !differs(inner.right() + 2)))
            if (std::abs(outer.center().y() - middle) <= outer.height() / 8 &&
                outer.width() * 20 >= outer.height() * 19)
                holders.push_back(i);
    });
    for (const size_t i : holders)
        marks[i] = {};
    std::erase(marks, QRect());
    return marks;
}

// Whether a border or a change of background, however faint, runs between two boxes.
bool isFenced(QRect left, QRect right, const Grey& screen) {
    const int top = std::max(std::min(left.top(), right.top()) - 1, 0);
    const int bottom = std::max(left.bottom(), right.bottom());
    for (int x = left.right() + 1; x <= right.left(); ++x) {
        int y = top;
        while (y <= bottom && std::abs(screen.at(x, y) - screen.at(x - 1, y)) > 6)
            ++y;
        if (y > bottom)
            return true;
    }
    return false;
}

bool inOneWord(QRect a, QRect b) {
    const auto [low, high] = std::minmax({a.height(), b.height()});
    return sharedRows(a, b) * 2 >= low && gapBetween(a, b) <= std::max(2, high / 4) &&
           (high <= 3 * low || high <= 24 || low * 8 >= high);
}

// Dots, accents, commas and the two bars of an equals sign.
bool isSatellite(QRect a, QRect b) {
    if (a.height() > b.height())
        std::swap(a, b);
    const int distance = -sharedRows(a, b);
    if (b.height() * 3 <= b.width() && a.left() == b.left() && a.width() == b.width() && b.height() <= 4)
        return distance * 2 <= b.width() && b.width() <= 24;
    if (a.height() * 2 > b.height() || a.width() > b.height())
        return false;
    if (distance < 0)
        return gapBetween(a, b) <= std::max(2, b.height() / 3);
    return a.top() < b.top() && gapBetween(a, b) <= 1 && distance <= std::max(2, b.height() / 4);
}

// Icons and check boxes are squarish, and reach both higher and lower than the letters beside them.
bool isIconBeside(QRect icon, QRect word) {
    const bool squarish = icon.width() * 10 >= icon.height() * 7 && icon.width() * 10 <= icon.height() * 13;
    if (!squarish || icon.height() < 11)
        return false;
    const int above = word.top() - icon.top();
    const int below = icon.bottom() - word.bottom();
    return word.height() * 2 > icon.height() && above >= 0 && below >= -1 && above + below >= 0 &&
           (below > 0 ||
            (above > 0 && word.width() > 2 * word.height() && word.height() * 10 > icon.height() * 8));
}

bool inOneLine(QRect a, QRect b) {
    const auto [low, high] = std::minmax({a.height(), b.height()});
    const int gap = gapBetween(a, b);
    if (sharedRows(a, b) * 10 < low * 6 || gap * 100 > high * 85)
        return false;
    const QRect small = a.height() < b.height() ? a : b;
    if (high > 2 * low && small.width() > 2 * high)
        return false;
    return gap < 0 || (!isIconBeside(a, b) && !isIconBeside(b, a));
}

void sortForReading(Boxes& lines) {
    std::sort(lines.begin(), lines.end(), [](QRect a, QRect b) { return a.center().y() < b.center().y(); });
    for (auto row = lines.begin(); row != lines.end();) {
        const auto end = std::find_if(row + 1, lines.end(), [&](QRect line) {
            return line.center().y() - row->center().y() > std::min(line.height(), row->height()) / 2;
        });
        std::sort(row, end, [](QRect a, QRect b) { return a.left() < b.left(); });
        row = end;
    }
}

} // namespace

std::vector<QRect> findLines(const Grey& screen) {
    Boxes boxes = withoutHolders(findMarks(screen), screen);
    const auto unfenced = [&screen](bool (*belong)(QRect, QRect)) {
        return [&screen, belong](QRect a, QRect b) { return belong(a, b) && !isFenced(a, b, screen); };
    };
    boxes = joined(std::move(boxes), unfenced(inOneWord));
    boxes = joined(std::move(boxes), unfenced(isSatellite));
    boxes = joined(std::move(boxes), unfenced(inOneWord));
    // Twice, as a word without tall letters reaches further once it is part of a line.
    boxes = joined(std::move(boxes), unfenced(inOneLine));
    boxes = joined(std::move(boxes), unfenced(inOneLine));
    std::erase_if(boxes, [](QRect box) { return box.height() < 5; });
    sortForReading(boxes);
    return boxes;
}

} // namespace clawd::ocr
