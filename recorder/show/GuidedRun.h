#pragma once

#include "recorder/show/GuidedRunController.h"
#include "recorder/show/StepTracker.h"

namespace clawd {

// One person's way through one recording. It runs on its job's thread.
class GuidedRun {
public:
    GuidedRun(GuidedRunController& guidedRuns, const ReplayRequest& request, ParameterValues values,
              const Context& context);

    enum class Outcome { Done, Helped, Skipped };
    struct Entry {
        int number = 0;
        Outcome outcome = Outcome::Done;
        bool verified = false;        // Its effect was seen, and not only its input.
        std::optional<QString> value; // What it read.
    };
    static QString nameOf(Outcome outcome);

    Status run();
    const QList<Entry>& entries() const { return m_entries; }
    // From any thread.
    void addInput(const InputEvent& event);

private:
    // Each of these adds the entries of the steps that have ended, or takes back those to be done again.
    Status guideThroughStep(int number);
    bool finishIfDone(int number, const StepSample& sample, const StepTracker& watch);
    Status handleRequest(GuidedRunController::StepRequest request, int number);
    Status help(int from, int to);
    void finish(int to, Outcome outcome, bool verified, const std::optional<QString>& value = {});

    StepSample sample(const Step& step, bool thorough);
    void relayInput(StepTracker& watch);
    void show(int number, const StepSample& sample, const QString& problem);
    void publish(const GuidedRunState& state);

    const Step& step(int number) const { return m_request.recording.steps.at(number - 1); }
    int current() const { return m_request.from + int(m_entries.size()); }
    bool isInMenu(int number) const;
    // The step that opens a menu and those inside it stand or fall together, since a click on our bar closes
    // it.
    std::pair<int, int> menuSpanOf(int number) const;

    GuidedRunController& m_guidedRuns;
    const ToolServices& m_services;
    const ReplayRequest& m_request;
    const ParameterValues m_values;
    const Context& m_context;
    const int m_last;
    WindowBinder m_binder;
    const FingerprintFinder m_finder;
    QList<Entry> m_entries;
    GuidedRunState m_state;
    QString m_lastFailure; // Why the last try at this step came to nothing.
    std::mutex m_mutex;
    std::deque<InputEvent> m_input;
};

} // namespace clawd
