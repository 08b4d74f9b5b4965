#include "app/cli/Terminal.h"

#include "core/ports/platform/Platform.h"
#include "core/safety/Permission.h"

#include <QJsonDocument>
#include <QTextStream>

namespace clawd {

void printLine(const QString& text) {
    QTextStream(stdout) << text << Qt::endl;
}

void printError(const QString& text) {
    QTextStream(stderr) << text << Qt::endl;
}

void printFailure(const QString& text) {
    printError("clawdcursor: " + text);
}

void printJson(const QJsonValue& value) {
    printLine(QString::fromUtf8(QJsonDocument::fromVariant(value.toVariant()).toJson(QJsonDocument::Compact)));
}

bool isInteractive() {
    return Platform::current().terminal().isInteractive();
}

bool askYesOrNo(const QString& question) {
    // What was typed before the question is no answer to it.
    Platform::current().terminal().discardTypedInput();
    QTextStream(stderr) << question << " [y/N] " << Qt::flush;
    const QString answer = QTextStream(stdin).readLine().trimmed().toLower();
    return answer == "y" || answer == "yes";
}

QString askSecret(const QString& question) {
    const Subscription hidden = Platform::current().terminal().hideTyping();
    QTextStream(stderr) << question << ' ' << Qt::flush;
    return QTextStream(stdin).readLine();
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
