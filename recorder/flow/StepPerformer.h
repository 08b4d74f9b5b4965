#pragma once

#include "recorder/flow/Trace.h"

namespace clawd {

// Does the steps that touch the screen for a `FlowInterpreter`: by itself, or by leading a person through them.
class StepPerformer {
public:
    virtual ~StepPerformer() = default;

    // Adds the results to the trace. Returns the index of the step that comes next.
    virtual Result<qsizetype> perform(RunningFlow& flow, const QList<Step>& steps, qsizetype index,
                                      const Context& context) = 0;
    // Returns once the screen shows what came of the last step, so that the condition can be decided.
    virtual Status settle(RunningFlow& flow, const Condition& condition, const Context& context) = 0;
    // The flow has dealt with what a condition found, so that is no surprise.
    virtual void takeUp(const ConditionFinding& /*finding*/, const Context& /*context*/) {}
    // The steps that follow rest on this.
    virtual void noteDecision(const Condition& /*condition*/, bool /*holds*/) {}
    // Someone else has acted, so whatever shows from now on is no result of earlier steps.
    virtual void forgetInput() {}
    // After the last step: waits a moment for a late dialog or error, which fails that step.
    virtual Status finish(RunningFlow& /*flow*/, const Context& /*context*/) { return {}; }

    virtual void beforeHandler(const Context& /*context*/) {}
    virtual void afterHandler(const Context& /*context*/) {}
    // Runs one handler whose condition holds, and says whether there was one. The dialog, if given, is one that
    // nothing has taken up. Empty if there is nothing to run.
    std::function<Result<bool>(const ShownContent::Dialog* unknown, const Context&)> runHandler;
};

} // namespace clawd
