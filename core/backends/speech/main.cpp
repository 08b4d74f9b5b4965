// Speaks its standard input, and prints one line: "speaking", or why it cannot. With --listen RATE it records.
// It is a program of its own so that the host never loads Qt's multimedia libraries or a voice.
#include <QAudioSource>
#include <QCoreApplication>
#include <QMediaDevices>
#include <QTextStream>
#include <QTextToSpeech>
#include <QTimer>

namespace {

// Writes the default input's samples to standard output until it is killed.
int recordToOutput(int samplesPerSecond) {
    QAudioFormat format;
    format.setSampleRate(samplesPerSecond);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    const QAudioDevice device = QMediaDevices::defaultAudioInput();
    if (device.isNull())
        return 1;
    QAudioSource source(device, format);
    // Short, so that the level meter follows the voice.
    constexpr qint64 bufferMicroseconds = 50'000;
    source.setBufferSize(format.bytesForDuration(bufferMicroseconds));
    QIODevice* sound = source.start();
    if (!sound || source.error() != QAudio::NoError)
        return 1;
    QObject::connect(sound, &QIODevice::readyRead, [sound] {
        const QByteArray samples = sound->readAll();
        std::fwrite(samples.constData(), 1, samples.size(), stdout);
        std::fflush(stdout);
    });
    return QCoreApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == "--listen")
        return recordToOutput(arguments.value(2).toInt());
    const QString text = QTextStream(stdin).readAll();
    QTextToSpeech speech;
    bool began = false;
    const auto follow = [&] {
        if (speech.state() == QTextToSpeech::Error) {
            QTextStream(stdout) << speech.errorString().simplified() << Qt::endl;
            QCoreApplication::exit(1);
        } else if (speech.state() == QTextToSpeech::Speaking && !std::exchange(began, true)) {
            QTextStream(stdout) << "speaking" << Qt::endl;
        } else if (speech.state() == QTextToSpeech::Ready && began) {
            QCoreApplication::exit();
        }
    };
    QObject::connect(&speech, &QTextToSpeech::stateChanged, &application, follow);
    QTimer::singleShot(0, &application, [&] {
        speech.say(text);
        follow();
    });
    return QCoreApplication::exec();
}
