#pragma once

#include "tests/support/Checks.h"

#include <QProcess>
#include <QTemporaryFile>

namespace clawd::test {

// A process that a test started. It ends with this object, and so do its children.
class Program {
public:
    Program(const QStringList& command, const QProcessEnvironment& environment);
    ~Program();

    qint64 pid() const { return m_pid; }
    void write(const QByteArray& input);
    void closeInput() { m_process.closeWriteChannel(); }
    void signal(int number) const;
    // Waits for its end.
    int exitCode();
    bool isRunning();

    // Everything so far.
    QString output();
    QString errors();
    QByteArray bytes();

    // Fixtures print their state as name=value lines.
    QStringList values(const QString& name);
    // Waits until the latest value is this one.
    testing::AssertionResult reaches(const QString& name, const QString& value, Millis limit = 20s);

private:
    QProcess m_process;
    qint64 m_pid = 0;
    QByteArray m_output;
    QTemporaryFile m_errors;
};

} // namespace clawd::test
