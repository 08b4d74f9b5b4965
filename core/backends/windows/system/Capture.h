#pragma once

#include "core/ports/reading/WindowCamera.h"

namespace clawd::win {

// Without clawdcursor's overlays.
Result<Frame> captureScreen(const ScreenRect& area);

// Windows keeps every window drawn in full, so there is nothing to hold.
class Camera : public WindowCamera {
public:
    Result<bool> hold(const QList<Window>& /*windows*/) override { return false; }
    Result<Frame> capture(const Window& window) override;
    Result<ScreenPoint> pointer() override;
};

} // namespace clawd::win
