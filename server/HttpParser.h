#pragma once

#include "server/HttpServer.h"

#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>

namespace clawd {

// Fails in a build that was made without Qt HttpServer.
Status checkHttpIsBuiltIn();

using OpenSockets = QList<QPointer<QTcpSocket>>;

using ParsedHttp = std::function<void(QTcpSocket*, const HttpRequest&)>;

// Has QHttpServer read the requests of the listener's connections; it writes nothing to them. This is the
// only file that knows its API, which differs between Qt 6.4 and 6.8. `owner` takes the listener, and
// `sockets` must last as long as that.
void parseHttp(QTcpServer* listener, const OpenSockets& sockets, const ParsedHttp& onRequest, QObject* owner);

} // namespace clawd
