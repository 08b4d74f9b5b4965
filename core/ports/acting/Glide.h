#pragma once

#include "core/base/Context.h"
#include "core/model/Effect.h"

namespace clawd {

// The motions of a drag whose button is down. Toolkits tell a drag from a click by motion over time, and a drop
// target needs a moment to accept.
inline Status glide(const Drag& drag, const std::function<Status(ScreenPoint)>& moveTo,
                    const Context& context) {
    constexpr Millis motionInterval = 10ms;
    // Toolkits keep one motion for each frame, which would cut a corner that is passed more quickly.
    constexpr Millis pauseAtCorner = 20ms;
    constexpr Millis pauseBeforeDrop = 40ms;
    const int steps = std::max(16 / int(drag.via.size() + 1), 2);
    ScreenPoint from = drag.from;
    for (const ScreenPoint to : drag.via + QList{drag.to}) {
        for (int step = 1; step <= steps; ++step) {
            TRY(context.pause(motionInterval));
            TRY(moveTo({from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps}));
        }
        from = to;
        TRY(context.pause(pauseAtCorner));
    }
    return context.pause(pauseBeforeDrop);
}

} // namespace clawd
