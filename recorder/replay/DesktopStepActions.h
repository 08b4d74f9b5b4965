#pragma once

#include "core/tools/ElementActions.h"
#include "recorder/replay/ReplaySurface.h"
#include "recorder/replay/TargetFinder.h"

namespace clawd {

// What each kind of step does on the desktop, as effects through the gate.
class DesktopStepActions {
public:
    DesktopStepActions(const ToolServices& services, const Context& context, Millis timeout)
        : m_services(services), m_context(context), m_actions(services, context), m_timeout(timeout) {}

    // `text` is the value of the step's parameter, and `view` is of its window.
    Result<StepOutcome> perform(const Step& step, const QString& text, const View& view,
                                const std::optional<FoundTarget>& target,
                                const std::optional<FoundTarget>& drop);

    bool mayRetry() const { return m_actions.mayRetry(); }
    // The window that a Launch step opened.
    WindowId openedWindow() const { return m_opened; }

private:
    Result<FoundTarget> scrollIntoView(const FoundTarget& target);
    Result<ScreenPoint> recordedPoint(const FoundTarget& target, const Fingerprint& print,
                                      QPoint recorded) const;
    Result<StepOutcome> click(const Step& step, const FoundTarget& found);
    Result<StepOutcome> drag(const Step& step, const FoundTarget& found,
                             const std::optional<FoundTarget>& drop);
    Result<StepOutcome> type(const Step& step, const QString& text, const std::optional<FoundTarget>& target);
    Result<StepOutcome> press(const Step& step, const std::optional<FoundTarget>& target);
    Result<StepOutcome> check(const Step& step, const FoundTarget& target);
    Result<StepOutcome> select(const Step& step, const FoundTarget& target);
    Result<StepOutcome> assertShown(const Step& step, const Window& window) const;
    Result<StepOutcome> read(const FoundTarget& target) const;
    // Waits until the element passes. If it never does, the error says what it holds.
    Result<StepOutcome> readBack(const Located& element, const Snapshot::Filter& holds,
                                 const QString& wanted) const;
    Result<StepOutcome> send(const Effect& effect);
    // Leaves the waiting to the runner if the step has a recorded consequence.
    Result<StepOutcome> sendMainEffect(const Effect& effect, const Step& step);

    const ToolServices& m_services;
    const Context& m_context;
    ElementActions m_actions;
    const Millis m_timeout;
    WindowId m_opened = 0;
};

} // namespace clawd
