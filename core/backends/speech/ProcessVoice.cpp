#include "core/backends/speech/ProcessVoice.h"

#include "core/backends/speech/VoiceProgram.h"

#include <QCoreApplication>

#include <mutex>

namespace clawd {
namespace {

// An engine loads its voice before it begins, which is slow on a busy machine.
constexpr auto speechStartTimeout = 30s;

Error cannotSpeak(const QString& cause) {
    return {ErrorCode::Unsupported, "Nothing can be spoken: " + (cause.endsWith('.') ? cause : cause + '.'),
            "Speech needs a sound output and an engine, such as the package qt6-speech-flite-plugin."};
}

// Passes a status between threads. Only the first one that is set counts.
class Outcome {
public:
    void tell(const Status& status) {
        const std::scoped_lock lock(m_mutex);
        m_status = m_status.value_or(status);
    }
    std::optional<Status> told() {
        const std::scoped_lock lock(m_mutex);
        return m_status;
    }

private:
    std::mutex m_mutex;
    std::optional<Status> m_status;
};

} // namespace

ProcessVoice::~ProcessVoice() {
    for (QProcess* speaker : findChildren<QProcess*>()) {
        speaker->kill();
        speaker->waitForFinished();
    }
}

Status ProcessVoice::say(const QString& text, bool interrupt, const Context& context) {
    const auto outcome = std::make_shared<Outcome>();
    m_mailbox.post([this, text, interrupt, outcome] {
        if (m_speaker && !interrupt)
            return outcome->tell(Error{ErrorCode::Busy, "Other text is being spoken.",
                                       "Wait for its end, or pass \"interrupt\": true."});
        silence();
        start(text, [outcome](const Status& status) { outcome->tell(status); });
    });
    TRY_SET(const bool answered,
            context.waitUntil([&] { return outcome->told().has_value(); }, speechStartTimeout));
    if (!answered)
        hush();
    return outcome->told().value_or(
        cannotSpeak(QString("the engine did not begin within %1 seconds").arg(speechStartTimeout.count())));
}

void ProcessVoice::hush() {
    m_mailbox.post([this] { silence(); });
}

void ProcessVoice::silence() {
    if (m_speaker)
        std::exchange(m_speaker, nullptr)->kill();
}

void ProcessVoice::start(const QString& text, const std::function<void(const Status&)>& tell) {
    const auto program = voiceProgram();
    if (!program)
        return tell(program.error());
    auto* speaker = m_speaker = new QProcess(this);
    speaker->setProgram(*program);
    speaker->setStandardErrorFile(QProcess::nullDevice());
    native::killWithParent(*speaker);
    connect(speaker, &QIODevice::readyRead, this, [speaker, tell] {
        const QString line = QString::fromUtf8(speaker->readLine()).trimmed();
        tell(line == "speaking" ? Status() : cannotSpeak(line.isEmpty() ? "there is no speech engine" : line));
    });
    const auto ended = [this, speaker, tell](const QString& cause) {
        tell(m_speaker == speaker ? cannotSpeak(cause)
                                  : Error{ErrorCode::Stopped, "The speech was interrupted."});
        if (m_speaker == speaker)
            m_speaker = nullptr;
        speaker->deleteLater();
    };
    connect(speaker, &QProcess::finished, this, [ended] { ended("the engine ended without a word"); });
    connect(speaker, &QProcess::errorOccurred, this, [speaker, ended](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            ended(speaker->program() + " did not start");
    });
    speaker->start();
    // Not as an argument, which other users can read.
    speaker->write(text.toUtf8());
    speaker->closeWriteChannel();
}

} // namespace clawd
