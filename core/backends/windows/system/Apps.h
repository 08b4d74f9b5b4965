#pragma once

#include "core/backends/windows/rules/Programs.h"
#include "core/base/Clock.h"
#include "core/ports/reading/AppCatalog.h"

#include <mutex>

namespace clawd::win {

// The shortcuts of the Start menu, the programs that are registered under App Paths, and those on PATH.
class Apps : public AppCatalog {
public:
    Result<Application> resolve(const QString& name, const QStringList& arguments) override;
    QStringList windowNames(const QString& name) override;
    CommandInput takesCommands(const Window& window) override;
    ProcessOrigin originOf(const Window& window) override;

private:
    QList<MenuEntry> entries(Millis oldestAcceptable);

    std::mutex m_mutex;
    QList<MenuEntry> m_entries;
    std::optional<Clock::time_point> m_scanned;
};

} // namespace clawd::win
