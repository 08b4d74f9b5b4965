#pragma once

#include "app/inspect/Notifier.h"
#include "app/inspect/Worker.h"
#include "app/inspect/recordings/LastResults.h"
#include "recorder/RecorderTools.h"

namespace clawd {

// The host's recording, replay and guided run, whoever started them. Lives on the GUI thread, with or without a
// window.
class RunMonitor : public QObject {
public:
    // `pause` is the host's Stop, and may wait. Make this before any job runs.
    RunMonitor(const RecorderServices& recorderServices, std::function<Status()> pause);

    const Recorder::State& recorder() const { return m_recorder; }
    const ReplayState& replay() const { return m_replay; }
    LastResults& lastResults() { return m_lastResults; }
    const GuidedRunState& guidedRun() const { return m_guidedRun; }
    const std::optional<FlowQuestion>& question() const { return m_question; }
    // Without a text, the person declines.
    void answer(int serial, const std::optional<QString>& text) {
        m_recorderServices.replayer.questions().answer(serial, text);
    }
    // What the person is asked to point at, if anything.
    const QString& prompt() const { return m_prompt; }
    void prompt(const QString& text);
    bool isRecording() const;
    bool isAnyRunning() const {
        return isRecording() || m_replay.running != 0 || m_guidedRun.step != 0 || m_question;
    }

    // Ends a recording or a guided run. During a replay, or a recording in which a caller has acted, it also
    // pauses all actions, so that the caller cannot carry on.
    void stop();
    void ask(GuidedRunController::StepRequest request) {
        m_recorderServices.guidedRuns.ask(request, m_guidedRun.step);
    }

    Notifier<> changed;
    Notifier<> replayChanged;
    Notifier<const StepGeometry&> targetFound;

private:
    const RecorderServices m_recorderServices;
    const std::function<Status()> m_pause;
    Recorder::State m_recorder;
    ReplayState m_replay;
    LastResults m_lastResults;
    GuidedRunState m_guidedRun;
    std::optional<FlowQuestion> m_question;
    QString m_prompt;
    Worker m_worker;
};

} // namespace clawd
