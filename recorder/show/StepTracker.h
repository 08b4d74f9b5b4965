#pragma once

#include "core/ports/reading/InputWatcher.h"
#include "recorder/identity/Consequences.h"
#include "recorder/replay/FingerprintFinder.h"

#include <deque>

namespace clawd {

// One look at a step's window and targets.
struct StepSample {
    Clock::time_point time;   // When it ended.
    DesktopObservation state; // Its window's id is 0 if that is not open.
    std::optional<FingerprintMatch> target;
    std::optional<FingerprintMatch> drop;
    QString obstacle; // Why the person cannot do the step now.

    QString address; // Of the tab, for a step in a page.

    // The part of the target that shows, and the place in it that the step means.
    ScreenRect area() const;
    ScreenPoint point(const Step& step) const;
    const Node* node() const { return target ? target->element.node() : nullptr; }
    bool isInMenu() const { return target && target->hitWindow != state.view.window.id; }
    const Window* hitWindowAt(ScreenPoint place) const;
};

// Tells from a person's input, and from looks at the desktop, whether they have done one step.
class StepTracker {
public:
    // `text` is none for a secret. `next` may be null.
    StepTracker(const Step& step, const Step* next, std::optional<QString> text)
        : m_step(step), m_next(next), m_text(std::move(text)) {}

    void addSample(const StepSample& sample);
    // After the first look. False if the event belongs to the next step.
    bool addInput(const InputEvent& event);

    // The latest look shows what the step is for, however that came about.
    bool isAccomplished() const;
    // The step's own input has come; its consequence may be yet to follow.
    bool hasActed() const { return m_acted; }
    // The last look before that input; none if the person was quicker than the first.
    const std::optional<DesktopObservation>& before() const { return m_before; }

private:
    const StepSample& sampleBefore(Clock::time_point time) const;
    bool isOnTarget(const InputEvent& event) const;
    bool completesClick(const InputEvent& event);
    bool completesDrag(const InputEvent& event);
    bool endsTyping(const InputEvent& event) const;
    bool completesText(const InputEvent& event);

    const Step& m_step;
    const Step* m_next;
    const std::optional<QString> m_text;
    std::optional<StepSample> m_first;
    std::deque<StepSample> m_samples;
    std::optional<InputEvent> m_down; // While a button is held that went down on the target.
    Clock::time_point m_lastUp;
    int m_count = 0;
    QString m_typed;
    bool m_acted = false;
    std::optional<DesktopObservation> m_before;
};

} // namespace clawd
