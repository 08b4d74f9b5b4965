#pragma once

#include "core/base/Result.h"

namespace clawd {

// The two switches that only the person sets. Both are files, so they hold across restarts and can be set
// while no host runs.
class Permission {
public:
    explicit Permission(QString desktop) : m_desktop(std::move(desktop)) {}

    static bool hasConsent();
    static Status setConsent(bool given);

    const QString& desktop() const { return m_desktop; }
    bool isPaused() const;
    // Pausing holds for this process even if the file cannot be written.
    Status setPaused(bool paused);

    Status mayRead() const;
    Status mayAct() const;

private:
    QString pauseFile() const;

    QString m_desktop;
    std::atomic<bool> m_pausedUnsaved = false;
};

} // namespace clawd
