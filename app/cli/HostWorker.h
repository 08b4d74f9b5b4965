#pragma once

#include "app/cli/CommandLineToolClient.h"
#include "runs/Attempt.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QUuid>

namespace clawd {

// A desktop that a run or a test reaches through its host, which is started again if it has ended.
class HostWorker : public RunWorker {
public:
    struct Options {
        QString command;
        QString guide;             // The key of the flow's; empty for a file.
        QString desktop;           // As --desktop names it.
        QString privateSize;       // If it is given, the worker has a desktop of its own,
        bool hasOwnHome = false;   // and with this an empty home.
        QString profile = "empty"; // As --profile names it.
        QJsonObject arguments;     // For each order.
        std::function<void(const QString&)> tell = printError; // That a person is being waited for.
    };

    explicit HostWorker(Options options) : m_options(std::move(options)) {}
    ~HostWorker() override { endPrivateHost(); }
    Q_DISABLE_COPY_MOVE(HostWorker)

    Attempt perform(const Order& order, const std::function<Status()>& beforeCommit) override;
    void endDesktop() override { endPrivateHost(); }
    bool isPrivate() const override { return !m_options.privateSize.isEmpty(); }

    const QString& guide() const { return m_options.guide; }
    // The reply's data. An error keeps its code.
    Result<QJsonObject> call(const QString& tool, const Recording& flow, QJsonObject arguments,
                             const std::function<void(const QString&)>& onProgress);

private:
    Result<HostRecord> host();
    Status startPrivateHost();
    Status makeHome(QProcessEnvironment& environment);
    void endPrivateHost();

    const Options m_options;
    const QString m_runId = QUuid::createUuid().toString(QUuid::Id128);
    std::optional<HostRecord> m_host;
    std::optional<QTemporaryDir> m_home;
    std::optional<QProcess> m_process;
    std::pair<const Recording*, QString> m_digest;
};

} // namespace clawd
