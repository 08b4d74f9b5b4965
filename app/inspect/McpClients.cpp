#include "app/inspect/McpClients.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace clawd {
namespace {

QJsonObject variablesOf(const McpLaunch& launch) {
    QJsonObject variables;
    for (const QString& name : launch.variableNames)
        if (const QString value = qEnvironmentVariable(qPrintable(name)); !value.isEmpty())
            variables[name] = value;
    return variables;
}

QString settingsUnder(const QString& key, const QJsonObject& entry) {
    return QString::fromUtf8(QJsonDocument(QJsonObject{{key, QJsonObject{{"clawdcursor", entry}}}}).toJson())
        .trimmed();
}

QJsonObject usualEntry(const McpLaunch& launch) {
    return {{"command", launch.program},
            {"args", QJsonArray::fromStringList(launch.arguments)},
            {"env", variablesOf(launch)}};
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
                {"environment", variablesOf(launch)}});
}

// Codex can pass variables on by name, which keeps working after the next login.
QString codexSettings(const McpLaunch& launch) {
    // What Qt writes for a JSON list of strings is TOML too.
    const auto list = [](const QStringList& texts) {
        return QString::fromUtf8(
            QJsonDocument(QJsonArray::fromStringList(texts)).toJson(QJsonDocument::Compact));
    };
    return QString("[mcp_servers.clawdcursor]\ncommand = %1\nargs = %2\nenv_vars = %3\ntool_timeout_sec = 600")
        .arg(list({launch.program}).sliced(1).chopped(1), list(launch.arguments), list(launch.variableNames));
}

} // namespace

QList<McpClient> mcpClients() {
    return {{"generic", "", "your client's MCP settings", usualSettings},
            {"claude-code", "Claude Code", ".mcp.json in your project", usualSettings},
            {"claude-desktop", "Claude Desktop", "claude_desktop_config.json", usualSettings},
            {"codex", "Codex", "~/.codex/config.toml", codexSettings},
            {"cursor", "Cursor", "~/.cursor/mcp.json", usualSettings},
            {"gemini", "Gemini CLI", "~/.gemini/settings.json", usualSettings},
            {"opencode", "OpenCode", "~/.config/opencode/opencode.json", openCodeSettings},
            {"vscode", "Visual Studio Code", ".vscode/mcp.json in your workspace", vsCodeSettings},
            {"windsurf", "Windsurf", "~/.codeium/windsurf/mcp_config.json", usualSettings},
            {"zed", "Zed", "~/.config/zed/settings.json", zedSettings}};
}

} // namespace clawd
