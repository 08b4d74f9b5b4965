#include "app/cli/HostClient.h"

#include "app/cli/Terminal.h"
#include "core/base/Context.h"
#include "core/base/Files.h"

#include "app/host/Backends.h"
#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryFile>

namespace clawd {

Result<std::optional<HostRecord>> chooseHost(const QString& desktop) {
    if (!desktop.isEmpty())
        return HostRecord::running(desktop);
    const QString display = Backends::ownDisplay();
    QList<HostRecord> hosts = HostRecord::allRunning();
    // DISPLAY may name a private desktop from within a Wayland session, or be all that a client has of that
    // session.
    for (const QString& wanted : {qEnvironmentVariable("DISPLAY"), display})
        for (const HostRecord& host : hosts)
            for (const QString& served : {host.display, host.variables["DISPLAY"].toString(host.display)})
                if (HostRecord::nameForDisplay(served) == HostRecord::nameForDisplay(wanted))
                    return std::optional(host);
    // Whoever names a display does not mean another real one.
    hosts.removeIf([&](const HostRecord& host) { return !display.isEmpty() && host.virtualSize.isEmpty(); });
    if (hosts.size() <= 1)
        return hosts.isEmpty() ? std::nullopt : std::optional(hosts.first());
    QStringList names;
    for (const HostRecord& host : hosts)
        names << host.name;
    return Error{ErrorCode::Ambiguous, QString("Several hosts are running: %1.").arg(names.join(", ")),
                 "Choose one with --desktop."};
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
    const QString own = HostRecord::nameForDisplay(Backends::ownDisplay());
    if (virtualSize.isEmpty() && !named.isEmpty() && named != own)
        return runningHost(named);

    const QString name = named.isEmpty() ? own : named;
    QTemporaryFile complaints;
    complaints.open();
    QProcess server;
    server.setProgram(QCoreApplication::applicationFilePath());
    server.setArguments(QStringList{"serve", "--on-demand", "--desktop", name} +
                        (virtualSize.isEmpty() ? QStringList() : QStringList{"--virtual=" + virtualSize}));
    server.setStandardInputFile(QProcess::nullDevice());
    server.setStandardOutputFile(QProcess::nullDevice());
    server.setStandardErrorFile(complaints.fileName());
    if (!server.startDetached())
        return Error{ErrorCode::Unsupported, "Cannot start a host: " + server.errorString()};
    QString complaint;
    const auto runsOrFailed = [&] {
        complaint = QString::fromUtf8(readFile(complaints.fileName()).valueOr({}))
                        .section("clawdcursor: ", 1)
                        .trimmed();
        return (host = HostRecord::running(name)) || !complaint.isEmpty();
    };
    TRY(Context().waitUntil(runsOrFailed, 60s, 10ms));
    if (!host)
        return Error{ErrorCode::Unsupported, "No host is running, and none could be started.", complaint};
    return *host;
}

Result<QJsonObject> HostClient::ask(const HostRecord& host, const QJsonObject& command,
                                    const std::function<bool()>& leaves) {
    m_socket.connectToServer(host.socket);
    m_socket.write(compactJson(command) + '\n');
    for (QString lastProgress;;) {
        while (leaves && m_socket.state() == QLocalSocket::ConnectedState && !m_socket.canReadLine() &&
               !m_socket.waitForReadyRead(50))
            if (leaves())
                return Error{ErrorCode::Stopped, "It was interrupted."};
        while (!m_socket.canReadLine())
            if (!m_socket.waitForReadyRead(command["command"] == "call" ? -1 : 10'000))
                return Error{ErrorCode::NotResponding, QString("The host %1 did not answer.").arg(host.name)};
        TRY_SET(QJsonObject message, parseJsonObject(m_socket.readLine(), "The host's answer"));
        if (message.contains("error"))
            return Error{ErrorCode::InvalidArgument,
                         message.value("error").toString(message.value("error")["message"].toString())};
        if (!message.contains("progress"))
            return message;
        if (const QString progress = message.value("progress").toString();
            std::exchange(lastProgress, progress) != progress)
            printError(progress);
    }
}

} // namespace clawd
