#pragma once

#include "core/model/Window.h"

#include <memory>
#include <mutex>

namespace clawd {

class XConnection;

// The X11 windows of a Wayland desktop.
class XWaylandWindows {
public:
    explicit XWaylandWindows(QString display);
    ~XWaylandWindows();
    Q_DISABLE_COPY_MOVE(XWaylandWindows)

    // With the width of the screen that they lie on.
    std::pair<WindowList, int> list();
    static bool servesAt(const QString& display);

private:
    const QString m_display;
    std::mutex m_mutex;
    std::unique_ptr<XConnection> m_x;
};

} // namespace clawd
