#pragma once

#include "core/base/Mailbox.h"
#include "core/ports/showing/Voice.h"

#include <QProcess>

namespace clawd {

// Speaks through the clawdcursor-voice program, one run for each text. Create it on a thread with an event
// loop.
class ProcessVoice : public QObject, public Voice {
public:
    ~ProcessVoice() override;

    Status say(const QString& text, bool interrupt, const Context& context) override;
    void hush() override;

private:
    void start(const QString& text, const std::function<void(const Status&)>& tell);
    void silence();

    const Mailbox m_mailbox{this};
    QProcess* m_speaker = nullptr;
};

} // namespace clawd
