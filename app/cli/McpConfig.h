#pragma once

#include "app/cli/Command.h"

namespace clawd {

QStringList mcpClientNames();

// Prints the settings with which a client starts `clawdcursor mcp` with these flags, and on standard error
// where they go. It writes no file.
Result<int> printMcpConfig(const QCommandLineParser& flags);

} // namespace clawd
