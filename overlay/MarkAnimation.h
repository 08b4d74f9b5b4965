#pragma once

#include "core/ports/showing/MarkBoard.h"
#include "overlay/OverlayOutput.h"

namespace clawd {

// One mark's life: it arrives, stays and leaves. Only the cursor takes time to come and go.
class MarkAnimation {
public:
    // `from` is where the cursor that it replaces has got to.
    MarkAnimation(OverlayOutput& output, Layer layer, Mark mark, std::optional<Pose> from);

    // Brings the figures up to date, and says how long they stay valid. Empty once the mark is gone.
    std::optional<Millis> advance(Clock::time_point now);

    Layer layer() const { return m_layer; }
    Mark::Shape shape() const { return m_mark.shape; }
    const Pose& pose() const { return m_pose; }
    const Figures& figures() const { return m_figures; }

private:
    QPoint anchor() const;
    Pose poseAtTarget() const;
    void settle();
    void fly(const Pose& from, const Pose& to, Clock::duration elapsed);

    OverlayOutput* m_output;
    Layer m_layer;
    Mark m_mark;
    Pose m_pose;
    Pose m_from;
    std::optional<Pose> m_home;
    std::optional<Clock::time_point> m_began;
    std::optional<Clock::time_point> m_arrived;
    Figures m_figures;
};

} // namespace clawd
