#pragma once

#include "core/backends/compositor/CompositorWindows.h"

#include <atomic>

namespace clawd {

// No compositor lets a client check and send in one step, so each check comes just before its input.
class CompositorInput : public InputDevice {
public:
    CompositorInput(Seat& seat, CompositorWindows& windows) : m_seat(seat), m_windows(windows) {}

    Status move(ScreenPoint point) override;
    Status click(const Click& click, WindowId window, const Context& context) override;
    Status scroll(const Scroll& scroll, WindowId window, const Context& context) override;
    Status drag(const Drag& drag, WindowId window, const Context& context) override;
    Status press(const KeyChord& chord, const Window& window, const Context& context) override;
    Status type(const QString& text, const Window& window, const SpaceCheck& beforeSpace,
                const Context& context) override;

    // Events do not say who made them, so any that occur while we send, or just after, count as ours.
    bool mayBeOurs(Clock::time_point time) const;

private:
    Subscription markSending(bool byPointer);
    Result<Seat::Keyboard> awaitNothingHeld(const Context& context);
    Status letSubmenuOpen(WindowId window, const Context& context);
    Status letOpeningClickPass(WindowId window, const Context& context);
    Status pointAt(ScreenPoint point, WindowId window, const Context& context);
    Status checkFocus(const Window& window);
    Status sendStrokes(const KeyTable& table, const QList<Keysym>& symbols, Modifiers modifiers,
                       const Window& window);
    Status sendKeys(const QList<Keysym>& symbols, const QString& text, Modifiers modifiers,
                    const Window& window, const SpaceCheck& beforeSpace, const Context& context);

    Seat& m_seat;
    CompositorWindows& m_windows;
    std::atomic<Clock::time_point> m_began;
    std::atomic<Clock::time_point> m_ended;
    Clock::time_point m_lastClick;
};

} // namespace clawd
