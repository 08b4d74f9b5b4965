#include "runs/RunProcesses.h"

#include "core/base/Native.h"

#include <QJsonDocument>
#include <QUuid>

namespace clawd {

RunProcesses::~RunProcesses() {
    constexpr int endTimeoutMs = 5000;
    onChange = [](const QJsonObject&) {};
    stop({});
    for (Run& run : m_runs) {
        run.process.waitForFinished(endTimeoutMs);
        run.process.disconnect();
    }
}

Result<QJsonObject> RunProcesses::start(const QStringList& arguments, const QJsonObject& secrets) {
    const auto isRunning = [](const Run& run) { return run.process.state() != QProcess::NotRunning; };
    if (std::ranges::count_if(m_runs, isRunning) >= mostRunning)
        return Error{ErrorCode::Busy, QString("%1 runs are under way already.").arg(mostRunning),
                     "Wait for one, or stop it."};
    if (qsizetype(m_runs.size()) >= mostKept)
        m_runs.erase(std::next(std::find_if_not(m_runs.rbegin(), m_runs.rend(), isRunning)).base());

    Run& run = m_runs.emplace_front();
    run.state = {{"id", QUuid::createUuid().toString(QUuid::Id128).left(12)},
                 {"kind", arguments.first()},
                 {"state", "running"}};
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : secrets.keys())
        environment.insert("CLAWD_SECRET_" + name, secrets[name].toString());
    QProcess& process = run.process;
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    native::endWithParent(process);
    QObject::connect(&process, &QProcess::readyReadStandardOutput, &process, [this, &run] {
        readOutput(run);
        onChange(run.state);
    });
    QObject::connect(
        &process, &QProcess::stateChanged, &process,
        [this, &run](QProcess::ProcessState state) {
            if (state != QProcess::NotRunning)
                return;
            noteEnd(run);
            onChange(run.state);
        },
        Qt::QueuedConnection);
    process.start(m_program,
                  arguments.first(1) + QStringList{"--json", "--json-progress"} + arguments.sliced(1));
    return run.state;
}

// Each line is the progress, but for the last, which is the result.
void RunProcesses::readOutput(Run& run) {
    while (run.process.canReadLine()) {
        const QJsonObject line = QJsonDocument::fromJson(run.process.readLine()).object();
        run.state[line.contains("left") ? "progress" : "result"] = line;
    }
}

void RunProcesses::noteEnd(Run& run) {
    readOutput(run);
    run.state["state"] = "ended";
    run.state["success"] = run.state.contains("result") && run.process.exitStatus() == QProcess::NormalExit &&
                           run.process.exitCode() == 0;
}

QJsonArray RunProcesses::list() const {
    QJsonArray all;
    for (const Run& run : m_runs)
        all << run.state;
    return all;
}

bool RunProcesses::stop(const QString& id) {
    bool isKnown = false;
    for (Run& run : m_runs) {
        if (!id.isEmpty() && run.state.value("id") != id)
            continue;
        isKnown = true;
        // A second request would end it at once.
        if (run.state.value("state") == "running") {
            run.state["state"] = "stopping";
            run.process.terminate();
        }
    }
    return isKnown;
}

} // namespace clawd
