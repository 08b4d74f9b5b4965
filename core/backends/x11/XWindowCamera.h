#pragma once

#include "core/ports/reading/WindowCamera.h"

#include <memory>

namespace clawd {

template <typename Part>
class XReconnecting;

// Has the server keep windows in pixmaps of their own, through Composite, and reads those.
class XWindowCamera : public WindowCamera {
public:
    // It connects on first use, since a host without a window never needs it.
    explicit XWindowCamera(QString display);
    ~XWindowCamera() override;

    Result<bool> hold(const QList<Window>& windows) override;
    Result<Frame> capture(const Window& window) override;
    Result<ScreenPoint> pointer() override;

private:
    class Pixmaps;
    const std::unique_ptr<XReconnecting<Pixmaps>> m_pixmaps;
};

} // namespace clawd
