#pragma once

#include "core/base/Clock.h"
#include "core/model/Frame.h"

#include <vector>

namespace clawd {

// Tells when each part of one area of the screen last looked different. It keeps a hash for each tile, and no
// pixels.
class PixelChanges {
public:
    // Returns the tiles that differ from the last frame. If the frames have other bounds, all do.
    QList<ScreenRect> update(const Frame& frame, Clock::time_point now);
    // True also for an area that reaches outside the frame, where nothing is known.
    bool hasChanged(const ScreenRect& area, Clock::time_point since) const;

private:
    ScreenRect m_bounds;
    int m_columns = 0;
    std::vector<size_t> m_hashes;
    std::vector<Clock::time_point> m_changed;
};

} // namespace clawd
