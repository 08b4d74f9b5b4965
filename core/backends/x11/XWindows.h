#pragma once

#include "core/backends/x11/XCapture.h"

#include "core/ports/reading/WindowReader.h"

#include <QSet>

namespace clawd {

// The X11 side of WindowReader and WindowController.
class XWindows {
public:
    explicit XWindows(XConnection& x);

    Result<ScreenLayout> layout();
    Result<WindowList> windows();
    Result<WindowId> windowAt(ScreenPoint point);
    Status awaitInputTaken(const Window& window, const Context& context);
    Result<Frame> capture(const ScreenRect& area);

    Status activate(const Window& window);
    Status minimize(const Window& window);

    Result<int> rootWidth();
    Result<bool> answersPings(const Window& window);
    Result<bool> hasWindowManager();
    // Where the desktop says its accessibility bus is; may be empty.
    Result<QString> accessibilityBus();

private:
    void sendToWindowManager(const Window& window, const char* message, const std::array<uint32_t, 5>& data);

    XConnection& m_x;
    XCapture m_capture;
    std::mutex m_mutex;
    uint32_t m_lastPing = 0;
    QSet<uint32_t> m_unansweredPings;
};

} // namespace clawd
