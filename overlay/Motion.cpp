#include "overlay/Motion.h"

#include <QLineF>
#include <QtMath>

#include <algorithm>

namespace clawd {
namespace {

qreal turnedTowards(qreal from, qreal to, qreal share) {
    return from + std::remainder(to - from, 360.0) * share;
}

} // namespace

Pose restingPose(QPoint target, const QRect& screen, qreal scale) {
    constexpr qreal lean = 32;
    const qreal room = 30 * scale;
    const qreal fromBelow = target.x() + room > screen.right() ? lean : -lean;
    return {QPointF(target) + QPointF(0.5, 0.5),
            target.y() + room > screen.bottom() ? 180 - fromBelow : fromBelow};
}

Pose poseInFlight(const Pose& from, const Pose& to, qreal progress) {
    const qreal share = progress * progress * (3 - 2 * progress);
    const qreal distance = QLineF(from.tip, to.tip).length();
    const QPointF control = (from.tip + to.tip) / 2 - QPointF(0, std::min(0.2 * distance, 80.0));
    const QPointF early = from.tip + (control - from.tip) * share;
    const QPointF late = control + (to.tip - control) * share;

    // A short hop has no time to turn or swell.
    const qreal effort = std::min(distance / 150, 1.0);
    const qreal forward = qRadiansToDegrees(std::atan2(late.x() - early.x(), early.y() - late.y()));
    const qreal underWay = std::min(std::min(progress, 1 - progress) * 4, 1.0) * effort;
    return {early + (late - early) * share,
            turnedTowards(turnedTowards(from.heading, to.heading, share), forward, underWay),
            std::lerp(from.size, to.size, share) + 0.3 * effort * std::sin(progress * M_PI)};
}

QPoint captionCorner(QSize caption, const QRect& subject, const QRect& screen, int gap) {
    const QRect room = screen.adjusted(gap, gap, -gap, -gap);
    int top = subject.bottom() + 1 + gap;
    if (top + caption.height() > room.bottom() + 1)
        top = subject.top() - gap - caption.height();
    return {std::max(std::min(subject.left(), room.right() + 1 - caption.width()), room.left()),
            std::max(std::min(top, room.bottom() + 1 - caption.height()), room.top())};
}

} // namespace clawd
