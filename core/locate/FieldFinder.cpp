#include "core/locate/FieldFinder.h"

namespace clawd {
namespace {

// A difference in shade. A white field without a border may be only 10 lighter than its window.
constexpr int noticeable = 9;

class Pixels {
public:
    explicit Pixels(const Frame& frame) : m_frame(frame) {}

    bool has(int x, int y) const { return m_frame.image.valid(x - m_frame.origin.x, y - m_frame.origin.y); }
    int grey(int x, int y) const {
        return qGray(m_frame.image.pixel(x - m_frame.origin.x, y - m_frame.origin.y));
    }

    // Steps from a point until the shade changes. Null if the window ends first.
    std::optional<ScreenPoint> edge(ScreenPoint from, int dx, int dy) const {
        for (ScreenPoint at = from; has(at.x, at.y); at = {at.x + dx, at.y + dy})
            if (std::abs(grey(at.x, at.y) - grey(from.x, from.y)) > noticeable)
                return at;
        return std::nullopt;
    }

    // The box around a point, measured along its top, where no text is drawn.
    std::optional<ScreenRect> boxAround(ScreenPoint inside) const {
        const auto top = edge(inside, 0, -1);
        const auto bottom = edge(inside, 0, 1);
        if (!top || !bottom)
            return std::nullopt;
        // Round corners shorten the first row, and a caret may cut the second.
        ScreenRect box;
        for (const int row : {top->y + 2, top->y + 1}) {
            const auto left = edge({inside.x, row}, -1, 0);
            const auto right = edge({inside.x, row}, 1, 0);
            if (left && right)
                box = box.united({left->x + 1, top->y + 1, right->x - left->x - 1, bottom->y - top->y - 1});
        }
        return box.isEmpty() ? std::nullopt : std::optional(box);
    }

    // Whether a border runs along its top and its bottom. The gap between two letters' strokes has none.
    bool isEnclosed(const ScreenRect& box) const {
        const auto isLevel = [&](int y) {
            return std::ranges::all_of(QList{box.x + box.width / 4, box.right() - box.width / 4}, [&](int x) {
                return std::abs(grey(x, y) - grey(box.centre().x, y)) <= noticeable;
            });
        };
        return isLevel(box.y - 1) && isLevel(box.bottom());
    }

private:
    const Frame& m_frame;
};

} // namespace

std::optional<ScreenRect> findFieldByLabel(const Frame& window, const ScreenRect& label) {
    const Pixels pixels(window);
    const int unit = std::max(label.height, 10);
    const auto fieldAt = [&](ScreenPoint point) {
        const auto box = pixels.boxAround(point);
        return box && box->height >= unit && box->width >= 3 * unit ? box : std::nullopt;
    };
    const int middle = label.centre().y;
    const int start = label.right() + unit / 2;

    // A placeholder stands at the left of a box little taller than itself.
    if (const auto box = fieldAt({start, middle}); box && box->height <= 4 * unit && box->x <= label.x &&
                                                   label.x - box->x <= 3 * unit && box->width > 2 * label.width)
        return box;
    if (const auto border = pixels.edge({start, middle}, 1, 0))
        for (int x = border->x + 2; x < border->x + 40 * unit; x += 3)
            if (const auto box = fieldAt({x, middle}); box && std::abs(box->x - border->x) <= unit)
                return box;
    if (const auto border = pixels.edge({label.x + unit, label.bottom() + 3}, 0, 1);
        border && border->y - label.bottom() <= 2 * unit)
        for (int x = label.x + unit; x < label.x + 40 * unit; x += 3)
            if (const auto box = fieldAt({x, border->y + unit / 2});
                box && std::abs(box->x - label.x) <= 2 * unit && box->y >= label.bottom())
                return box;
    return std::nullopt;
}

std::optional<ScreenRect> findFieldAt(const Frame& window, ScreenPoint point) {
    constexpr int lowestLine = 14;
    constexpr int highestLine = 80;
    const Pixels pixels(window);
    // The point itself may be on a letter, so the box is measured from the nearest gap in the text.
    for (int distance = 0; distance < 2 * highestLine; ++distance)
        for (const int x : {point.x + distance, point.x - distance})
            if (const auto box = pixels.boxAround({x, point.y});
                box && box->contains(point) && box->height >= lowestLine && box->height <= highestLine &&
                box->width >= 2 * box->height && pixels.isEnclosed(*box))
                return box;
    return std::nullopt;
}

int writtenWidthOf(const Frame& window, const ScreenRect& box) {
    constexpr int inkContrast = 60;
    const Pixels pixels(window);
    const ScreenRect inside = box.grown(-2).intersected(window.bounds());
    if (inside.isEmpty())
        return 0;
    const int paper = pixels.grey(inside.centre().x, inside.y - 1);
    QList<int> inked;
    for (int x = inside.x; x < inside.right(); ++x)
        for (int y = inside.y; y < inside.bottom(); ++y)
            if (std::abs(pixels.grey(x, y) - paper) > inkContrast) {
                inked << x;
                break;
            }
    return inked.size() > widestCaret ? inked.last() + 1 - box.x : 0;
}

} // namespace clawd
