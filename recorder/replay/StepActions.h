#pragma once

#include "core/tools/ElementActions.h"
#include "recorder/replay/TargetFinder.h"

namespace clawd {

struct StepEffect {
    bool seen = false;
    bool wasAlreadySo = false; // Nothing had to be done, so nothing will follow.
    WindowId opened = 0;
    std::optional<QString> value;
};

// What each kind of step does, as effects through the gate.
class StepActions {
public:
    StepActions(const ToolServices& services, const Context& context, Millis timeout)
        : m_services(services), m_context(context), m_steps(services, context), m_timeout(timeout) {}

    // `text` is the value of the step's parameter, and `view` is of its window.
    Result<StepEffect> perform(const Step& step, const QString& text, const View& view,
                               const std::optional<Found>& target, const std::optional<Found>& drop) const;

private:
    Result<Found> inView(const Found& target) const;
    Result<ScreenPoint> clearPoint(const Found& target, const Fingerprint& print, QPoint recorded) const;
    Result<StepEffect> click(const Step& step, const Found& found) const;
    Result<StepEffect> drag(const Step& step, const Found& found, const std::optional<Found>& drop) const;
    Result<StepEffect> type(const Step& step, const QString& text, const std::optional<Found>& target) const;
    Result<StepEffect> press(const Step& step, const std::optional<Found>& target) const;
    Result<StepEffect> check(const Step& step, const Found& target) const;
    Result<StepEffect> select(const Step& step, const Found& target) const;
    Result<StepEffect> see(const Step& step, const Window& window) const;
    Result<StepEffect> read(const Found& target) const;
    // Waits until the element passes. If it never does, the error says what it holds.
    Result<StepEffect> readBack(const Located& element, const Snapshot::Filter& holds,
                                const QString& wanted) const;
    Result<StepEffect> send(const Effect& effect) const;

    const ToolServices& m_services;
    const Context& m_context;
    const ElementActions m_steps;
    const Millis m_timeout;
};

} // namespace clawd
