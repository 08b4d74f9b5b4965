#include "core/backends/atspi/Placement.h"

#include <cmath>

namespace clawd {

namespace {

// For an application that does not know where it is. It may leave out the title bar that it draws, or count a
// shadow that the compositor does not.
Placement fitByCorner(const QRect& reported, const Window& window, double usualScale) {
    Placement best{.sizeError = 1e9};
    for (const ScreenRect& real : {window.bounds, window.surface}) {
        const double ownScale = std::max(1.0, std::round(real.width * 4.0 / reported.width()) / 4);
        for (const auto& [scale, penalty] : {std::pair(usualScale, 0.0), std::pair(ownScale, 12.0)}) {
            const double side = (real.width - scale * reported.width()) / 2 / scale;
            const double end = (real.height - scale * reported.height()) / 2 / scale;
            const bool hasTitleBar = window.kind != WindowKind::Popup && side >= 0 && side <= 12 &&
                                     end - side > 8 && end - side < 30;
            const bool hasShadow = side < 0 && side > -60 && std::abs(end - side) <= 4;
            const double error =
                penalty + (hasTitleBar || hasShadow ? 6 + std::abs(side) / 8 : std::abs(side) + std::abs(end));
            if (error < best.sizeError)
                best = {scale,
                        QPointF(real.x, real.y) +
                            (QPointF(side, hasTitleBar ? 2 * end - side : end) - reported.topLeft()) * scale,
                        error};
        }
    }
    return best;
}

} // namespace

Placement Placement::fit(const QRect& reported, const Window& window) {
    Placement best{.sizeError = 1e9};
    if (reported.isEmpty())
        return best;
    if (window.scale)
        return fitByCorner(reported, window, *window.scale);
    for (const ScreenRect& real : {window.bounds, window.surface, window.frame}) {
        const double ratio = real.width / double(reported.width());
        // A round scale is preferred: any ratio fits the width, and a border would pass for a scale of 1.01.
        for (const auto& [scale, penalty] :
             {std::pair(std::max(1.0, std::round(ratio * 4) / 4), 0.0), std::pair(ratio, 24.0)}) {
            const QPointF slack((real.width - scale * reported.width()) / 2,
                                (real.height - scale * reported.height()) / 2);
            const double error = slack.manhattanLength() + penalty;
            if (error >= best.sizeError)
                continue;
            const QPointF corner = QPointF(real.x, real.y) - QPointF(reported.topLeft()) * scale;
            // Where the corners agree the toolkit counts from the screen, and only its idea of the size is off.
            const bool absolute = corner.manhattanLength() <= 2 * scale && !reported.topLeft().isNull();
            best = {scale, absolute ? QPointF() : corner + slack, error};
        }
    }
    return best;
}

ScreenRect Placement::toScreen(const QRect& reported) const {
    if (reported.isEmpty())
        return {};
    const QPoint corner = (QPointF(reported.topLeft()) * scale + offset).toPoint();
    return {corner.x(), corner.y(), qRound(reported.width() * scale), qRound(reported.height() * scale)};
}

} // namespace clawd
