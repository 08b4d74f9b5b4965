#pragma once

#include "app/inspect/assistant/Conversation.h"

#include <atomic>

namespace clawd {

// Records while a key or a button is held, and asks what was said. Lives on the GUI thread.
class PushToTalk : public QObject {
    Q_DECLARE_TR_FUNCTIONS(PushToTalk)

public:
    PushToTalk(const UiServices& uiServices, Conversation& conversation)
        : m_uiServices(uiServices), m_conversation(conversation) {}

    enum class Phase { Idle, Opening, Listening, Transcribing };
    Phase phase() const { return m_phase; }
    // From 0 to 1.
    double level() const { return m_level; }

    // Ends the speech of a reply, which the microphone would hear.
    void press();
    void release();
    void cancel() { m_runner.cancel(); }

    Notifier<> changed;
    Notifier<QString> failed;

private:
    void enter(Phase phase);

    const UiServices& m_uiServices;
    Conversation& m_conversation;
    Phase m_phase = Phase::Idle;
    double m_level = 0;
    const std::shared_ptr<std::atomic<bool>> m_isHeld = std::make_shared<std::atomic<bool>>(false);
    ToolRunner m_runner{m_uiServices.dispatcher};
};

} // namespace clawd
