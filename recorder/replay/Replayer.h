#pragma once

#include "core/ports/reading/SecretStore.h"
#include "recorder/flow/FlowInterpreter.h"
#include "recorder/replay/RunRules.h"
#include "recorder/replay/StepRunner.h"

namespace clawd {

// Where a replay of some of a flow's steps has left off.
struct FlowPosition {
    std::optional<WorkingArea> area;
    std::optional<WindowBinder> binder;
    QMap<QString, Value> variables; // Without the parameters and secrets.
    bool showsSecret = false;       // One may be on the screen, so no picture is taken.
};

struct ReplayRequest {
    QString guide;       // Its key; empty for a flow from a file.
    Recording recording; // It need not have been saved.
    ParameterValues parameters;
    int from = 1;
    int to = 0; // The last step to run; 0 for all.
    bool pictures = false;
    Millis timeout = 10s;
    bool strict = false; // Stop before a step that would be healed.
    bool shows = false;  // The person does the steps; see `GuidedRunController`.
    bool asksAboutDialogs =
        false; // The person may answer one that the flow does not know, and keep that as a handler.

    int stopsBefore = 0;              // It ends, without its cleanup, once it reaches that step.
    FlowPosition* position = nullptr; // The replay begins there, and updates it.

    // These two are for runs and tests.
    std::optional<QList<Step>> only; // In place of its setup, steps and cleanup.
    RunRules rules;
};

struct ReplayState {
    ReplayRequest request; // Without its parameters, which may be secrets.
    QString caller;
    QList<StepResult> steps; // The trace of those that have begun, but for the one under way.
    int running = 0;     // The step under way, or the one that called its flow; 0 once the replay has ended.
    QString instruction; // That step in the person's language, without its values.
    // These three are set at the end.
    FlowEnding ending;
    QMap<QString, Value> outputs;
    QMap<QString, QString> variables; // With the parameters, and without any secret.

    // The first one. Cleanup may follow it.
    const StepResult* failure() const {
        const auto found = std::ranges::find(steps, StepResult::Status::Failed, &StepResult::status);
        return found == steps.end() ? nullptr : &*found;
    }
    // A replay is as sure as its weakest step.
    bool isConfirmed() const { return std::ranges::all_of(steps, &StepResult::verified) && !failure(); }
};

// Runs recordings, and keeps what came of the last one so that its repairs can be reviewed.
class Replayer {
public:
    Replayer(const ToolServices& services, SecretStore& secrets) : m_services(services), m_secrets(secrets) {}

    // On a job that holds the lease. An error means that no step was tried.
    Result<ReplayState> run(ReplayRequest request, const Context& context,
                            const FlowInterpreter::RecordAnswer& recordAnswer = {});

    struct Prepared : FlowInputs {
        Recording flow; // With those that it calls.
        Recording part; // What runs of it.
    };
    // Checks all that can be checked before any input.
    Result<Prepared> prepare(const ReplayRequest& request, const Context& context) const;
    // In the keyring, for this recording as it is now: a changed or imported one cannot get at it.
    Status keepSecret(const ReplayRequest& request, const QString& parameter, const QString& secret,
                      const Context& context) const;

    // Runs the prepared flow with another performer than a replay's.
    Status interpret(const Prepared& prepared, RunningFlow& flow, Trace& trace,
                     const FlowInterpreter::Options& options, FlowEnding& ending, const Context& context);
    FlowQuestions& questions() { return m_questions; }

    std::optional<ReplayState> last() const;
    // Saves the repairs of the last replay's healed steps, and returns their number.
    Result<int> acceptRepairs() const;
    // Called on the job's thread as each step begins and at the end; it must not wait. While `wantsPictures`,
    // every replay takes them.
    using Listener = std::function<void(const ReplayState&)>;
    void listen(Listener listener);
    // Likewise, whenever a step has looked for its target. Add listeners before any job runs.
    void onStepGeometry(GeometryListener listener) { m_geometryListeners << std::move(listener); }
    void takePictures(bool wanted) { m_wantsPictures = wanted; }

private:
    void publish(const ReplayState& state);

    const ToolServices& m_services;
    SecretStore& m_secrets;
    FlowQuestions m_questions;
    std::atomic<bool> m_wantsPictures = false;
    mutable std::mutex m_mutex;
    std::optional<ReplayState> m_last;
    Listener m_listener;
    QList<GeometryListener> m_geometryListeners;
};

// Gives a step the targets that its replay found in place of the recorded ones, and the flow a handler that it
// has learned.
void applyRepair(Recording& recording, const StepResult& result);
// Without secrets.
QMap<QString, Value> outputsOf(const RunningFlow& flow, const Trace& trace);

} // namespace clawd
