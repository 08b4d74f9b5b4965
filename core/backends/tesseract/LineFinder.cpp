#include "core/backends/tesseract/LineFinder.h"

#include "core/backends/tesseract/GlyphFinder.h"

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
// A pair may come more than once.
template <typename Visit>
void forEachNearPair(Boxes& boxes, Visit visit) {
    std::sort(boxes.begin(), boxes.end(),
              [](QRect a, QRect b) { return std::pair(a.left(), a.top()) < std::pair(b.left(), b.top()); });
    constexpr int bandHeight = 32;
    std::vector<std::vector<size_t>> bands;
    for (size_t i = 0; i < boxes.size(); ++i) {
        const size_t last = (boxes[i].bottom() + 12) / bandHeight;
        bands.resize(std::max(bands.size(), last + 1));
        for (size_t band = boxes[i].top() / bandHeight; band <= last; ++band)
            bands[band].push_back(i);
    }
    for (const std::vector<size_t>& band : bands) {
        for (auto first = band.begin(); first != band.end(); ++first) {
            const int reach = boxes[*first].right() + 2 * boxes[*first].height() + 12;
            for (auto second = first + 1; second != band.end() && boxes[*second].left() <= reach; ++second)
                visit(*first, *second);
        }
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
Boxes withoutEnclosingShapes(Boxes glyphs, const GreyImage& screen) {
    std::vector<size_t> enclosing;
    forEachNearPair(glyphs, [&](size_t i, size_t j) {
        const QRect outer = glyphs[i];
        const QRect inner = glyphs[j];
        if (outer.height() < 18 || inner.height() < 7 || !outer.adjusted(3, 3, -3, -3).contains(inner))
            return;
        const int outside = screen.nearest(outer.left() - 1, outer.top());
        const int middle = inner.center().y();
        const auto differs = [&](int x) { return std::abs(screen.at(x, middle) - outside) > 24; };
        if (differs(inner.center().x()) || (!differs(inner.left() - 2) && !differs(inner.right() + 2)))
            if (std::abs(outer.center().y() - middle) <= outer.height() / 8 &&
                outer.width() * 20 >= outer.height() * 19)
                enclosing.push_back(i);
    });
    for (const size_t i : enclosing)
        glyphs[i] = {};
    std::erase(glyphs, QRect());
    return glyphs;
}

// What is left of a faint border reaches well above and below the text beside it.
bool isBorderBeside(QRect tall, QRect text) {
    const int overhang = std::min(text.top() - tall.top(), tall.bottom() - text.bottom());
    return text.height() >= 7 && tall.height() > 2 * text.height() && overhang >= 3;
}

bool sideBySide(QRect a, QRect b) {
    return sharedRows(a, b) * 2 >= std::min(a.height(), b.height()) &&
           (gapBetween(a, b) < 0 || (!isBorderBeside(a, b) && !isBorderBeside(b, a)));
}

bool inOneWord(QRect a, QRect b) {
    const auto [low, high] = std::minmax({a.height(), b.height()});
    return gapBetween(a, b) <= std::max(2, high / 5) && sideBySide(a, b) && (high <= 24 || low * 8 >= high);
}

// Dots, accents, commas and the two bars of an equals sign.
bool isDotOrAccent(QRect a, QRect b) {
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

// The share of a box that lies between the first and last ink of its rows or of its columns, whichever is
// less. It is 1 for a square, 0.79 for a ring, and 0 for letters with a gap between them.
double filledShare(QRect box, const GreyImage& screen) {
    const int background = screen.nearest(box.left() - 2, box.center().y());
    std::vector<QRect> rows(box.height());
    std::vector<QRect> columns(box.width());
    for (int y = 0; y < box.height(); ++y) {
        for (int x = 0; x < box.width(); ++x) {
            if (std::abs(screen.at(box.left() + x, box.top() + y) - background) > 20) {
                rows[y] |= QRect(x, y, 1, 1);
                columns[x] |= QRect(x, y, 1, 1);
            }
        }
    }
    if (std::find(columns.begin() + 1, columns.end() - 1, QRect()) != columns.end() - 1)
        return 0;
    const auto addArea = [](int sum, QRect span) { return sum + span.width() * span.height(); };
    return std::min(std::accumulate(rows.begin(), rows.end(), 0, addArea),
                    std::accumulate(columns.begin(), columns.end(), 0, addArea)) /
           double(addArea(0, box));
}

// Icons and check boxes are squarish, in one piece, and stick out of the line of the letters beside them.
bool isIconBeside(QRect icon, QRect word, const GreyImage& screen) {
    const int height = icon.height();
    if (height < 11 || icon.width() * 10 < height * 7 || icon.width() * 10 > height * 13 ||
        gapBetween(icon, word) * 5 < height || height * 10 < word.height() * 8)
        return false;
    const bool above = icon.top() < word.top();
    const bool below = icon.bottom() > word.bottom();
    if (!above && !below)
        return false;
    const bool even = std::abs(icon.width() - height) * 12 <= height;
    if (above && below)
        return filledShare(icon, screen) > 0.3;
    return filledShare(icon, screen) > (even ? 0.72 : 0.85);
}

bool inOneLine(QRect a, QRect b) {
    const auto [low, high] = std::minmax({a.height(), b.height()});
    const QRect small = a.height() < b.height() ? a : b;
    const QRect tall = a.height() < b.height() ? b : a;
    const bool divider =
        tall.width() * 5 < high && tall.top() < small.top() - 1 && tall.bottom() > small.bottom() + 1;
    return !divider && gapBetween(a, b) * 100 <= high * 85 && sideBySide(a, b) &&
           (high <= 2 * low || small.width() <= 2 * high);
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

bool hasBorderBetween(QRect left, QRect right, const GreyImage& screen) {
    const int top = std::max(std::min(left.top(), right.top()) - 1, 0);
    const int bottom = std::min(std::max(left.bottom(), right.bottom()) + 1, screen.height() - 1);
    for (int x = left.right() + 1; x <= right.left(); ++x) {
        int y = top;
        while (y <= bottom && std::abs(screen.at(x, y) - screen.at(x - 1, y)) > 6)
            ++y;
        if (y > bottom)
            return true;
    }
    return false;
}

std::vector<QRect> findLines(const GreyImage& screen) {
    Boxes boxes = withoutEnclosingShapes(findGlyphs(screen), screen);
    const auto withoutBorderBetween = [&screen](bool (*belong)(QRect, QRect)) {
        return [&screen, belong](QRect a, QRect b) { return belong(a, b) && !hasBorderBetween(a, b, screen); };
    };
    boxes = joined(std::move(boxes), withoutBorderBetween(inOneWord));
    boxes = joined(std::move(boxes), withoutBorderBetween(isDotOrAccent));
    boxes = joined(std::move(boxes), withoutBorderBetween(inOneWord));
    const auto continuesLine = [&screen](QRect a, QRect b) {
        return inOneLine(a, b) && !hasBorderBetween(a, b, screen) && !isIconBeside(a, b, screen) &&
               !isIconBeside(b, a, screen);
    };
    // Twice, as a word without tall letters reaches further once it is part of a line.
    boxes = joined(joined(std::move(boxes), continuesLine), continuesLine);
    std::erase_if(boxes, [](QRect box) { return box.height() < 5; });
    sortForReading(boxes);
    return boxes;
}

} // namespace clawd::ocr
