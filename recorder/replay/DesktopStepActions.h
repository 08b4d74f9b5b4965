#pragma once

#include "core/tools/ElementActions.h"
#include "recorder/replay/FingerprintFinder.h"
#include "recorder/replay/ReplayDriver.h"

namespace clawd {

// What each kind of step does on the desktop, as effects through the gate.
class DesktopStepActions {
public:
    DesktopStepActions(const ToolServices& services, const Context& context, Millis timeout)
        : m_services(services), m_context(context), m_actions(services, context), m_timeout(timeout) {}

    // The step has this run's values, and `view` is of its window.
    Result<StepAttempt> perform(const Step& step, const View& view,
                                const std::optional<FingerprintMatch>& target,
                                const std::optional<FingerprintMatch>& drop);

    bool mayRetry() const { return m_actions.mayRetry(); }
    // The window that a Launch step opened.
    WindowId openedWindow() const { return m_opened; }

private:
    Result<FingerprintMatch> scrollIntoView(const FingerprintMatch& target);
    Result<ScreenPoint> recordedPoint(const FingerprintMatch& target, const Fingerprint& print,
                                      QPoint recorded) const;
    Status checkPlacePicture(const FingerprintMatch& target, ScreenPoint point) const;
    Result<StepAttempt> click(const Step& step, const FingerprintMatch& found);
    Result<StepAttempt> drag(const Step& step, const FingerprintMatch& found,
                             const std::optional<FingerprintMatch>& drop);
    Result<StepAttempt> type(const Step& step, const QString& text,
                             const std::optional<FingerprintMatch>& target);
    Result<StepAttempt> typeSlowly(const action::Type& typing, const std::optional<FingerprintMatch>& target);
    Result<StepAttempt> press(const Step& step, const std::optional<FingerprintMatch>& target);
    Status checkPasted(const Step& step, WindowId window) const;
    Result<StepAttempt> check(const Step& step, const FingerprintMatch& target);
    Result<StepAttempt> select(const Step& step, const QString& choice, const FingerprintMatch& target);
    Result<StepAttempt> launch(const action::Launch& launch);
    Result<StepAttempt> scroll(const Step& step, const FingerprintMatch& target);
    Result<StepAttempt> read(const Step& step, const FingerprintMatch& target) const;
    Result<QString> textOf(const FingerprintMatch& target) const;
    // Waits until the element passes. If it never does, the error says what it holds.
    Result<StepAttempt> readBack(const LocatedElement& element, const Snapshot::Filter& holds,
                                 const QString& wanted) const;
    Result<StepAttempt> send(const Effect& effect);
    // Leaves the waiting to the runner if the step has a recorded consequence.
    Result<StepAttempt> sendMainEffect(const Effect& effect, const Step& step);

    const ToolServices& m_services;
    const Context& m_context;
    ElementActions m_actions;
    const Millis m_timeout;
    WindowId m_opened = 0;
};

} // namespace clawd
