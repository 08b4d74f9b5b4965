#pragma once

#include "recorder/flow/StepPerformer.h"
#include "recorder/replay/DesktopReplayDriver.h"
#include "recorder/replay/PageReplayDriver.h"
#include "recorder/replay/RunRules.h"
#include "recorder/replay/SurpriseCheck.h"

namespace clawd {

// Carries out the steps of one replay, on the desktop and in pages alike: find the target, do the step, wait
// for its consequence, and stop at anything that the flow does not expect. Used under the lease.
class StepRunner : public StepPerformer {
public:
    struct Options {
        Millis timeout = 10s; // For each target, and for each consequence.
        // Shared with the runners of handlers, since none may be taken once a secret has shown.
        std::shared_ptr<bool> pictures = std::make_shared<bool>(false);
        ReplayIdentity identity;
        GeometryListener onGeometry = [](const StepGeometry&) {};
        bool strict = false; // A step that would be healed fails instead.
        RunRules rules;
    };

    // `recording` is the flow that was asked for.
    StepRunner(const ToolServices& services, const Recording& recording, Trace& trace, Options options);

    // What shows up meanwhile may take the verification from an earlier step.
    Result<qsizetype> perform(RunningFlow& flow, const QList<Step>& steps, qsizetype index,
                              const Context& callContext) override;
    Status settle(RunningFlow& flow, const Condition& condition, const Context& callContext) override;
    void takeUp(const ConditionFinding& finding, const Context& context) override;
    void noteDecision(const Condition& condition, bool holds) override;
    void forgetInput() override;
    Status finish(RunningFlow& flow, const Context& context) override;
    void beforeHandler(const Context& context) override;
    void afterHandler(const Context& context) override;

private:
    // Makes it the current step, and gives the context to do it in.
    Result<Context> prepare(RunningFlow& flow, const Step& given, const Context& callContext);
    Status beginDriver(const Context& context);
    Status awaitStillWindow(const Context& context);
    Status carryOut(StepResult& result, const Context& context);
    bool isLastStep() const;
    bool mayStore() const;
    Result<StepAttempt> attemptUntilDone(StepResult& result, const Context& context);
    // One search, and the step itself if that finds a target that can be trusted.
    Result<StepAttempt> attempt(StepResult& result, Millis waited, Context context);
    Result<StepAttempt> attemptToRead(const Result<StepMatch>& match, const ShownContent& content,
                                      Millis waited, const Context& context);
    Result<ConditionFinding> check(const Condition& condition, bool isThorough, const Context& context);

    // StepHealing.cpp: whether to use a match that is not exact.
    Status checkHealing(const StepMatch& match, Clock::time_point searchBegan);
    bool mayMeanSomethingElse(const std::optional<DescribedTarget>& found) const;

    // StepEvidence.cpp: what came of the last input.
    Result<StepAttempt> checkIsFresh(StepAttempt reading, const ShownContent& content) const;
    Status checkIsFresh(const Condition& condition, const ConditionFinding& finding,
                        const ShownContent& content);
    Status checkGroundsStand(const ShownContent& content, const Context& context);
    bool asksForError(Condition condition) const;
    void creditClickOnField();
    void creditLastPress(const ConditionFinding& finding, const ShownContent& content);
    Status awaitConsequence(StepResult& result, const Context& context);
    Status awaitSideEffects(StepResult& result, const Context& context);
    Status awaitExpectedCondition(StepResult& result, const Context& context);
    // Takes the verification from the last click, key or set value if anything speaks against it.
    void reviewLastInput(const ShownContent& content);
    std::pair<StepResult::Doubt, QString> doubtAbout(const Step& press, const ShownContent& content) const;

    // StepSurprises.cpp: what the flow has not asked for.
    // `covered` for a dialog that may yet close by itself or that a handler has answered, `rejected` for an
    // error.
    Status checkForSurprise(const ShownContent& content, bool errorsCount, const Context& context);
    Status awaitLateSurprise(const Context& context);
    // Empty unless the last input has been left unanswered, objected to or undone.
    QString whatDidNotLast(const ShownContent& content, const Context& context) const;
    void takeUpDialogOf(const StepMatch& match, const ShownContent& content);
    // `mayBeError`: the flow has asked for whatever this is.
    void takeUp(const ConditionFinding& finding, const ShownContent& content, bool mayBeError);
    // True too if the handler has failed or ended the flow.
    bool handlerRuns(const ShownContent::Dialog* unknown, Millis timeout, const Context& context);
    // As Context::waitUntil, but the time starts again after a handler, and a handler's end ends it.
    Status waitUntil(const std::function<bool()>& isDecided, Millis timeout, Millis interval,
                     const Context& context);

    static constexpr Millis retryInterval = 25ms;

    const ToolServices& m_services;
    Trace& m_trace;
    const Options m_options;
    ParameterValues m_values; // Those of the flow, and the texts that were typed with them.
    QStringList m_typed;
    DesktopReplayDriver m_desktop;
    PageReplayDriver m_pages;
    SurpriseCheck m_surprises;
    const std::shared_ptr<EnteredValues> m_entered;

    // The current step.
    RunningFlow* m_flow = nullptr;
    Step m_step;
    Template m_input; // What it types, before the values were put in.
    ReplayDriver* m_driver = &m_desktop;
    Millis m_timeout;
    bool m_expectationHeldBefore = false;
    // The inexact match that it last found, and since when.
    QString m_healedState;
    Clock::time_point m_healedSince;

    // The last step that sent input.
    struct LastInput {
        Step step;
        StepResult* result = nullptr;
        ReplayDriver* driver = nullptr;
        WorkingArea area;
        bool isInDialog = false;
        Clock::time_point time;
        bool isChecked = false;         // A check has found something new that the flow asks of it.
        bool wasAnswerAbsent = false;   // What the next check waits for has not been there since.
        bool wasQuiet = false;          // No handler was due right after it.
        bool mayEndApplication = false; // A condition has held since the application ended.
        QString answeringView;          // Where its side effects were seen.
        QStringList unseenValues;       // Those that it typed at the caret, and that no check has found yet.
    };
    std::optional<LastInput> m_lastInput;

    // What the flow has decided and read since its last click or key.
    struct Decision {
        Condition condition;
        Variables values;
        bool holds = false;
    };
    QList<Decision> m_decisions;
    QStringList m_readTexts;
    bool m_hasWaitedForEnabled = false; // The current step has.
    bool m_isStill = false;             // The window has come to rest since then.
    bool m_isHeldByDialog = false;      // The last check found one that the flow does not expect.
    std::pair<QString, Clock::time_point> m_unknownDialog; // Its id, and since when it has been open.
    bool m_hasMetSurprise = false; // These two are about the current step's last attempt.
    bool m_hasFoundTarget = false;
    bool m_hasHandlerRun = false;
    Status m_interruption; // How a handler has failed, or ended the flow.
};

} // namespace clawd
