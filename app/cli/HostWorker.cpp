#include "app/cli/HostWorker.h"

#include "app/cli/FlowArguments.h"
#include "core/base/Native.h"
#include "core/ports/platform/Platform.h"
#include "core/safety/Permission.h"
#include "runs/host/RunTools.h"

#include <QCoreApplication>
#include <QTemporaryFile>

namespace clawd {
namespace {

// A private desktop starts three programs in turn, and gives its applications time to end.
constexpr Millis privateStartTimeout = 60s;
constexpr Millis startTurnTimeout = 10min;
constexpr Millis privateEndTimeout = 20s;

ErrorCode codeNamed(const QString& name) {
    for (int code = 0; code < int(ErrorCode::Rejected); ++code)
        if (wireName(ErrorCode(code)) == name)
            return ErrorCode(code);
    return ErrorCode::Rejected;
}

// The lowest one, so that a run's first desktop keeps its profiles.
Result<QString> freeHostName() {
    for (int number = 1;; ++number) {
        QString name = QString("run-%1").arg(number);
        TRY_SET(const auto claim, HostRecord::claim(name));
        if (claim)
            return name;
    }
}

} // namespace

Result<HostRecord> HostWorker::host() {
    if (m_process && m_process->waitForFinished(0))
        endPrivateHost();
    if (!m_host && isPrivate()) {
        TRY(startPrivateHost());
    } else if (!m_host) {
        TRY_SET(m_host, ensureHost(m_options.desktop));
    }
    return *m_host;
}

// The host keeps its own files there too, so it knows none of the user's settings and rules.
Status HostWorker::makeHome(QProcessEnvironment& environment) {
    m_home.emplace();
    if (!m_home->isValid())
        return Error{ErrorCode::Unsupported,
                     QString("Cannot make a temporary folder: %1.").arg(m_home->errorString())};
    TRY(makePrivateFolder(m_home->filePath(".clawdcursor")));
    if (QFile::exists(dataPath("guides")))
        QFile::link(dataPath("guides"), m_home->filePath(".clawdcursor/guides"));
    Platform::current().giveHome(environment, m_home->path());
    return {};
}

Status HostWorker::startPrivateHost() {
    // Until its host has claimed a name, another worker or run would take the same.
    std::unique_ptr<FileLock> starting;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QString name = "test";
    if (m_options.hasOwnHome) {
        TRY(makeHome(environment));
    } else {
        TRY_SET(starting, FileLock::take(dataPath("starting-run.lock"), startTurnTimeout));
        TRY_SET(name, freeHostName());
    }
    QTemporaryFile errors;
    if (!errors.open())
        return Error{ErrorCode::Unsupported,
                     QString("Cannot make a temporary file: %1.").arg(errors.errorString())};
    QProcess& process = m_process.emplace();
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(errors.fileName());
    native::endWithParent(process);
    process.start(QCoreApplication::applicationFilePath(),
                  QStringList{"serve", "--of-run=" + m_options.profile, "--approvals=dialog",
                              "--virtual=" + m_options.privateSize, "--desktop=" + name} +
                      (m_options.hasOwnHome ? QStringList{"--accept"} : QStringList()));
    const auto runsOrFailed = [&] {
        m_host = HostRecord::running(name, m_home ? m_home->filePath(".clawdcursor") : dataPath());
        if (m_host && m_host->pid != process.processId())
            m_host.reset();
        return m_host || process.waitForFinished(0) || process.state() == QProcess::NotRunning;
    };
    TRY(Context().waitUntil(runsOrFailed, privateStartTimeout, 10ms));
    if (m_host)
        return {};
    endPrivateHost();
    return Error{ErrorCode::Unsupported, "A private desktop could not be started.",
                 QString::fromUtf8(errors.readAll()).section("clawdcursor: ", 1).trimmed()};
}

void HostWorker::endPrivateHost() {
    if (!m_process)
        return;
    m_process->terminate();
    m_process->waitForFinished(int(privateEndTimeout.count()));
    m_process.reset();
    // The Stop key has paused a host that nobody will resume by its name.
    if (m_host && !m_home && Permission(m_host->name).isPaused() &&
        Permission(nameToPause(m_options.desktop).valueOr(m_host->name)).setPaused(true))
        (void)Permission(m_host->name).setPaused(false);
    m_host.reset();
    m_home.reset();
}

Result<QJsonObject> HostWorker::call(const QString& tool, const Recording& flow, QJsonObject arguments,
                                     const std::function<void(const QString&)>& onProgress) {
    TRY_SET(const HostRecord record, host());
    if (m_digest.first != &flow)
        m_digest = {&flow, flow.wholeDigest()};
    arguments["digest"] = m_digest.second;
    const QJsonObject naming = argumentsNaming(flow);
    for (const QString& key : naming.keys())
        arguments[key] = naming[key];
    if (!m_options.guide.isEmpty())
        arguments["app"] = m_options.guide;
    CommandLineToolClient client(record, m_options.command);
    client.onProgress = onProgress;
    const Result<QJsonObject> reply = client.call(tool, arguments);
    if (!reply) {
        endPrivateHost();
        m_host.reset();
        return Error{ErrorCode::NotResponding, QString("The host %1 has ended.").arg(record.name)};
    }
    if (reply->value("isError").toBool())
        return Error{codeNamed(reply->value("code").toString()),
                     reply->value("text").toString().remove("BLOCKED: ")};
    return reply->value("data").toObject();
}

Attempt HostWorker::perform(const Order& order, const std::function<Status()>& beforeCommit) {
    QJsonObject parameters;
    for (const auto& [name, value] : order.parameters.asKeyValueRange())
        parameters[name] = value;
    const auto answerCommit = [&](const QString& progress) {
        if (beforeCommit && progress.startsWith(RunTools::commitRequest))
            (void)CommandLineToolClient(*m_host, m_options.command)
                .call("allow_commit", {{"ticket", progress.sliced(RunTools::commitRequest.size())},
                                       {"allowed", bool(beforeCommit())}});
        else if (progress.startsWith("Waiting for the"))
            m_options.tell(QString("On the desktop %1: %2").arg(m_host->name, progress));
    };
    QJsonObject arguments = m_options.arguments;
    arguments["run"] = m_runId;
    arguments["part"] = int(order.part);
    arguments["parameters"] = parameters;
    arguments["setsUp"] = order.setsUp;
    arguments["cleansUp"] = order.cleansUp;
    arguments["journalsCommits"] = bool(beforeCommit);
    const auto data = call("perform_order", *order.flow, arguments, answerCommit);
    return data ? Attempt::fromJson(*data) : Attempt::failed(data.error());
}

} // namespace clawd
