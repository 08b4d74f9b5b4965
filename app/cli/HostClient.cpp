#include "app/cli/HostClient.h"

#include "app/cli/Terminal.h"
#include "core/base/Context.h"
#include "core/base/Files.h"
#include "core/base/Native.h"
#include "core/ports/platform/Platform.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryFile>

namespace clawd {
namespace {

// A private desktop starts three programs in turn, and each may take 20 seconds on a loaded machine.
constexpr Millis hostStartTimeout = 60s;
// The first call waits for the start, so its end is looked for often.
constexpr Millis hostStartPollInterval = 10ms;
// A host answers everything but tool calls from its I/O thread, at once.
constexpr Millis answerTimeout = 10s;
// How soon Ctrl+C ends the wait for an answer.
constexpr Millis interruptPollInterval = 50ms;

bool serves(const HostRecord& host, const DesktopAddress& desktop) {
    const Platform& platform = Platform::current();
    const QString name = platform.hostNameFor(desktop);
    return platform.hostNameFor(host.desktop) == name ||
           platform.hostNameFor(platform.nestedDesktopOf(host.desktop)) == name;
}

} // namespace

Result<std::optional<HostRecord>> chooseHost(const QString& desktop) {
    if (!desktop.isEmpty())
        return HostRecord::running(desktop);
    const DesktopAddress own = Platform::current().ownDesktop();
    QList<HostRecord> hosts = HostRecord::allRunning();
    hosts.removeIf([](const HostRecord& host) { return host.isOfRun; });
    // A client may know only the nested desktop of its session.
    for (const DesktopAddress& wanted : {Platform::current().nestedDesktopOf(own), own})
        for (const HostRecord& host : hosts)
            if (serves(host, wanted))
                return std::optional(host);
    // A caller on a desktop of its own never means another real one.
    hosts.removeIf([&](const HostRecord& host) { return !own.name.isEmpty() && !host.desktop.isPrivate; });
    if (hosts.size() <= 1)
        return hosts.isEmpty() ? std::nullopt : std::optional(hosts.first());
    QStringList names;
    for (const HostRecord& host : hosts)
        names << host.name;
    return Error{ErrorCode::Ambiguous, QString("Several hosts are running: %1.").arg(names.join(", ")),
                 "Choose one with --desktop."};
}

Result<QString> nameToPause(const QString& desktop) {
    TRY_SET(const auto host, chooseHost(desktop));
    if (host || !desktop.isEmpty())
        return host ? host->name : desktop;
    return Platform::current().ownDesktop().name.isEmpty() ? "virtual" : HostRecord::ownDesktopName();
}

Result<HostRecord> runningHost(const QString& desktop) {
    TRY_SET(const auto host, chooseHost(desktop));
    if (!host)
        return Error{ErrorCode::NotFound, desktop.isEmpty()
                                              ? QString("No host is running.")
                                              : QString("No host called %1 is running.").arg(desktop)};
    return *host;
}

Result<HostRecord> ensureHost(const QString& desktop, const QString& virtualSize) {
    const QString named = desktop.isEmpty() && !virtualSize.isEmpty() ? "virtual" : desktop;
    TRY_SET(std::optional<HostRecord> host, chooseHost(named));
    if (host && !virtualSize.isEmpty() && host->virtualSize.isEmpty())
        return Error{ErrorCode::InvalidArgument,
                     QString("The host %1 works on a real desktop, not a private one.").arg(named)};
    if (host)
        return *host;
    // A mistyped name, or that of a private desktop that has ended, must not lead to the real one.
    const QString own = HostRecord::ownDesktopName();
    if (virtualSize.isEmpty() && !named.isEmpty() && named != own)
        return runningHost(named);

    const QString name = named.isEmpty() ? own : named;
    QTemporaryFile errorOutput;
    if (!errorOutput.open())
        return Error{ErrorCode::Unsupported,
                     QString("Cannot make a temporary file: %1.").arg(errorOutput.errorString())};
    QProcess server;
    server.setProgram(QCoreApplication::applicationFilePath());
    server.setArguments(QStringList{"serve", "--on-demand", "--desktop", name} +
                        (virtualSize.isEmpty() ? QStringList() : QStringList{"--virtual=" + virtualSize}));
    server.setStandardInputFile(QProcess::nullDevice());
    server.setStandardOutputFile(QProcess::nullDevice());
    server.setStandardErrorFile(errorOutput.fileName());
    native::detachFromTerminal(server);
    if (!server.startDetached())
        return Error{ErrorCode::Unsupported, "Cannot start a host: " + server.errorString()};
    QString failure;
    const auto runsOrFailed = [&] {
        failure = QString::fromUtf8(readFile(errorOutput.fileName()).valueOr({}))
                      .section("clawdcursor: ", 1)
                      .trimmed();
        return (host = HostRecord::running(name)) || !failure.isEmpty();
    };
    TRY(Context().waitUntil(runsOrFailed, hostStartTimeout, hostStartPollInterval));
    if (!host)
        return Error{ErrorCode::Unsupported, "No host is running, and none could be started.", failure};
    return *host;
}

Result<QJsonObject> HostClient::ask(const HostRecord& host, const QJsonObject& command,
                                    const std::function<bool()>& isInterrupted) {
    m_socket.connectToServer(host.socket);
    m_socket.write(compactJson(command) + '\n');
    for (QString lastProgress;;) {
        while (isInterrupted && m_socket.state() == QLocalSocket::ConnectedState && !m_socket.canReadLine() &&
               !m_socket.waitForReadyRead(int(interruptPollInterval.count())))
            if (isInterrupted())
                return Error{ErrorCode::Stopped, "It was interrupted."};
        while (!m_socket.canReadLine())
            if (!m_socket.waitForReadyRead(command["command"] == "call" ? -1 : int(answerTimeout.count())))
                return Error{ErrorCode::NotResponding, QString("The host %1 did not answer.").arg(host.name)};
        TRY_SET(QJsonObject message, parseJsonObject(m_socket.readLine(), "The host's answer"));
        if (message.contains("error"))
            return Error{ErrorCode::InvalidArgument,
                         message.value("error").toString(message.value("error")["message"].toString())};
        if (!message.contains("progress"))
            return message;
        if (const QString progress = message.value("progress").toString();
            std::exchange(lastProgress, progress) != progress)
            onProgress(progress);
    }
}

} // namespace clawd
