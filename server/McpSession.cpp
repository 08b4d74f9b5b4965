#include "server/McpSession.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/runtime/ArgumentCheck.h"
#include "core/runtime/Manual.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QUuid>

namespace clawd {
namespace {

const QString statelessVersion = "2026-07-28";
const QStringList handshakeVersions{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
const QString metaPrefix = "io.modelcontextprotocol/";

constexpr int parseError = -32700;
constexpr int invalidRequest = -32600;
constexpr int methodNotFound = -32601;
constexpr int invalidParams = -32602;
constexpr int unsupportedVersion = -32022;

QJsonObject serverInfo() {
    return {{"name", "clawdcursor"}, {"version", QCoreApplication::applicationVersion()}};
}

QJsonObject introduction() {
    return {{"capabilities", QJsonObject{{"tools", QJsonObject()}}}, {"instructions", adviceForAgents()}};
}

QJsonObject merged(QJsonObject into, const QJsonObject& more) {
    for (auto entry = more.begin(); entry != more.end(); ++entry)
        into[entry.key()] = *entry;
    return into;
}

QJsonObject resultMessage(const QJsonValue& id, const QJsonObject& result) {
    return {{"jsonrpc", "2.0"}, {"id", id}, {"result", result}};
}

// The id 7 and the id "7" are different requests.
QString keyOf(const QJsonValue& id) {
    return (id.isString() ? "s" : "n") + id.toVariant().toString();
}

QJsonObject toolResult(const ToolReply& reply) {
    QJsonArray content;
    if (!reply.jpeg.isEmpty())
        content << QJsonObject{{"type", "image"},
                               {"data", QString::fromLatin1(reply.jpeg.toBase64())},
                               {"mimeType", "image/jpeg"}};
    content << QJsonObject{
        {"type", "text"},
        {"text", reply.fullText() + (reply.failure ? "\ncode: " + wireName(*reply.failure) : QString())}};
    QJsonObject result{{"content", content}};
    if (reply.failure)
        result["isError"] = true;
    return result;
}

QString clientName(const QJsonValue& info) {
    return info["name"].toString().isEmpty() ? "MCP client"
                                             : "MCP client " + quoted(info["name"].toString(), 60);
}

} // namespace

McpSession::McpSession(const Services& services, QStringList groups,
                       std::function<void(const QJsonObject&)> send)
    : m_services(services), m_groups(std::move(groups)),
      m_send(std::move(send)), m_caller{QUuid::createUuid().toString(), clientName({})} {}

McpSession::~McpSession() {
    const std::scoped_lock lock(m_running->mutex);
    for (std::stop_source& job : m_running->byId)
        job.request_stop();
}

QJsonObject McpSession::errorMessage(const QJsonValue& id, int code, const QString& message) {
    return {{"jsonrpc", "2.0"},
            {"id", id.isString() || id.isDouble() ? id : QJsonValue()},
            {"error", QJsonObject{{"code", code}, {"message", message}}}};
}

void McpSession::receive(const QByteArray& line) {
    if (line.trimmed().isEmpty())
        return;
    const auto parsed = parseJsonObject(line, "The message");
    if (!parsed)
        return m_send(errorMessage({}, QJsonDocument::fromJson(line).isArray() ? invalidRequest : parseError,
                                   parsed.error().message));
    const QJsonObject& message = *parsed;
    const QJsonValue id = message["id"];
    if (message.contains("result") || message.contains("error"))
        return;
    if (message["jsonrpc"] != "2.0" || !message["method"].isString() ||
        !(id.isUndefined() || id.isString() || id.isDouble()))
        return m_send(errorMessage(id, invalidRequest, "This is not a JSON-RPC 2.0 request."));
    if (!id.isUndefined())
        return request(id, message["method"].toString(), message["params"].toObject());
    if (message["method"] == "notifications/cancelled") {
        const std::scoped_lock lock(m_running->mutex);
        m_running->byId.take(keyOf(message["params"]["requestId"])).request_stop();
    }
}

void McpSession::request(const QJsonValue& id, const QString& method, const QJsonObject& params) {
    if (method == "initialize")
        return m_send(resultMessage(id, initialize(params)));

    const QJsonValue version = params["_meta"][metaPrefix + "protocolVersion"];
    const QJsonArray versions = QJsonArray::fromStringList(QStringList{statelessVersion} + handshakeVersions);
    if (version.isString() && !versions.contains(version)) {
        QJsonObject refusal = errorMessage(id, unsupportedVersion, "Unsupported protocol version");
        refusal["error"] = merged(refusal["error"].toObject(),
                                  {{"data", QJsonObject{{"supported", versions}, {"requested", version}}}});
        return m_send(refusal);
    }
    QJsonObject envelope;
    QJsonObject cacheable;
    if (version == statelessVersion || method == "server/discover") {
        envelope = {{"resultType", "complete"},
                    {"_meta", QJsonObject{{metaPrefix + "serverInfo", serverInfo()}}}};
        cacheable = merged(envelope, {{"ttlMs", 60'000}, {"cacheScope", "private"}});
    }
    if (method == "server/discover")
        m_send(resultMessage(id, merged(merged(cacheable, introduction()), {{"supportedVersions", versions}})));
    else if (method == "tools/list")
        m_send(resultMessage(id, merged(cacheable, {{"tools", listTools()}})));
    else if (method == "tools/call")
        callTool(id, params, envelope);
    else if (method == "ping")
        m_send(resultMessage(id, envelope));
    else
        m_send(errorMessage(id, methodNotFound, QString("There is no method %1.").arg(quoted(method))));
}

QJsonObject McpSession::initialize(const QJsonObject& params) {
    m_caller.name = clientName(params["clientInfo"]);
    const QString wanted = params["protocolVersion"].toString();
    return merged(introduction(),
                  {{"protocolVersion", handshakeVersions.contains(wanted) ? wanted : handshakeVersions.first()},
                   {"serverInfo", serverInfo()}});
}

QJsonArray McpSession::listTools() const {
    QJsonArray list;
    for (const ToolSpec& tool : m_services.registry.all())
        if (offers(tool))
            list << QJsonObject{
                {"name", tool.name},
                {"description", tool.description},
                {"inputSchema", jsonSchemaOf(tool.params)},
                {"annotations", QJsonObject{{"readOnlyHint", tool.kind == ToolSpec::Kind::Reads},
                                            {"destructiveHint", tool.kind == ToolSpec::Kind::Acts}}}};
    return list;
}

void McpSession::callTool(const QJsonValue& id, const QJsonObject& params, const QJsonObject& envelope) {
    const QString name = params["name"].toString();
    const QJsonValue arguments = params["arguments"];
    const auto tool = m_services.registry.find(name);
    if (!tool || !offers(**tool))
        return m_send(errorMessage(id, invalidParams,
                                   tool ? QString("%1 is not in the groups of this server.").arg(name)
                                        : tool.error().sentence()));
    if (!arguments.isObject() && !arguments.isNull() && !arguments.isUndefined())
        return m_send(errorMessage(id, invalidParams, "\"arguments\" must be an object."));

    Call call{m_caller, name, arguments.toObject()};
    if (const QJsonValue info = params["_meta"][metaPrefix + "clientInfo"]; info.isObject())
        call.caller.name = clientName(info);
    if (const QJsonValue token = params["_meta"]["progressToken"]; token.isString() || token.isDouble())
        call.progress = [send = m_send, token, count = std::make_shared<int>(0)](const QString& text) {
            send(
                {{"jsonrpc", "2.0"},
                 {"method", "notifications/progress"},
                 {"params", QJsonObject{{"progressToken", token}, {"progress", ++*count}, {"message", text}}}});
        };

    // The entry is made first, because the job may end before `submit` returns.
    const QString key = keyOf(id);
    std::unique_lock lock(m_running->mutex);
    if (m_running->byId.contains(key))
        return m_send(errorMessage(id, invalidRequest, "A request with this id is still running."));
    m_running->byId.insert(key, {});
    lock.unlock();
    const std::stop_source job =
        m_services.dispatcher.submit(call, [=, send = m_send, running = m_running](const ToolReply& reply) {
            const std::scoped_lock again(running->mutex);
            // A request that the client cancelled gets no answer.
            if (running->byId.remove(key))
                send(resultMessage(id, merged(toolResult(reply), envelope)));
        });
    lock.lock();
    if (m_running->byId.contains(key))
        m_running->byId[key] = job;
}

} // namespace clawd
