#pragma once

#include "core/base/Result.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <list>

namespace clawd {

// The runs and tests that REST or the window has started. Each is the command of that name, in a process of its
// own. For one thread, which has an event loop.
class RunProcesses {
public:
    explicit RunProcesses(QString program = QCoreApplication::applicationFilePath())
        : m_program(std::move(program)) {}
    ~RunProcesses();

    // `secrets` go by the environment, since other users can read a command line.
    Result<QJsonObject> start(const QStringList& arguments, const QJsonObject& secrets);
    // The newest first.
    QJsonArray list() const;
    // What is under way is finished first. An empty id means all. False if there is no such run.
    bool stop(const QString& id);

    // With the run as `list` has it.
    std::function<void(const QJsonObject&)> onChange = [](const QJsonObject&) {};

    static constexpr qsizetype mostRunning = 4;
    static constexpr qsizetype mostKept = 20;

private:
    struct Run {
        QJsonObject state;

        QProcess process;
    };

    static void readOutput(Run& run);
    static void noteEnd(Run& run);

    const QString m_program;
    std::list<Run> m_runs;
};

} // namespace clawd
