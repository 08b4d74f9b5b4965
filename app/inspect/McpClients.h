#pragma once

#include <QJsonObject>

namespace clawd {

// How a client starts `clawdcursor mcp`.
struct McpLaunch {
    QString program;
    QStringList arguments;
    // Clients pass on few variables, and without these a host cannot find the desktop, or show its approvals.
    QStringList variableNames;
};

struct McpClient {
    QString name;  // As --print-config takes it.
    QString title; // Empty for the one that stands for any other.
    QString file;
    QString (*settings)(const McpLaunch&);
};

QList<McpClient> mcpClients();

} // namespace clawd
