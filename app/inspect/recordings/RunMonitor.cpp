#include "app/inspect/recordings/RunMonitor.h"

#include "core/base/Mailbox.h"

namespace clawd {

RunMonitor::RunMonitor(const RecorderServices& recorderServices, std::function<Status()> pause)
    : m_recorderServices(recorderServices), m_pause(std::move(pause)) {
    const Mailbox mailbox(this);
    recorderServices.recorder.listen([this, mailbox](const Recorder::State& state) {
        mailbox.post([this, state] {
            m_recorder = state;
            changed();
        });
    });
    recorderServices.replayer.listen([this, mailbox](const ReplayState& state) {
        mailbox.post([this, state] {
            m_replay = state;
            m_lastResults.note(state);
            replayChanged();
            changed();
        });
    });
    FlowQuestions& questions = recorderServices.replayer.questions();
    questions.listen([this, mailbox, &questions] {
        mailbox.post([this, &questions] {
            m_question = questions.pending();
            changed();
        });
    });
    recorderServices.replayer.onStepGeometry([this, mailbox](const StepGeometry& stepGeometry) {
        mailbox.post([this, stepGeometry] { targetFound(stepGeometry); });
    });
    recorderServices.guidedRuns.listen([this, mailbox](const GuidedRunState& state) {
        mailbox.post([this, state] {
            const bool moved = std::exchange(m_guidedRun, state).stepGeometry != state.stepGeometry;
            changed();
            if (moved && state.step != 0)
                targetFound(state.stepGeometry);
        });
    });
}

void RunMonitor::prompt(const QString& text) {
    m_prompt = text;
    changed();
}

bool RunMonitor::isRecording() const {
    return m_recorder.phase == Recorder::Phase::Recording || m_recorder.phase == Recorder::Phase::Finishing;
}

void RunMonitor::stop() {
    const bool pauses = m_replay.running != 0 || m_recorderServices.recorder.hasCallerActed();
    m_recorderServices.guidedRuns.stop();
    if (pauses)
        m_recorderServices.tools.dispatcher.stopAll();
    m_worker.post([this, pauses] {
        m_recorderServices.recorder.stop();
        if (const Status paused = pauses ? m_pause() : Status(); !paused)
            qWarning("%s", qPrintable(paused.error().sentence()));
    });
}

} // namespace clawd
