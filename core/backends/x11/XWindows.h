#pragma once

#include "core/backends/x11/XCapture.h"
#include "core/ports/acting/ActionPorts.h"
#include "core/ports/reading/WindowReader.h"

#include <QSet>

namespace clawd {

class XWindows : public WindowReader, public WindowController {
public:
    explicit XWindows(std::unique_ptr<XConnection> connection);
    ~XWindows() override;

    Result<ScreenLayout> layout() override;
    Result<WindowList> windows() override;
    Result<WindowId> windowAt(ScreenPoint point) override;
    Status awaitInputTaken(const Window& window, const Context& context) override;
    Result<Frame> capture(const ScreenRect& area) override;

    Status activate(const Window& window) override;
    Status minimize(const Window& window) override;

    bool answersPings(const Window& window);
    bool hasWindowManager();
    // Where the desktop says its accessibility bus is; may be empty.
    QString accessibilityBus();

private:
    void tellManager(const Window& window, const char* message, const std::array<uint32_t, 5>& data);

    std::unique_ptr<XConnection> m_x;
    XCapture m_capture;
    std::mutex m_mutex;
    uint32_t m_lastPing = 0;
    QSet<uint32_t> m_unansweredPings;
};

} // namespace clawd
