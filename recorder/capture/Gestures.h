#pragma once

#include "core/model/Effect.h"
#include "core/ports/reading/InputWatcher.h"
#include "recorder/capture/ScreenSampler.h"

namespace clawd {

struct PerformedPageEffect;

// Input that belongs together: a double click, a drag, a turn of the wheel, a run of characters.
struct Gesture {
    enum class Kind { Click, Drag, Scroll, Typing, Key, ToolEffect, End };

    Kind kind = Kind::End;
    Clock::time_point began;
    Clock::time_point ended;
    ScreenSample moment;     // Just before it began.
    QList<ScreenPoint> path; // A drag's corners; otherwise one point.
    InputEvent::Button button = InputEvent::Button::Left;
    Direction direction = Direction::Down;
    int count = 1;
    KeyChord chord;
    QString text;
    bool replaces = false; // A tool typed over what the field held.
    // For what a tool did: the element that the gate saw it reach, and for a Deed, the effect itself.
    QString handle;
    std::optional<Effect> effect;
    WindowId window = 0;
    std::shared_ptr<const PerformedPageEffect> page; // For a Deed of the browser tools.
};

// Groups events as they come. The last gesture may still grow.
class Gestures {
public:
    void add(const InputEvent& event, const ScreenSample& moment);
    std::deque<Gesture> list;

private:
    void release(const InputEvent& event, const ScreenSample& moment);
    void turnWheel(const InputEvent& event, const ScreenSample& moment);
    void pressKey(const InputEvent& event, const ScreenSample& moment);
    // The person's last gesture, if it is of that kind and in that window.
    Gesture* continued(Gesture::Kind kind, WindowId window);

    std::optional<Gesture> m_held; // While a button is down.
};

// The fewest of the points that stay within the tolerance of the path, its ends among them.
QList<ScreenPoint> cornersOf(const QList<ScreenPoint>& path, double tolerance);

} // namespace clawd
