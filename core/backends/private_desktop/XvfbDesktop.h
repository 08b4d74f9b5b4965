#pragma once

#include "core/backends/private_desktop/XServerWatchdog.h"
#include "core/ports/platform/PrivateDesktop.h"

#include <QDir>
#include <QProcess>
#include <QSize>
#include <QTemporaryDir>

#include <mutex>

namespace clawd {

// An X server, a window manager, session and accessibility buses and profile folders, all its own.
class XvfbDesktop : public PrivateDesktop {
public:
    // Call it on a thread that lives as long as the desktop should. `endRequest` is a descriptor that becomes
    // readable when this process is asked to end.
    static Result<std::unique_ptr<XvfbDesktop>> start(QSize size, const DesktopProfile& profile = {},
                                                      int endRequest = -1);
    ~XvfbDesktop() override;

    // Fails, naming the packages, if a program that it needs is not installed.
    static Status checkPrograms();
    // What a program needs to run on the desktop: our own environment, with the address's variables set.
    static QProcessEnvironment environmentOf(const DesktopAddress& desktop);
    QProcessEnvironment environment() const { return environmentOf(address()); }

    DesktopAddress address() const override { return {m_variables["DISPLAY"].toString(), m_variables, true}; }
    QString howToJoin() const override;
    void onFailure(std::function<void(const Error&)> failed) override;
    Status status() const override;

private:
    XvfbDesktop() = default;
    Status makeFolders();
    Status startXServer(QSize size);
    Status startSession();
    Status useProfile(const DesktopProfile& profile);
    QProcess& spawn(const QString& program, const QStringList& arguments);
    QString logOf(const QString& program) const { return m_folder.filePath(program + ".log"); }
    Result<QString> firstLineOf(QProcess& process) const;

    QTemporaryDir m_folder{QDir::tempPath() + "/clawdcursor-desktop-XXXXXX"};
    QJsonObject m_variables;
    std::vector<std::unique_ptr<QProcess>> m_processes; // The X server is the first.
    int m_endRequest = -1;
    mutable std::mutex m_statusMutex;
    Status m_status;
    std::optional<XServerWatchdog> m_watchdog;
};

} // namespace clawd
