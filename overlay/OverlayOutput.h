#pragma once

#include "core/ports/showing/OverlayCanvas.h"
#include "overlay/Figure.h"

namespace clawd {

// What the overlay's figures are shown on. For the GUI thread; all in desktop pixels.
class OverlayOutput {
public:
    virtual ~OverlayOutput() = default;

    virtual Status available() = 0;
    // Never empty while it is available.
    virtual QList<Display> displays() = 0;
    virtual QPoint pointer() = 0;
    // Replaces the figures that were shown. Nothing shows in `keptClear`, or over a dialog of ours.
    virtual void present(const Figures& figures, const QRect& keptClear) = 0;
    // Whether it needs further calls of `present`, with no figures, to remove its windows.
    virtual bool needsMoreFrames() const { return false; }

    Display displayNear(QPoint point);

    // How soon a new dialog is noticed: well within the time that its Approve button takes to arm.
    static constexpr std::chrono::milliseconds surroundingsInterval{200};
};

} // namespace clawd
