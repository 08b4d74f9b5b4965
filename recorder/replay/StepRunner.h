#pragma once

#include "core/tools/ElementActions.h"
#include "recorder/identity/Consequences.h"
#include "recorder/replay/TargetFinder.h"
#include "recorder/replay/WindowBinder.h"

namespace clawd {

struct StepResult {
    enum class Status { Exact, Healed, Failed };

    int number = 0; // From 1.
    Status status = Status::Failed;
    QString sentence;
    QString healing;            // What had changed.
    std::optional<Error> error; // What was expected, and what was there.
    // For a healed step the element that was used, for a failed one a guess. It is saved only if accepted.
    std::optional<Description> repair;
    bool verified = false;        // Its effect was seen.
    std::optional<QString> value; // What it read.
    qint64 milliseconds = 0;
    QByteArray before; // JPEG pictures of its window, if they were asked for.
    QByteArray after;
};

// "exact", "healed" or "failed".
QString nameOf(StepResult::Status status);
// `3/7 healed  Click Button "Save": …`
QString lineOf(const StepResult& result, qsizetype total);

// Where a step is about to act, for whatever shows that or must keep out of its way.
struct StepGeometry {
    ScreenRect window;
    ScreenRect target;
    ScreenRect drop;
    bool isSure = false; // Otherwise the target is only where it was when recorded.

    bool operator==(const StepGeometry&) const = default;
};

// Carries out the steps of one replay, under the lease.
class StepRunner {
public:
    struct Options {
        Values values;
        Millis timeout = 10s; // For each target, and for each consequence.
        bool pictures = false;
        std::optional<ReplayIdentity> script;
        std::function<void(const StepGeometry&)> aims = [](const StepGeometry&) {};
        QStringList keptSecrets; // The parameters whose values came from the keyring.

        std::optional<ReplayIdentity> scriptFor(const Step& step) const;
    };
    StepRunner(const ToolServices& services, const Recording& recording, WindowBinder& binder, Options options)
        : m_services(services), m_recording(recording), m_binder(binder), m_options(std::move(options)),
          m_finder(services.observer, recording) {}

    StepResult run(int number, const Context& context);

private:
    // The step's window and targets, ready to be acted on.
    struct Aim {
        WindowState sight;
        std::optional<Found> target;
        std::optional<Found> drop;
    };
    std::optional<ReplayIdentity> scriptFor(const Step& step) const;
    Status carryOut(const Step& step, StepResult& result, const Context& context);
    Result<Aim> aim(const Step& step, bool thorough, const Context& context);
    Result<Window> enterWindow(const Step& step, const Context& context);
    Status startApplication(int window, const Context& context);
    Status awaitConsequence(const Step& step, const WindowState& before, const Context& context);
    QByteArray pictureOf(const Window& window) const;

    const ToolServices& m_services;
    const Recording& m_recording;
    WindowBinder& m_binder;
    Options m_options;
    const TargetFinder m_finder;
    QSet<QString> m_tabs; // Those that steps were in.
    QSet<int> m_started;  // Windows whose application we have started.
};

} // namespace clawd
