#pragma once

#include <QRect>

namespace clawd {

// Desktop pixels, as the window system counts them. On Windows they are negative left of the primary screen.
struct ScreenPoint {
    int x = 0;
    int y = 0;

    bool operator==(const ScreenPoint&) const = default;
};

struct ScreenRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static ScreenRect from(const QRect& rect) { return {rect.x(), rect.y(), rect.width(), rect.height()}; }
    QRect toQRect() const { return {x, y, width, height}; }

    bool isEmpty() const { return width <= 0 || height <= 0; }
    int right() const { return x + width; }   // Exclusive.
    int bottom() const { return y + height; } // Exclusive.
    qint64 area() const { return isEmpty() ? 0 : qint64(width) * height; }
    ScreenPoint centre() const { return {x + width / 2, y + height / 2}; }
    // From its top left.
    QPoint offsetOf(ScreenPoint point) const { return {point.x - x, point.y - y}; }
    bool contains(ScreenPoint point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    ScreenRect intersected(const ScreenRect& other) const {
        return isEmpty() || other.isEmpty() ? ScreenRect{} : from(toQRect() & other.toQRect());
    }
    ScreenRect united(const ScreenRect& other) const { return from(toQRect() | other.toQRect()); }
    ScreenRect grown(int margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }
    bool operator==(const ScreenRect&) const = default;
};

// Image space is what tools take and report; ScreenLayout converts.
struct ImagePoint {
    double x = 0;
    double y = 0;
};

struct ImageRect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
};

} // namespace clawd
