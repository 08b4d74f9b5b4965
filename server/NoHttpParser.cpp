#include "server/HttpParser.h"

// In the place of HttpParser.cpp, in a build without Qt HttpServer.
namespace clawd {

Status checkHttpIsBuiltIn() {
    return Error{ErrorCode::Unsupported,
                 "This build has no REST and no bridge: it was made without Qt HttpServer.",
                 "MCP over standard input and the command line work without it."};
}

void parseHttp(QTcpServer* listener, const OpenSockets& /*sockets*/, const ParsedHttp& /*onRequest*/,
               QObject* owner) {
    listener->setParent(owner);
    listener->close();
}

} // namespace clawd
