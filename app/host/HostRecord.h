#pragma once

#include "core/base/FileLock.h"
#include "core/base/Files.h"
#include "core/ports/platform/DesktopAddress.h"

namespace clawd {

// How a running host is found: ~/.clawdcursor/hosts/NAME.json. It lies under HOME because an MCP client
// may start us with no other variable.
struct HostRecord {
    QString name;
    qint64 pid = 0;
    QString socket;
    int port = 0;
    DesktopAddress desktop;
    QString approvals;
    QString virtualSize; // Empty on a real desktop.
    int bridgePort = 0;
    bool isBridgePortRequired = false; // Otherwise a free port will do. Not stored.
    bool isOfRun = false; // A run has started it for itself, so no command means it unless it names it.

    Status write() const;
    void remove() const;
    QString address() const;
    QString bridgeAddress() const;

    static constexpr int defaultPort = 3847;
    static constexpr int defaultBridgePort = 32123;

    static std::optional<HostRecord> running(const QString& name, const QString& dataFolder = dataPath());
    static QList<HostRecord> allRunning();

    // Held by the one host of that name; null if another has it.
    static Result<std::unique_ptr<FileLock>> claim(const QString& name);
    // The lock file, which exists until the host and its private desktop have ended.
    static QString claimPath(const QString& name);
    // The default name of the host for this process's desktop.
    static QString ownDesktopName();
};

} // namespace clawd
