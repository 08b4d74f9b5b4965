#pragma once

#include "core/ports/acting/ActionPorts.h"

namespace clawd::win {

// The input that this process sends carries it, so that a recording can leave that out.
quintptr ownInputMark();
void sendEmptyInput();

// Windows has no way to check and send in one step, so the check comes just before.
class Input : public InputDevice {
public:
    Status move(ScreenPoint point) override;
    Status click(const Click& click, WindowId window, const Context& context) override;
    Status scroll(const Scroll& scroll, WindowId window, const Context& context) override;
    Status drag(const Drag& drag, WindowId window, const Context& context) override;
    Status press(const KeyChord& chord, const Window& window, const Context& context) override;
    Status type(const QString& text, const Window& window, const SpaceCheck& beforeSpace,
                const Context& context) override;

private:
    Status pointAt(ScreenPoint point, WindowId window, const Context& context);
    Status whileButtonIsDown(ScreenPoint point, WindowId window, const Context& context,
                             const std::function<Status()>& work);
};

} // namespace clawd::win
