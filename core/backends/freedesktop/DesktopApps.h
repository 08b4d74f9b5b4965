#pragma once

#include "core/backends/freedesktop/DesktopEntry.h"
#include "core/base/Context.h"
#include "core/ports/reading/AppCatalog.h"

#include <QProcessEnvironment>

#include <mutex>

namespace clawd {

// The applications of the desktop's menu, and the commands on its PATH.
class DesktopApps : public AppCatalog {
public:
    explicit DesktopApps(const QProcessEnvironment& environment) : m_environment(environment) {}

    Result<Application> resolve(const QString& name, const QStringList& arguments) override;
    QStringList windowNames(const QString& name) override;
    CommandInput takesCommands(const Window& window) override;
    ProcessOrigin originOf(const Window& window) override;

private:
    QList<DesktopEntry> entries(Millis oldestAcceptable);
    QList<DesktopEntry> scan() const;
    QString findProgram(const QString& name) const;

    const QProcessEnvironment m_environment;
    std::mutex m_mutex;
    QList<DesktopEntry> m_entries;
    std::optional<Clock::time_point> m_scanned;
};

} // namespace clawd
