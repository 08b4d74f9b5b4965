#pragma once

#include "core/model/Effect.h"
#include "core/ports/reading/InputWatcher.h"
#include "recorder/capture/ScreenSampler.h"

namespace clawd {

class StepBuffer;
struct PerformedPageEffect;

// The default of GTK and Qt.
constexpr Millis doubleClickTime = 400ms;

// Input that belongs together: a double click, a drag, a turn of the wheel, a run of characters.
struct Gesture {
    // ToolEffect is a tool's action that no input stands for, such as a launch. End follows the last gesture.
    enum class Kind { Click, Drag, Scroll, Typing, Key, ToolEffect, End };

    Kind kind = Kind::End;
    Clock::time_point began;
    Clock::time_point ended;
    ScreenSample screen;     // Just before it began.
    QList<ScreenPoint> path; // A drag's corners; otherwise one point.
    InputEvent::Button button = InputEvent::Button::Left;
    Direction direction = Direction::Down;
    int count = 1;
    KeyChord chord;
    QString text;
    bool replaces = false; // A tool typed over what the field held.
    // For what a tool did: the element that it reached, and the effect itself.
    QString handle;
    std::optional<Effect> effect;
    WindowId window = 0;
    std::shared_ptr<const PerformedPageEffect> page; // For what a browser tool did.

    // For what was done on the recording bar, with the kind ToolEffect.
    std::function<void(StepBuffer&)> edit;

    bool isByKeyboard() const { return kind == Kind::Key || kind == Kind::Typing; }
};

// Groups input events into gestures as they come. The last gesture may still grow.
class GestureGrouper {
public:
    void add(const InputEvent& event, const ScreenSample& screen);
    std::deque<Gesture> gestures;

private:
    void release(const InputEvent& event, const ScreenSample& screen);
    void turnWheel(const InputEvent& event, const ScreenSample& screen);
    void pressKey(const InputEvent& event, const ScreenSample& screen);
    // The person's last gesture, if it is of that kind and in that window.
    Gesture* lastIfContinuedBy(Gesture::Kind kind, WindowId window);

    std::optional<Gesture> m_pressed; // The gesture of a button that is still down.
};

// Simplifies a path to its ends and corners, staying within the tolerance of it (Douglas-Peucker).
QList<ScreenPoint> cornersOf(const QList<ScreenPoint>& path, double tolerance);

} // namespace clawd
