#include "app/cli/Terminal.h"

#include "core/safety/Permission.h"

#include <QJsonDocument>
#include <QTextStream>

#include <termios.h>
#include <unistd.h>

namespace clawd {

void printLine(const QString& text) {
    QTextStream(stdout) << text << Qt::endl;
}

void printError(const QString& text) {
    QTextStream(stderr) << text << Qt::endl;
}

void printJson(const QJsonValue& value) {
    printLine(QString::fromUtf8(QJsonDocument::fromVariant(value.toVariant()).toJson(QJsonDocument::Compact)));
}

bool isInteractive() {
    // A job in the background would be suspended by reading.
    return isatty(STDIN_FILENO) && isatty(STDERR_FILENO) && tcgetpgrp(STDIN_FILENO) == getpgrp();
}

bool askYesOrNo(const QString& question) {
    // What was typed before the question is no answer to it.
    tcflush(STDIN_FILENO, TCIFLUSH);
    QTextStream(stderr) << question << " [y/N] " << Qt::flush;
    const QString answer = QTextStream(stdin).readLine().trimmed().toLower();
    return answer == "y" || answer == "yes";
}

QString askSecret(const QString& question) {
    termios shown{};
    tcgetattr(STDIN_FILENO, &shown);
    termios hidden = shown;
    hidden.c_lflag = (hidden.c_lflag & ~ECHO) | ECHONL;
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &hidden);
    QTextStream(stderr) << question << ' ' << Qt::flush;
    QString secret = QTextStream(stdin).readLine();
    tcsetattr(STDIN_FILENO, TCSANOW, &shown);
    return secret;
}

Status offerConsent() {
    if (Permission::hasConsent() || !isInteractive())
        return {};
    printError(
        "clawdcursor lets programs and AI agents that run as you read your screen and use your mouse,\n"
        "keyboard and clipboard. Sending, deleting, paying and running commands wait for your approval,\n"
        "and the Stop key (Ctrl+Alt+Shift+S unless you change it) halts everything.");
    return askYesOrNo("Allow this?") ? Permission::setConsent(true) : Status();
}

} // namespace clawd
