#include "app/cli/McpConfig.h"

#include "app/cli/Terminal.h"
#include "core/base/Text.h"
#include "core/ports/platform/Platform.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace clawd {
namespace {

struct McpLaunch {
    QString program;
    QStringList arguments;
    QJsonObject variables;
};

struct McpClient {
    QString name;
    QString file;
    QString (*settings)(const McpLaunch&);
};

QString settingsUnder(const QString& key, const QJsonObject& entry) {
    return QString::fromUtf8(QJsonDocument(QJsonObject{{key, QJsonObject{{"clawdcursor", entry}}}}).toJson())
        .trimmed();
}

QJsonObject usualEntry(const McpLaunch& launch) {
    return {{"command", launch.program},
            {"args", QJsonArray::fromStringList(launch.arguments)},
            {"env", launch.variables}};
}

QString usualSettings(const McpLaunch& launch) {
    return settingsUnder("mcpServers", usualEntry(launch));
}

QString vsCodeSettings(const McpLaunch& launch) {
    QJsonObject entry = usualEntry(launch);
    entry["type"] = "stdio";
    return settingsUnder("servers", entry);
}

QString zedSettings(const McpLaunch& launch) {
    return settingsUnder("context_servers", usualEntry(launch));
}

QString openCodeSettings(const McpLaunch& launch) {
    return settingsUnder(
        "mcp", {{"type", "local"},
                {"command", QJsonArray::fromStringList(QStringList{launch.program} + launch.arguments)},
                {"environment", launch.variables}});
}

// Codex can pass variables on by name, which keeps working after the next login.
QString codexSettings(const McpLaunch& launch) {
    // What Qt writes for a JSON list of strings is TOML too.
    const auto list = [](const QStringList& texts) {
        return QString::fromUtf8(
            QJsonDocument(QJsonArray::fromStringList(texts)).toJson(QJsonDocument::Compact));
    };
    return QString("[mcp_servers.clawdcursor]\ncommand = %1\nargs = %2\nenv_vars = %3\ntool_timeout_sec = 600")
        .arg(list({launch.program}).sliced(1).chopped(1), list(launch.arguments),
             list(Platform::current().sessionVariables()));
}

QList<McpClient> mcpClients() {
    return {{"generic", "your client's MCP settings", usualSettings},
            {"claude-code", ".mcp.json in your project", usualSettings},
            {"claude-desktop", "claude_desktop_config.json", usualSettings},
            {"codex", "~/.codex/config.toml", codexSettings},
            {"cursor", "~/.cursor/mcp.json", usualSettings},
            {"gemini", "~/.gemini/settings.json", usualSettings},
            {"opencode", "~/.config/opencode/opencode.json", openCodeSettings},
            {"vscode", ".vscode/mcp.json in your workspace", vsCodeSettings},
            {"windsurf", "~/.codeium/windsurf/mcp_config.json", usualSettings},
            {"zed", "~/.config/zed/settings.json", zedSettings}};
}

} // namespace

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
    McpLaunch launch{QCoreApplication::applicationFilePath(), {"mcp"}};
    for (const char* flag : {"virtual", "groups", "desktop"})
        if (flags.isSet(flag))
            launch.arguments << QString("--%1=%2").arg(flag, flags.value(flag));
    // Clients pass on few variables, and without these a host cannot find the desktop, or show its approvals.
    for (const QString& name : Platform::current().sessionVariables())
        if (const QString value = qEnvironmentVariable(qPrintable(name)); !value.isEmpty())
            launch.variables[name] = value;
    printLine(client->settings(launch));
    printError(QString("Merge this into %1.").arg(client->file));
    if (!flags.isSet("virtual") && Platform::current().ownDesktop().name.isEmpty())
        printError("There is no display here. Run this on your desktop, or add --virtual.");
    return 0;
}

} // namespace clawd
