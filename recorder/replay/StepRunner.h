#pragma once

#include "recorder/replay/DesktopReplaySurface.h"
#include "recorder/replay/PageReplaySurface.h"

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
    std::optional<Description> dropRepair; // Likewise for the destination of a drag.
    bool verified = false;                 // Its effect was seen.
    std::optional<QString> value;          // What it read.
    qint64 milliseconds = 0;
    QByteArray before; // JPEG pictures of its window, if they were asked for.
    QByteArray after;

    bool hasRepair() const { return repair || dropRepair; }
};

// "exact", "healed" or "failed".
QString nameOf(StepResult::Status status);
// `3/7 healed  Click Button "Save": …`
QString lineOf(const StepResult& result, qsizetype total);

// Carries out the steps of one replay, on the desktop and in pages alike: find the target, do the step, wait
// for its recorded consequence. Used under the lease.
class StepRunner {
public:
    struct Options {
        Values values;
        Millis timeout = 10s; // For each target, and for each consequence.
        bool pictures = false;
        ReplayIdentity identity;
        GeometryListener onGeometry = [](const StepGeometry&) {};
        QStringList keptSecrets; // The parameters whose values came from the keyring.
    };

    StepRunner(const ToolServices& services, const Recording& recording, WindowBinder& binder, Options options);

    StepResult run(int number, const Context& callContext);

private:
    Status carryOut(const Step& step, ReplaySurface& surface, StepResult& result, const Context& context);
    // One search, and the step itself if that finds a target that can be trusted.
    Result<StepOutcome> attempt(const Step& step, ReplaySurface& surface, StepResult& result, Millis waited,
                                Context context);
    Status awaitConsequence(const Step& step, ReplaySurface& surface, const Context& context) const;

    const Recording& m_recording;
    Options m_options;
    DesktopReplaySurface m_desktop;
    PageReplaySurface m_pages;

    // The inexact match that the current step last found, and since when.
    QString m_healedState;
    Clock::time_point m_healedSince;
};

} // namespace clawd
