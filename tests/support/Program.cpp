#include "tests/support/Program.h"

#include <csignal>
#include <sys/prctl.h>

namespace clawd::test {

Program::Program(const QStringList& command, const QProcessEnvironment& environment) {
    m_process.setProcessEnvironment(environment);
    // A full pipe would stall a program that complains a lot.
    require(m_errors.open(), "Cannot make a temporary file");
    m_process.setStandardErrorFile(m_errors.fileName());
    m_process.setChildProcessModifier([] {
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGTERM);
    });
    m_process.start(command.first(), command.mid(1));
    require(m_process.waitForStarted(), "Cannot start " + command.first());
    m_pid = m_process.processId();
}

Program::~Program() {
    if (!isRunning())
        return;
    signal(SIGTERM);
    signal(SIGCONT);
    if (!m_process.waitForFinished(10'000)) {
        kill(-pid_t(m_pid), SIGKILL);
        m_process.waitForFinished();
    }
}

void Program::write(const QByteArray& input) {
    m_process.write(input);
    while (m_process.bytesToWrite() > 0 && m_process.waitForBytesWritten()) {
    }
}

void Program::signal(int number) const {
    kill(pid_t(m_pid), number);
}

int Program::exitCode() {
    require(m_process.state() == QProcess::NotRunning || m_process.waitForFinished(120'000),
            m_process.program() + " did not end");
    return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

bool Program::isRunning() {
    return m_process.state() == QProcess::Running && !m_process.waitForFinished(1);
}

QByteArray Program::bytes() {
    while (m_process.waitForReadyRead(1)) {
    }
    return m_output += m_process.readAllStandardOutput();
}

QString Program::output() {
    return QString::fromUtf8(bytes());
}

QString Program::errors() {
    m_errors.seek(0);
    return QString::fromUtf8(m_errors.readAll());
}

QStringList Program::values(const QString& name) {
    QStringList found;
    for (const QString& line : output().section('\n', 0, -2).split('\n'))
        if (line.startsWith(name + '='))
            found << line.sliced(name.size() + 1);
    return found;
}

testing::AssertionResult Program::reaches(const QString& name, const QString& value, Millis limit) {
    const bool reached = eventually([&] { return values(name).endsWith(value); }, limit);
    return testing::AssertionResult(reached) << "waiting for " << name << '=' << value << " after:\n"
                                             << output().right(600) << errors().right(600);
}

} // namespace clawd::test
