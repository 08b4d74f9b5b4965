#include "app/cli/Terminal.h"

#include "core/safety/Permission.h"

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
