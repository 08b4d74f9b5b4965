#pragma once

#include "core/base/Result.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <list>

namespace clawd {

// The runs and tests that REST has started. Each is the command of that name, in a process of its own. Lives on
// the I/O thread.
class RunProcesses {
public:
    ~RunProcesses();

    // `secrets` go by the environment, since other users can read a command line.
    Result<QJsonObject> start(const QStringList& arguments, const QJsonObject& secrets);
    // The newest first.
    QJsonArray list() const;
    // What is under way is finished first. An empty id means all. False if there is no such run.
    bool stop(const QString& id);

    static constexpr qsizetype mostRunning = 4;
    static constexpr qsizetype mostKept = 20;

private:
    struct Run {
        QJsonObject state;

        QProcess process;
    };

    static void readOutput(Run& run);
    static void noteEnd(Run& run);

    std::list<Run> m_runs;
};

} // namespace clawd
