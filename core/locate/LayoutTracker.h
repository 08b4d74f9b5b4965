#pragma once

#include "core/base/Context.h"
#include "core/model/Snapshot.h"

#include <QCache>

#include <mutex>

namespace clawd {

// Toolkits change their tree at once and lay it out with the next frame, so the places in a tree that has just
// changed may be about to move. This remembers when each window's tree last changed. Safe to call from any
// thread.
class LayoutTracker {
public:
    // When the places in this tree, which was read at `now`, can be trusted if it stays as it is.
    Clock::time_point settles(WindowId window, const Snapshot& tree, Clock::time_point now);

    static constexpr Millis twoFrames{35};

private:
    struct Layout {
        size_t shape = 0;
        Clock::time_point first;
    };
    std::mutex m_mutex;
    QCache<WindowId, Layout> m_layouts{256};
};

} // namespace clawd
