#pragma once

#include "core/ports/acting/ActionPorts.h"
#include "core/ports/reading/WindowReader.h"

namespace clawd::win {

class DesktopWindows : public WindowReader, public WindowController {
public:
    Result<ScreenLayout> layout() override;
    Result<WindowList> windows() override;
    Result<WindowId> windowAt(ScreenPoint point) override;
    Status awaitInputTaken(const Window& window, const Context& context) override;
    Result<Frame> capture(const ScreenRect& area) override;

    Status activate(const Window& window) override;
    Status minimize(const Window& window) override;
};

} // namespace clawd::win
