#pragma once

#include "core/base/Context.h"
#include "core/model/Geometry.h"
#include "core/model/KeyChord.h"

#include <memory>

namespace clawd {

// One thing that the person did with the mouse or keyboard.
struct InputEvent {
    enum class Kind { Move, Down, Up, Wheel, Key };
    enum class Button { Left, Right, Other };
    static Button buttonFor(MouseButton button) { return Button(int(button)); }

    Kind kind = Kind::Move;
    Clock::time_point time; // When it happened, which is earlier than when we hear of it.
    ScreenPoint point;
    Button button = Button::Left;
    QPoint wheel; // One notch: right and down are positive.
    // For the mouse, only the modifiers. Modifiers, dead keys and compose sequences give no events of their
    // own.
    KeyChord chord;
    QString text; // What a key types, if anything.
};

class InputWatcher {
public:
    virtual ~InputWatcher() = default;

    // Calls `heard`, on another thread, for as long as the returned object lives. Our own input is left out;
    // that of any other program counts as the person's.
    virtual Result<Subscription> watch(std::function<void(const InputEvent&)> heard) = 0;
    // Likewise for the mouse, but no application gets its clicks. Null where a window of ours can grab it
    // instead.
    virtual Result<Subscription> intercept(const std::function<void(const InputEvent&)>& /*heard*/) {
        return nullptr;
    }
};

} // namespace clawd
