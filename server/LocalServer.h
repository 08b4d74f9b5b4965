#pragma once

#include "server/Services.h"

#include <QLocalServer>

namespace clawd {

// The owner-only socket behind our commands. Messages are JSON objects, one to a line. The first names the
// `command`; after "mcp" the connection carries MCP and nothing else, so an MCP client cannot approve.
class LocalServer : public QLocalServer {
public:
    LocalServer(const Services& services, std::atomic<int>& clientCount, QObject* parent);

    Status open(const QString& path);

    static constexpr qint64 longestLine = 8 * 1024 * 1024;
};

} // namespace clawd
