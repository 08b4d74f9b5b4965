#include "core/backends/atspi/Placement.h"

#include <cmath>

namespace clawd {

Placement Placement::fit(const QRect& reported, const Window& window) {
    Placement best{.sizeError = 1e9};
    if (reported.isEmpty())
        return best;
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
