#pragma once

#include "core/ports/reading/SecretStore.h"
#include "recorder/replay/StepRunner.h"

namespace clawd {

struct ReplayRequest {
    QString guide;       // Its key.
    Recording recording; // It need not have been saved.
    ParameterValues parameters;
    int from = 1;
    int to = 0; // The last step to run; 0 for all.
    bool pictures = false;
    Millis timeout = 10s;
    bool strict = false; // Stop before a step that would be healed.
    bool shows = false;  // The person does the steps; see `GuidedRunController`.
};

struct ReplayState {
    ReplayRequest request; // Without its parameters, which may be secrets.
    QString caller;
    QList<StepResult> steps; // Those that have ended.
    int running = 0;         // The step under way; 0 once the replay has ended.

    const StepResult* failure() const {
        return !steps.isEmpty() && steps.last().error ? &steps.last() : nullptr;
    }
    // A replay is as sure as its weakest step.
    bool isConfirmed() const { return std::ranges::all_of(steps, &StepResult::verified) && !failure(); }
};

// Runs recordings, and keeps what came of the last one so that its repairs can be reviewed.
class Replayer {
public:
    Replayer(const ToolServices& services, SecretStore& secrets) : m_services(services), m_secrets(secrets) {}

    // On a job that holds the lease. An error means that no step was tried.
    Result<ReplayState> run(ReplayRequest request, const Context& context);

    // What each parameter of the chosen steps will be: as given, else kept or recorded. A secret that is
    // neither given nor kept is listed in `missing`.
    struct Prepared {
        ParameterValues values;
        QStringList missing;
        QStringList kept;
    };
    Result<Prepared> prepare(const ReplayRequest& request, const Context& context) const;
    // In the keyring, for this recording as it is now: a changed or imported one cannot get at it.
    Status keepSecret(const Recording& recording, const QString& parameter, const QString& secret,
                      const Context& context) const;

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
    std::atomic<bool> m_wantsPictures = false;
    mutable std::mutex m_mutex;
    std::optional<ReplayState> m_last;
    Listener m_listener;
    QList<GeometryListener> m_geometryListeners;
};

// Gives a step the targets that its replay found in place of the recorded ones.
void applyRepair(Recording& recording, int number, const StepResult& result);

} // namespace clawd
