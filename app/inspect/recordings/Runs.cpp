#include "app/inspect/recordings/Runs.h"

#include "core/base/Mailbox.h"

namespace clawd {

Runs::Runs(const Studio& studio, std::function<Status()> pause) : m_studio(studio), m_pause(std::move(pause)) {
    const Mailbox mailbox(this);
    studio.recorder.listen([this, mailbox](const Recorder::State& state) {
        mailbox.post([this, state] {
            m_recorder = state;
            changed();
        });
    });
    studio.replayer.listen([this, mailbox](const ReplayState& state) {
        mailbox.post([this, state] {
            m_replay = state;
            replayChanged();
            changed();
        });
    });
    studio.replayer.onAim(
        [this, mailbox](const Bearing& bearing) { mailbox.post([this, bearing] { aimed(bearing); }); });
    studio.tutor.listen([this, mailbox](const LessonState& state) {
        mailbox.post([this, state] {
            const bool moved = std::exchange(m_lesson, state).bearing != state.bearing;
            changed();
            if (moved && state.step != 0)
                aimed(state.bearing);
        });
    });
}

void Runs::prompt(const QString& text) {
    m_prompt = text;
    changed();
}

bool Runs::isRecording() const {
    return m_recorder.phase == Recorder::Phase::Recording || m_recorder.phase == Recorder::Phase::Finishing;
}

void Runs::stop() {
    const bool pauses = m_replay.running != 0;
    m_studio.tutor.stop();
    if (pauses)
        m_studio.bench.dispatcher.stopAll();
    m_worker.post([this, pauses] {
        m_studio.recorder.stop();
        if (const Status paused = pauses ? m_pause() : Status(); !paused)
            qWarning("%s", qPrintable(paused.error().sentence()));
    });
}

} // namespace clawd
