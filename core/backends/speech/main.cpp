// Speaks its standard input, and prints one line: "speaking", or why it cannot. It is a program of its own so
// that the host never loads Qt's multimedia libraries or a voice.
#include <QCoreApplication>
#include <QTextStream>
#include <QTextToSpeech>
#include <QTimer>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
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
