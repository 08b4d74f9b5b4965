#include "server/McpOverHttp.h"

#include "core/base/Files.h"
#include "core/base/Mailbox.h"

#include <QTcpSocket>
#include <QUuid>

namespace clawd {
namespace {

constexpr int headerMismatch = -32020;

HttpResponse rpcError(int status, const QJsonValue& id, int code, const QString& text) {
    return HttpResponse::json(
        QJsonObject{{"jsonrpc", "2.0"}, {"id", id}, {"error", QJsonObject{{"code", code}, {"message", text}}}},
        status);
}

// The stateless protocol repeats parts of the message in headers, for what routes it.
QByteArray firstMismatchedHeader(const HttpRequest& request, const QJsonObject& message) {
    const QJsonValue version = message["params"]["_meta"]["io.modelcontextprotocol/protocolVersion"];
    if (!version.isString())
        return {};
    const QJsonValue name = message["method"] == "tools/call" ? message["params"]["name"] : QJsonValue();
    for (const auto& [header, value] :
         {std::pair("mcp-protocol-version", version), std::pair("mcp-method", message["method"]),
          std::pair("mcp-name", name)})
        if (value.isString() && request.headers.value(header) != value.toString().toUtf8())
            return header;
    return {};
}

int statusOf(const QByteArray& answer, bool isStateless) {
    static const QHash<int, int> byCode{{McpSession::invalidRequest, 400},
                                        {McpSession::unsupportedVersion, 400},
                                        {McpSession::methodNotFound, 404}};
    if (answer.isEmpty())
        return 202;
    // A session's client would take 404 for the session's end.
    const bool isError = isStateless && answer.startsWith(R"({"error")");
    return isError ? byCode.value(parseJsonObject(answer, {}).valueOr({}).value("error")["code"].toInt(), 200)
                   : 200;
}

// It responds once the session has let go of it.
McpSession::Channel singleResponse(const HttpExchange& exchange, const HttpResponse& head, bool isStateless,
                                   const std::shared_ptr<McpSession>& session) {
    const std::shared_ptr<QByteArray> last(
        new QByteArray, [=, respond = exchange.respond](const QByteArray* answer) {
            respond({statusOf(*answer, isStateless), "application/json", *answer, head.headers});
            delete answer;
        });
    return {[last, session](const QByteArray& message) { *last = message; }, exchange.cancelOnLeave};
}

McpSession::Channel eventStream(const HttpExchange& exchange, const std::shared_ptr<McpSession>& session) {
    QTcpSocket* socket = exchange.stream({200, "text/event-stream"});
    const Mailbox mailbox(socket);
    const Subscription closing(nullptr,
                               [=](void*) { mailbox.post([socket] { socket->disconnectFromHost(); }); });
    return {[socket, mailbox, closing, session](const QByteArray& message) {
                mailbox.post([socket, message] { socket->write("event: message\ndata: " + message + "\n\n"); });
            },
            exchange.cancelOnLeave};
}

} // namespace

Result<std::shared_ptr<McpSession>> McpOverHttp::newSession(const HttpRequest& request,
                                                            const QString& callerId) const {
    const QString format = request.query.queryItemValue("format").toLower();
    if (!QStringList{"", "full", "compact"}.contains(format))
        return Error{ErrorCode::InvalidArgument, "The format must be full or compact."};
    const McpSession::Options options{.groups = request.query.queryItemValue("groups", QUrl::FullyDecoded)
                                                    .toLower()
                                                    .remove(' ')
                                                    .split(',', Qt::SkipEmptyParts),
                                      .isCompact = format == "compact",
                                      .isStructured = format != "compact",
                                      .callerId = callerId};
    TRY(McpSession::checkGroups(m_services.registry, options.groups));
    return std::make_shared<McpSession>(m_services.registry, options,
                                        std::bind_front(&Dispatcher::submit, &m_services.dispatcher));
}

void McpOverHttp::handle(const HttpRequest& request, const QJsonObject& message, const HttpExchange& exchange) {
    if (const QByteArray header = firstMismatchedHeader(request, message); !header.isEmpty())
        return exchange.respond(
            rpcError(400, message["id"], headerMismatch,
                     QString("The header %1 is missing, or differs from the message.").arg(header)));
    const bool begins = message["method"] == "initialize";
    const QByteArray id =
        begins ? QUuid::createUuid().toByteArray(QUuid::Id128) : request.headers.value("mcp-session-id");
    const std::shared_ptr<McpSession>* known = m_sessions.object(id);
    if (!known && !begins && !id.isEmpty())
        return exchange.respond(rpcError(404, message["id"], McpSession::invalidRequest,
                                         "That session has ended. Initialize again."));
    // Requests without a session count as one caller, as those of REST do.
    const auto session = known ? *known : newSession(request, begins ? QString() : "mcp over http");
    if (!session)
        return exchange.respond(
            rpcError(400, message["id"], McpSession::invalidRequest, session.error().message));
    HttpResponse head;
    if (begins) {
        m_sessions.insert(id, new std::shared_ptr(*session));
        head.headers.emplace_back("Mcp-Session-Id", id);
    }
    const bool wantsProgress = message["method"] == "tools/call" &&
                               !message["params"]["_meta"]["progressToken"].isUndefined() &&
                               request.headers.value("accept").contains("text/event-stream");
    (*session)->receive(compactJson(message), wantsProgress
                                                  ? eventStream(exchange, *session)
                                                  : singleResponse(exchange, head, id.isEmpty(), *session));
}

} // namespace clawd
