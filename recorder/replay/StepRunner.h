#pragma once

#include "recorder/replay/DesktopReplayDriver.h"
#include "recorder/replay/PageReplayDriver.h"
#include "recorder/replay/StepResult.h"
#include "recorder/replay/SurpriseCheck.h"

namespace clawd {

// Carries out the steps of one replay, on the desktop and in pages alike: find the target, do the step, wait
// for its recorded consequence, and stop at anything that the recording did not see. Used under the lease.
class StepRunner {
public:
    struct Options {
        ParameterValues values;
        Millis timeout = 10s; // For each target, and for each consequence.
        bool pictures = false;
        ReplayIdentity identity;
        GeometryListener onGeometry = [](const StepGeometry&) {};
        QStringList keptSecrets; // The parameters whose values came from the keyring.
        bool strict = false;     // A step that would be healed fails instead.
    };

    StepRunner(const ToolServices& services, const Recording& recording, WindowBinder& binder, Options options);

    // Adds the step's result. What shows up meanwhile may take the verification from an earlier step.
    void run(int number, const Context& callContext);
    // After the last step: waits a moment for a late dialog or error, which fails that step.
    void finish(const Context& context);
    const QList<StepResult>& results() const { return m_results; }
    // Frees the pictures of all but the latest steps.
    void keepPicturesOfLast(qsizetype count);

private:
    ReplayDriver& driverOf(const Step& step);
    QString applicationOf(const Step& step) const;
    Status carryOut(const Step& step, StepResult& result, const Context& context);
    // One search, and the step itself if that finds a target that can be trusted.
    Result<StepAttempt> attempt(const Step& step, StepResult& result, Millis waited, Context context);
    Status checkHealing(const Step& step, const StepMatch& match, Clock::time_point searchBegan);
    Result<StepAttempt> checkIsFresh(StepAttempt reading, const Step& step, const ShownContent& content) const;
    void creditClickOnField(const Step& typing);
    void creditLastPress(const Step& check, const ShownContent& content);
    Status awaitConsequence(const Step& step, StepResult& result, const Context& context);
    Status awaitSideEffects(const Step& step, StepResult& result, const Context& context);

    // `covered` for a dialog that may yet close by itself, and `rejected` for an error.
    Status checkForSurprise(const ShownContent& content, bool errorsCount);
    Status awaitLateSurprise(const Context& context);
    // Takes the verification from the last click or key if anything speaks against it.
    void reviewLastPress(const ShownContent& content);
    QString doubtAbout(const Step& press, const ShownContent& content) const;

    const Recording& m_recording;
    Options m_options;
    DesktopReplayDriver m_desktop;
    PageReplayDriver m_pages;
    SurpriseCheck m_surprises;
    const std::shared_ptr<EnteredValues> m_entered;
    QList<StepResult> m_results;

    // The last step that sent input.
    struct LastInput {
        const Step* step = nullptr;
        qsizetype resultIndex = 0;
        Clock::time_point time;
    };
    std::optional<LastInput> m_lastInput;
    bool m_isHeldByDialog = false; // The last check found one that the recording did not see.

    // The inexact match that the current step last found, and since when.
    QString m_healedState;
    Clock::time_point m_healedSince;
};

} // namespace clawd
