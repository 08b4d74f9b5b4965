#include "core/locate/LayoutTracker.h"

namespace clawd {

Clock::time_point LayoutTracker::settles(WindowId window, const Snapshot& tree, Clock::time_point now) {
    size_t shape = 0;
    for (const Node& node : tree.nodes)
        shape = qHashMulti(shape, node.bounds.toQRect(), node.name.size(), node.is(State::Disabled));
    const std::scoped_lock lock(m_mutex);
    if (const Layout* last = m_layouts.object(window); !last || last->shape != shape)
        m_layouts.insert(window, new Layout{shape, now});
    return m_layouts.object(window)->first + twoFrames;
}

} // namespace clawd
