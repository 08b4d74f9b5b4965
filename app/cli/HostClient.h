#pragma once

#include "app/cli/Command.h"
#include "app/cli/Terminal.h"
#include "app/host/HostRecord.h"

#include <QLocalSocket>

namespace clawd {

// The host that a command means: the named one, else this display's, else the only one. Empty if it does
// not run.
Result<std::optional<HostRecord>> chooseHost(const QString& desktop);
// Under which `pause` is kept for that host, whether it runs or not.
Result<QString> nameToPause(const QString& desktop);
Result<HostRecord> runningHost(const QString& desktop);
// Starts one if there is none; on a private desktop if `virtualSize` is given.
Result<HostRecord> ensureHost(const QString& desktop, const QString& virtualSize = {});

// A blocking conversation with a host.
class HostClient {
public:
    // Sends a command and returns its answer.
    // Once `isInterrupted` is true, it gives up with `stopped`.
    Result<QJsonObject> ask(const HostRecord& host, const QJsonObject& command,
                            const std::function<bool()>& isInterrupted = {});
    std::function<void(const QString&)> onProgress = printError;

    QLocalSocket& socket() { return m_socket; }

private:
    QLocalSocket m_socket;
};

} // namespace clawd
