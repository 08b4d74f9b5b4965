#include "app/inspect/assistant/PushToTalk.h"

#include "core/base/Text.h"

namespace clawd {

void PushToTalk::enter(Phase phase) {
    m_phase = phase;
    changed();
}

void PushToTalk::press() {
    if (m_phase != Phase::Idle || m_conversation.isBusy())
        return;
    if (m_conversation.preferences().transcriptionUrl.isEmpty())
        return failed(tr("To talk, enter a transcription server under Settings > Assistant."));
    m_conversation.cancel();
    *m_isHeld = true;

    const auto goesOn = [this, isHeld = m_isHeld, mailbox = Mailbox(this)](std::optional<double> level) {
        mailbox.post([this, level] {
            m_level = level.value_or(0);
            if (level && (m_phase == Phase::Opening || m_phase == Phase::Listening))
                enter(Phase::Listening);
        });
        return isHeld->load();
    };
    const auto heard = std::make_shared<QString>();
    const auto work = [&services = m_uiServices.assistant, goesOn,
                       heard](const Arguments&, const Context& context) -> Result<ToolReply> {
        TRY_SET(const QByteArray wav, services.microphone.record(goesOn, context));
        TRY_SET(*heard, services.transcribe(wav, context));
        return ToolReply(QString("Heard %1 characters.").arg(heard->size()));
    };
    m_runner.run(ToolSpec{.name = "listen", .run = work, .traits = ToolTrait::LongRunning},
                 [this, heard](const ToolReply& reply) {
                     enter(Phase::Idle);
                     if (reply.failure == ErrorCode::Stopped)
                         return;
                     if (reply.failure || heard->isEmpty())
                         return failed(reply.failure ? reply.text : tr("No words were heard."));
                     m_conversation.ask(leftWhole(*heard, Question::longest));
                 });
    enter(Phase::Opening);
}

void PushToTalk::release() {
    *m_isHeld = false;
    if (m_phase != Phase::Idle)
        enter(Phase::Transcribing);
}

} // namespace clawd
