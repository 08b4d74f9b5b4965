#include "overlay/MarkAnimation.h"

namespace clawd {
namespace {

// 60 frames a second.
constexpr Millis frameTime = 16ms;

Pose poseBesidePointer(OverlayOutput& output) {
    const QPoint pointer = output.pointer();
    const Display display = output.displayNear(pointer);
    return restingPose(pointer + QPoint(35, 25) * display.scale, display.area, display.scale);
}

} // namespace

MarkAnimation::MarkAnimation(OverlayOutput& output, Layer layer, Mark mark, std::optional<Pose> from)
    : m_output(&output), m_layer(layer), m_mark(std::move(mark)) {
    if (m_mark.shape == Mark::Shape::Cursor)
        m_pose = m_from = from ? *from : poseBesidePointer(*m_output);
    else
        m_mark.travel = 0ms;
}

QPoint MarkAnimation::anchor() const {
    const ScreenPoint point = m_mark.points.value(0, m_mark.box.centre());
    return {point.x, point.y};
}

Pose MarkAnimation::poseAtTarget() const {
    const Display display = m_output->displayNear(anchor());
    return restingPose(anchor(), display.area, display.scale);
}

std::optional<Millis> MarkAnimation::advance(Clock::time_point now) {
    m_began = m_began.value_or(now);
    if (now < *m_began + m_mark.travel) {
        fly(m_from, poseAtTarget(), now - *m_began);
        return frameTime;
    }
    // The duration counts from the first frame at the target, so that a busy machine cannot skip it.
    if (!m_arrived) {
        m_arrived = now;
        settle();
    }
    if (!m_mark.duration)
        return Millis::max();
    const Clock::time_point leaves = *m_arrived + *m_mark.duration;
    if (now < leaves)
        return std::chrono::ceil<Millis>(leaves - now);
    if (now >= leaves + m_mark.travel)
        return std::nullopt;
    if (!m_home)
        m_home = poseBesidePointer(*m_output);
    fly(poseAtTarget(), *m_home, now - leaves);
    return frameTime;
}

void MarkAnimation::fly(const Pose& from, const Pose& to, Clock::duration elapsed) {
    m_pose = poseInFlight(from, to, std::chrono::duration<double>(elapsed) / m_mark.travel);
    const qreal scale = m_output->displayNear(m_pose.tip.toPoint()).scale;
    m_figures = {std::make_shared<Figure>(cursorFigure(m_pose, m_mark.accent, scale))};
}

void MarkAnimation::settle() {
    const Display display = m_output->displayNear(anchor());
    m_figures.clear();
    const auto add = [this](Figure figure) { m_figures << std::make_shared<Figure>(std::move(figure)); };
    switch (m_mark.shape) {
    case Mark::Shape::Cursor:
        m_pose = poseAtTarget();
        add(cursorFigure(m_pose, m_mark.accent, display.scale));
        break;
    case Mark::Shape::Dot:
        add(dotFigure(anchor(), m_mark.accent, display.scale));
        break;
    case Mark::Shape::Box:
        add(boxFigure(m_mark, display.scale));
        break;
    case Mark::Shape::Stroke:
        add(strokeFigure(m_mark, display.scale));
        break;
    case Mark::Shape::Caption:
        break;
    }
    const QRect subject = m_figures.isEmpty() ? QRect(anchor(), anchor()) : m_figures[0]->solid.boundingRect();
    if (!m_mark.caption.trimmed().isEmpty())
        add(captionFigure(m_mark, subject, display));
}

} // namespace clawd
