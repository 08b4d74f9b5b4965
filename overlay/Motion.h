#pragma once

#include <QRect>

// Where things go, as pure functions.
namespace clawd {

struct Pose {
    QPointF tip;
    qreal heading = 0; // Degrees clockwise from straight up.
    qreal size = 1;
};

// The cursor at a target: it leans like a pointer, and turns round where its body would leave the screen.
Pose restingPose(QPoint target, const QRect& screen, qreal scale);

// Along an arc, for a progress from 0 to 1. On the way it faces forward and swells.
Pose poseInFlight(const Pose& from, const Pose& to, qreal progress);

// Below the subject if there is room, else above it, and always on the screen.
QPoint captionCorner(QSize caption, const QRect& subject, const QRect& screen, int gap);

} // namespace clawd
