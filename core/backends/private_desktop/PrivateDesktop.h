#pragma once

#include "core/base/Result.h"

#include <QProcess>
#include <QSize>
#include <QTemporaryDir>

namespace clawd {

// An X server, a window manager, session and accessibility buses and profile folders, all its own. They
// end with this object or this process, and take the desktop's applications with them.
class PrivateDesktop {
public:
    // Call it on a thread that lives as long as the desktop should.
    static Result<std::unique_ptr<PrivateDesktop>> start(QSize size);
    ~PrivateDesktop();

    // The programs that it needs and cannot find.
    static Status checkPrograms();

    // What a program needs to run on it: our own environment, with `variables` set.
    QProcessEnvironment environment() const;
    const QProcessEnvironment& variables() const { return m_variables; }

private:
    PrivateDesktop() = default;
    Status makeFolders();
    Status startDisplay(QSize size);
    Status startSession();
    QProcess& spawn(const QString& program, const QStringList& arguments);
    static Result<QString> firstLineOf(QProcess& process);

    QTemporaryDir m_folder{QDir::tempPath() + "/clawdcursor-desktop-XXXXXX"};
    QProcessEnvironment m_variables;
    std::vector<std::unique_ptr<QProcess>> m_processes;
};

} // namespace clawd
