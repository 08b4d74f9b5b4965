#pragma once

#include "core/ports/acting/ActionPorts.h"
#include "core/ports/reading/WindowReader.h"

#include <QProcessEnvironment>

namespace clawd {

// An input device whose characters arrive as they are. An input method would compose others from them, so it is
// switched off for as long as they take.
class InputMethodBypass : public InputDevice {
public:
    InputMethodBypass(InputDevice& device, WindowReader& windows, const QProcessEnvironment& environment,
                      const QString& sessionBus)
        : m_device(device), m_windows(windows), m_environment(environment), m_sessionBus(sessionBus.toUtf8()) {}

    Status move(ScreenPoint point) override { return m_device.move(point); }
    Status click(const Click& click, WindowId window, const Context& context) override {
        return m_device.click(click, window, context);
    }
    Status scroll(const Scroll& scroll, WindowId window, const Context& context) override {
        return m_device.scroll(scroll, window, context);
    }
    Status drag(const Drag& drag, WindowId window, const Context& context) override {
        return m_device.drag(drag, window, context);
    }
    Status press(const KeyChord& chord, const Window& window, const Context& context) override;
    Status type(const QString& text, const Window& window, const SpaceCheck& beforeSpace,
                const Context& context) override;

private:
    Status withoutInputMethod(const Window& window, const Context& context,
                              const std::function<Status()>& send);

    InputDevice& m_device;
    WindowReader& m_windows;
    const QProcessEnvironment m_environment;
    const QByteArray m_sessionBus;
};

} // namespace clawd
