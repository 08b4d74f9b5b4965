#pragma once

#include "core/base/Context.h"
#include "core/model/Geometry.h"

#include <QColor>
#include <QList>

namespace clawd {

// One thing that the overlay draws.
struct Mark {
    enum class Shape {
        Cursor, // The triangle, which flies from the pointer to its place and back.
        Dot,
        Caption, // The caption alone.
        Box,
        Stroke,
    };
    Shape shape = Shape::Cursor;
    QList<ScreenPoint> points; // One place, or a stroke's path. A box has none.
    ScreenRect box;
    QString caption; // Plain text.
    QColor accent{0x33, 0x80, 0xff};
    std::optional<Millis> duration = 4s; // From its arrival. Without one it stays until it is erased.
    Millis travel = 650ms;
    double lineWidth = 4;
    double fillOpacity = 0;

    static constexpr qsizetype longestCaption = 500;
    static constexpr qsizetype mostAtOnce = 64;
    static constexpr Millis shortestStay = 200ms;
    static constexpr Millis longestStay = 60s;

    // A line around an element that leaves the element itself free.
    static Mark around(const ScreenRect& bounds, const QColor& accent, std::optional<Millis> duration) {
        return {.shape = Shape::Box,
                .box = bounds.grown(3),
                .accent = accent,
                .duration = duration,
                .lineWidth = 3};
    }
};

} // namespace clawd
