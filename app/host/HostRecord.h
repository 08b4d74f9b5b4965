#pragma once

#include "core/base/FileLock.h"

#include <QJsonObject>

namespace clawd {

// How a running host is found: ~/.clawdcursor/hosts/NAME.json. It lies under HOME because an MCP client
// may start us with no other variable.
struct HostRecord {
    QString name;
    qint64 pid = 0;
    QString socket;
    int port = 0;
    QString display;
    QString approvals;
    QString virtualSize;   // Empty on a real desktop.
    QJsonObject variables; // What a program needs to join a private desktop.
    int bridgePort = 0;
    bool needsThatBridgePort = false; // Else it takes a free one if that is taken. Not stored.

    Status write() const;
    void remove() const;
    QString address() const;

    static constexpr int defaultPort = 3847;
    static constexpr int defaultBridgePort = 32123;

    static std::optional<HostRecord> running(const QString& name);
    static QList<HostRecord> allRunning();

    // Held by the one host of that name; null if another has it.
    static Result<std::unique_ptr<FileLock>> claim(const QString& name);
    static QString nameForDisplay(const QString& display);
};

} // namespace clawd
