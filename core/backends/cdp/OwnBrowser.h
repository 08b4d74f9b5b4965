#pragma once

#include "core/backends/cdp/CdpSocket.h"
#include "core/ports/acting/ActionPorts.h"
#include "core/ports/reading/AppCatalog.h"

#include <QUrl>

namespace clawd {

constexpr quint16 defaultDebuggingPort = 9223;

// The installed browser, run with a profile of ours. With a port, it outlives the host, and the next host finds
// it again. With a pipe, it ends with the host.
class OwnBrowser {
public:
    // Starts a program with its error output going to a file.
    using Spawn = std::function<Result<Launcher::Process>(const Application&, const QString& errorLog)>;

    // A private desktop has a profile of its own, and leaves the default port to the real one.
    OwnBrowser(AppCatalog& apps, Spawn spawn, const QString& privateDesktop,
               std::function<Result<bool>()> usesPipe);

    // Where it listened when it was last started; it may have ended since.
    std::optional<QUrl> lastAddress() const;
    Result<CdpAddress> start(const Context& context);
    // Why one that was started with a pipe may not be there.
    Error pipeFailure() const;

private:
    Result<Application> installed() const;
    QString profileFolder(const Application& browser) const;

    AppCatalog& m_apps;
    const Spawn m_spawn;
    const std::function<Result<bool>()> m_usesPipe;
    const bool m_isPrivate;
    const QString m_name;
    const QString m_log;
};

} // namespace clawd
