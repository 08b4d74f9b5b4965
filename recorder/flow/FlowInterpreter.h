#pragma once

#include "recorder/flow/FlowInputs.h"
#include "recorder/flow/FlowQuestions.h"
#include "recorder/flow/StepPerformer.h"

namespace clawd {

// How a flow that did not fail has ended.
struct FlowEnding {
    action::Stop::Ending status = action::Stop::Ending::Done;
    QString reason;
    QString trigger; // If a handler ended the flow, the text that set it off.
};

// Runs a flow: it decides, repeats, calls and handles, and gives each other step to a `StepPerformer`. One
// object serves one run.
class FlowInterpreter {
public:
    // Has the person answer the dialog, and gives a recording whose one handler does the same. Nothing if the
    // dialog has closed without that.
    using RecordAnswer =
        std::function<Result<std::optional<Recording>>(const ShownContent::Dialog&, const Context&)>;
    struct Options {
        std::function<std::unique_ptr<StepPerformer>()> makePerformer;
        Millis timeout = 10s;
        RecordAnswer recordAnswer; // May be empty.
        int stopsBefore = 0;       // The flow ends as done once it reaches the step with this number.
    };

    FlowInterpreter(const ToolServices& services, SecretStore& secrets, FlowQuestions& questions, Trace& trace,
                    Options options);

    // `part` has the blocks to run, of `flow`. An error is in the trace too.
    Status run(RunningFlow& flow, const Recording& part, const Context& context);
    const FlowEnding& ending() const { return m_ending; }

    static constexpr Millis askTimeout = 10min;

private:
    Status runFlow(RunningFlow& flow, const Recording& part, const Context& context);
    Status runBlock(RunningFlow& flow, const QList<Step>& steps, const Context& context);
    Status runInner(RunningFlow& flow, const QList<Step>& steps, const Context& context);

    // ControlSteps.cpp
    struct Control;
    Status runControl(RunningFlow& flow, const Step& step, const Context& context);
    Status runStep(const action::Set& set, Control& control);
    Status runStep(const action::If& branch, Control& control);
    Status runStep(const action::Repeat& loop, Control& control);
    Status runStep(const action::ForEach& loop, Control& control);
    Status runStep(const action::Call& call, Control& control);
    Status runStep(const action::Ask& ask, Control& control);
    Status runStep(const action::Stop& stop, Control& control);
    Status runStep(const action::Assert& check, Control& control);
    // Waits up to the step's own timeout for the condition to hold.
    Result<ConditionFinding> decide(const Condition& condition, Control& control);

    // Handlers.cpp
    Result<bool> runHandler(const ShownContent::Dialog* unknown, const Context& context);
    Result<bool> isDue(const Handler& handler, const RunningFlow& owner, const Context& context);
    Status runHandlerSteps(const Handler& handler, RunningFlow& owner, const Context& context);
    Result<bool> learnHandler(const ShownContent::Dialog& dialog, const Context& context);

    const ToolServices& m_services;
    SecretStore& m_secrets;
    FlowQuestions& m_questions;
    Trace& m_trace;
    const Options m_options;
    std::unique_ptr<StepPerformer> m_performer; // A handler has one of its own.

    struct Frame {
        RunningFlow* flow = nullptr;
        const QList<Handler>* handlers = nullptr;
    };
    QList<Frame> m_frames; // The flow that runs now comes last.
    // A `stop` step unwinds as an error does.
    const RunningFlow* m_stopped = nullptr;
    FlowEnding m_ending;
    QString m_trigger; // Of the latest handler.

    // These two count since the current step began.
    int m_handlerRuns = 0;
    QHash<const Handler*, int> m_runsInVain;
    struct LearnedHandler {
        std::shared_ptr<const Recording> recording;
        std::shared_ptr<RunningFlow> flow;
    };
    QList<LearnedHandler> m_learned;
    QSet<QString> m_declinedDialogs;
};

} // namespace clawd
