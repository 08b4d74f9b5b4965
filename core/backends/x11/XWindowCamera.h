#pragma once

#include "core/ports/reading/WindowCamera.h"

#include <QSet>

#include <memory>
#include <mutex>

namespace clawd {

class XConnection;

// Has the server keep windows in pixmaps of their own, through Composite, and reads those.
class XWindowCamera : public WindowCamera {
public:
    explicit XWindowCamera(QString display);
    ~XWindowCamera() override;

    Result<bool> hold(const QList<Window>& windows) override;
    Result<Frame> capture(const Window& window) override;
    Result<ScreenPoint> pointer() override;

private:
    // A host without a window never needs the connection.
    Status ensureConnected();

    const QString m_display;
    std::mutex m_mutex;
    std::unique_ptr<XConnection> m_x;
    bool m_hasComposite = false;
    QSet<WindowId> m_held;
};

} // namespace clawd
