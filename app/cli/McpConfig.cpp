#include "app/cli/McpConfig.h"

#include "app/cli/Terminal.h"
#include "app/inspect/McpClients.h"
#include "core/base/Text.h"
#include "core/ports/platform/Platform.h"

#include <QCoreApplication>

namespace clawd {

QStringList mcpClientNames() {
    QStringList names;
    for (const McpClient& client : mcpClients())
        names << client.name;
    return names;
}

Result<int> printMcpConfig(const QCommandLineParser& flags) {
    const QList<McpClient> clients = mcpClients();
    const auto client = std::ranges::find(clients, flags.value("print-config").toLower(), &McpClient::name);
    if (client == clients.end())
        return Error{ErrorCode::InvalidArgument,
                     QString("There is no client %1.").arg(quoted(flags.value("print-config"))),
                     QString("Choose one of: %1.").arg(mcpClientNames().join(", "))};
    McpLaunch launch{
        QCoreApplication::applicationFilePath(), {"mcp", "--compact"}, Platform::current().sessionVariables()};
    for (const char* flag : {"virtual", "groups", "desktop"})
        if (flags.isSet(flag))
            launch.arguments << QString("--%1=%2").arg(flag, flags.value(flag));
    printLine(client->settings(launch));
    printError(QString("Merge this into %1.").arg(client->file));
    if (!flags.isSet("virtual") && Platform::current().ownDesktop().name.isEmpty())
        printError("There is no display here. Run this on your desktop, or add --virtual.");
    return 0;
}

} // namespace clawd
