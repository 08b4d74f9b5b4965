#pragma once

#include "recorder/show/GuidedRunController.h"
#include "recorder/show/StepTracker.h"

#include <deque>

namespace clawd {

// The person's input since it was last taken. Safe to use from any thread.
class InputQueue {
public:
    void add(const InputEvent& event);
    // Stops at the first event that the tracker leaves to the next step.
    void relayTo(StepTracker& tracker);
    void clear();

private:
    std::mutex m_mutex;
    std::deque<InputEvent> m_events;
};

// Leads a person through the steps of a flow. It runs on its job's thread.
class GuidedRun : public StepPerformer {
public:
    // `recording` is the flow that was asked for.
    GuidedRun(GuidedRunController& guidedRuns, const Recording& recording, Millis timeout, Trace& trace,
              InputQueue& input, const Context& context);

    // Returns once something has changed about which step is next, or the try has failed.
    Result<qsizetype> perform(RunningFlow& flow, const QList<Step>& steps, qsizetype index,
                              const Context& context) override;
    Status settle(RunningFlow& flow, const Condition& condition, const Context& context) override;

private:
    // Each of these adds the results of the steps that have ended, or takes back those to be done again.
    Status guideThroughStep();
    bool finishIfDone(const Step& now, const StepSample& sample, const StepTracker& watch);
    Status handleRequest(GuidedRunController::StepRequest request);
    Status help(qsizetype from, qsizetype to);
    void finishUpTo(qsizetype last, StepResult::Status status, bool verified);
    void goBackTo(qsizetype index);

    StepSample sample(const Step& step, bool thorough);
    bool hasBeenRead(const Step& now, const StepSample& sample);
    void show(const Step& now, const StepSample& sample, const QString& problem);
    void publish(const GuidedRunState& state);
    StepRunner::Options runnerOptions();

    // With this run's values, as far as they are known.
    Step step(qsizetype index) const;
    bool isInMenu(qsizetype index) const;
    // The step that opens a menu and those inside it stand or fall together, since a click on our bar closes
    // it.
    std::pair<qsizetype, qsizetype> menuSpanOf(qsizetype index) const;

    GuidedRunController& m_guidedRuns;
    const ToolServices& m_services;
    const Recording& m_recording;
    const Millis m_timeout;
    Trace& m_trace;
    InputQueue& m_input;
    const Context& m_context;

    RunningFlow* m_flow = nullptr;
    const QList<Step>* m_steps = nullptr;
    qsizetype m_index = 0;
    GuidedRunState m_state;
    QString m_lastFailure; // Why the last try at this step came to nothing.
};

} // namespace clawd
