#include "app/cli/HostClient.h"
#include "app/cli/Terminal.h"
#include "core/base/Context.h"
#include "core/base/Text.h"
#include "core/ports/platform/Platform.h"
#include "core/safety/Permission.h"

#include <QTextStream>

// The commands that talk to a host.
namespace clawd {
namespace {

// Covers a frozen private desktop, which is killed after 10 seconds, and the time that its programs get to end.
constexpr Millis hostEndTimeout = 20s;
// Scripts start the next host as soon as `stop` returns.
constexpr Millis hostEndPollInterval = 10ms;
// Often enough to show each step of a task.
constexpr Millis taskPollInterval = 50ms;

// The pause is kept for the desktop, so it can be set and lifted while no host runs.
Result<int> setPaused(const Invocation& invocation, bool paused) {
    TRY_SET(const auto host, chooseHost(invocation.desktop()));
    TRY_SET(const QString name, nameToPause(invocation.desktop()));
    const Status saved = Permission(name).setPaused(paused);
    if (host)
        TRY(HostClient().ask(*host, {{"command", paused ? "paused" : "resumed"}}));
    TRY(saved);
    printLine(QString(paused ? "Actions on %1 are paused until `clawdcursor resume`."
                             : "Actions on %1 are allowed again.")
                  .arg(name));
    return 0;
}

Result<QString> desktopChosenByFlags(const Invocation& invocation) {
    QString desktop = invocation.desktop();
    if (invocation.flags.isSet("port")) {
        const QList<HostRecord> hosts = HostRecord::allRunning();
        const auto found = std::ranges::find(hosts, invocation.flags.value("port").toInt(), &HostRecord::port);
        if (found == hosts.end())
            return Error{ErrorCode::NotFound,
                         QString("No host of yours listens on port %1.").arg(invocation.flags.value("port"))};
        desktop = found->name;
    }
    return desktop;
}

Status writeReplyPicture(const QJsonObject& reply, const QString& path) {
    if (!reply.contains("image"))
        return Error{ErrorCode::InvalidArgument, "The tool ran, but its reply has no picture."};
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(QByteArray::fromBase64(reply["image"]["data"].toString().toLatin1())) < 0 || !file.flush())
        return Error{ErrorCode::Unsupported, QString("Cannot write %1: %2.").arg(path, file.errorString())};
    return {};
}

QString verdictOf(const QJsonValue& result) {
    if (result["verified"].toBool())
        return "Verified";
    return result["success"].toBool() ? "Not verified" : "Failed";
}

void printTaskResult(const QJsonValue& result) {
    printLine(result["summary"].toString());
    printLine(QString("%1, with %2 model calls.").arg(verdictOf(result)).arg(result["modelCalls"].toInt()));
}

} // namespace

Result<int> runCall(const Invocation& invocation) {
    if (invocation.words.isEmpty())
        return Error{ErrorCode::InvalidArgument, "Name a tool, as in: clawdcursor call smart_click target=Save",
                     "(`clawdcursor tools` lists them.)"};
    QJsonObject arguments;
    for (const QString& word : invocation.words.mid(1)) {
        const QString name = word.section('=', 0, 0);
        if (!word.contains('=') || arguments.contains(name))
            return Error{ErrorCode::InvalidArgument,
                         QString("Give each argument once, as name=value; %1 is not.").arg(quoted(word, 40))};
        arguments[name] = word.section('=', 1);
    }
    TRY(offerConsent());
    TRY_SET(const HostRecord host, ensureHost(invocation.desktop()));
    TRY_SET(const QJsonObject reply,
            HostClient().ask(
                host, {{"command", "call"}, {"tool", invocation.words.first()}, {"arguments", arguments}}));
    const bool failed = reply["isError"].toBool();
    if (!failed && invocation.flags.isSet("picture"))
        TRY(writeReplyPicture(reply, invocation.flags.value("picture")));
    if (invocation.wantsJson())
        printJson(reply);
    else
        printLine(reply["text"].toString() + (failed ? "\ncode: " + reply["code"].toString() : QString()));
    if (reply.contains("image") && !invocation.wantsJson() && !invocation.flags.isSet("picture"))
        printError("--picture FILE saves the picture. With --json it is in image.data, as base64.");
    return failed ? 1 : 0;
}

Result<int> runTask(const Invocation& invocation) {
    QString task = invocation.words.join(' ');
    if (task.isEmpty() && isInteractive()) {
        printError("What should the agent do?");
        task = QTextStream(stdin).readLine();
    }
    TRY(offerConsent());
    TRY_SET(const QString desktop, desktopChosenByFlags(invocation));
    TRY_SET(const HostRecord host, ensureHost(desktop));
    TRY_SET(
        const QJsonObject reply,
        HostClient().ask(
            host, {{"command", "task"}, {"task", task}, {"returnPartial", invocation.flags.isSet("partial")}}));
    if (reply.contains("refused"))
        return Error{ErrorCode::Busy, reply["refused"].toString()};
    if (!invocation.flags.isSet("wait")) {
        printJson(reply);
        return 0;
    }
    for (QString shown;;) {
        TRY_SET(const QJsonObject status, HostClient().ask(host, {{"command", "status"}}));
        if (const QJsonValue result = status["lastResult"]; result.isObject()) {
            invocation.wantsJson() ? printJson(result) : printTaskResult(result);
            return result["success"].toBool() ? 0 : 1;
        }
        const QString now = status.contains("pending")
                                ? "Waiting for approval: " + status["pending"]["description"].toString()
                                : status["currentStep"].toString();
        if (std::exchange(shown, now) != now)
            printError(now);
        TRY(Context().pause(taskPollInterval));
    }
}

Result<int> runStop(const Invocation& invocation) {
    TRY_SET(const QString desktop, desktopChosenByFlags(invocation));
    TRY_SET(const HostRecord host, runningHost(desktop));
    TRY(HostClient().ask(host, {{"command", "stop"}}));
    // The name is free only once the host and its private desktop are gone.
    TRY_SET(const bool ended,
            Context().waitUntil([&] { return !QFile::exists(HostRecord::claimPath(host.name)); },
                                hostEndTimeout, hostEndPollInterval));
    if (!ended)
        return Error{ErrorCode::Timeout,
                     QString("The host %1 (pid %2) has not ended.").arg(host.name).arg(host.pid)};
    printLine(QString("The host %1 has ended.").arg(host.name));
    return 0;
}

Result<int> runPause(const Invocation& invocation) {
    return setPaused(invocation, true);
}

Result<int> runResume(const Invocation& invocation) {
    return setPaused(invocation, false);
}

Result<int> runApprove(const Invocation& invocation) {
    if (!isInteractive())
        return Error{ErrorCode::Blocked, "approve is for a person at a terminal.",
                     "For unattended scripts, see `serve --approvals api`."};
    TRY_SET(const HostRecord host, runningHost(invocation.desktop()));
    TRY_SET(const QJsonObject status, HostClient().ask(host, {{"command", "status"}}));
    const QJsonValue pending = status["pending"];
    if (!pending.isObject())
        return Error{ErrorCode::NotFound, "No approval is waiting."};
    printError(QString("%1 asks to: %2\n%3")
                   .arg(pending["caller"].toString(), pending["description"].toString(),
                        pending["reason"].toString()));
    for (const QJsonValue line : pending["appliesTo"].toArray())
        printError(line.toString());
    const bool approved = askYesOrNo("Approve it once?");
    TRY_SET(const QJsonObject answer,
            HostClient().ask(host, {{"command", "answer"}, {"id", pending["id"]}, {"approved", approved}}));
    if (!answer["taken"].toBool())
        return Error{ErrorCode::NotFound, "That request is no longer waiting."};
    printLine(approved ? "Approved." : "Denied.");
    return 0;
}

} // namespace clawd
