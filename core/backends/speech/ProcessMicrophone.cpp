#include "core/backends/speech/ProcessMicrophone.h"

#include "core/backends/speech/VoiceProgram.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QProcess>
#include <QScopeGuard>
#include <QtEndian>

namespace clawd {

namespace {

// Ends a recording whose key is never released.
constexpr Millis longestRecording = 2min;
// How often the level is reported while no sound arrives.
constexpr Millis levelInterval = 50ms;
// Recording goes on for this long after the release: people let go during their last word, and sound arrives
// late.
constexpr Millis recordingTail = 250ms;

constexpr quint32 samplesPerSecond = 16'000;
constexpr qsizetype bytesPerSecond = 2 * samplesPerSecond;

double peakOf(const QByteArray& samples, qsizetype from) {
    int peak = 0;
    for (qsizetype at = from - from % 2; at + 1 < samples.size(); at += 2)
        peak = std::max(peak, std::abs(int(qFromLittleEndian<qint16>(samples.constData() + at))));
    return peak / 32768.0;
}

QByteArray asWav(const QByteArray& samples) {
    QByteArray header;
    QDataStream out(&header, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << quint32(36 + samples.size());
    out.writeRawData("WAVEfmt ", 8);
    // Plain samples, one channel, 16 bits.
    out << quint32(16) << quint16(1) << quint16(1) << samplesPerSecond << quint32(bytesPerSecond) << quint16(2)
        << quint16(16);
    out.writeRawData("data", 4);
    out << quint32(samples.size());
    return header + samples;
}

} // namespace

Result<QByteArray> ProcessMicrophone::record(const std::function<bool(std::optional<double>)>& goesOn,
                                             const Context& context) {
    TRY_SET(const QString program, voiceProgram());
    QProcess listener;
    listener.setStandardErrorFile(QProcess::nullDevice());
    native::killWithParent(listener);
    listener.start(program, {"--listen", QString::number(samplesPerSecond)});
    if (!listener.waitForStarted())
        return Error{ErrorCode::Unsupported, listener.program() + " did not start."};
    const auto end = qScopeGuard([&] {
        listener.kill();
        listener.waitForFinished();
    });

    QByteArray samples;

    for (auto until = Clock::now() + longestRecording; Clock::now() < until;) {
        TRY(context.check());
        listener.waitForReadyRead(levelInterval.count());
        if (listener.state() == QProcess::NotRunning)
            return Error{ErrorCode::Unsupported, "No microphone can be opened.",
                         "Choose an input in the system's sound settings."};
        samples += listener.readAll();
        const double level = peakOf(samples, std::max<qsizetype>(samples.size() - bytesPerSecond / 10, 0));
        if (!goesOn(samples.isEmpty() ? std::nullopt : std::optional(level)))
            until = std::min(until, Clock::now() + recordingTail);
    }
    samples.chop(samples.size() % 2);
    if (samples.size() < bytesPerSecond / 2)
        return Error{ErrorCode::InvalidArgument, "That was too short.", "Keep holding while you speak."};
    // Transcribers make up words for silence.
    if (peakOf(samples, 0) < 0.003)
        return Error{ErrorCode::NotFound, "The microphone gave only silence.", "See whether it is muted."};
    return asWav(samples);
}

} // namespace clawd
