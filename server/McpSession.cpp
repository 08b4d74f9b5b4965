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
const QString batchingVersion = "2025-03-26";
// From this version on, an error that belongs to no request has no id. Before it, the id is null.
const QString firstWithoutNullId = "2025-11-25";
const QString metaPrefix = "io.modelcontextprotocol/";

// How long a client may cache the tool list, which changes as the user offers flows.
constexpr Millis toolListLifetime = 60s;

QJsonObject serverInfo() {
    return {{"name", "clawdcursor"}, {"version", QCoreApplication::applicationVersion()}};
}

QJsonObject introduction(bool announcesChanges = false) {
    const QJsonObject tools = announcesChanges ? QJsonObject{{"listChanged", true}} : QJsonObject();
    return {{"capabilities", QJsonObject{{"tools", tools}}}, {"instructions", adviceForAgents()}};
}

QJsonObject merged(QJsonObject into, const QJsonObject& more) {
    for (auto entry = more.begin(); entry != more.end(); ++entry)
        into[entry.key()] = *entry;
    return into;
}

QJsonObject resultMessage(const QJsonValue& id, const QJsonObject& result) {
    return {{"jsonrpc", "2.0"}, {"id", id}, {"result", result}};
}

QJsonObject progressMessage(const QJsonValue& token, int count, const QString& text) {
    return {{"jsonrpc", "2.0"},
            {"method", "notifications/progress"},
            {"params", QJsonObject{{"progressToken", token}, {"progress", count}, {"message", text}}}};
}

// The id 7 and the id "7" are different requests.
QString keyOf(const QJsonValue& id) {
    return (id.isString() ? "s" : "n") + id.toVariant().toString();
}

// With a tool's name, it has the reply as JSON too.
QJsonObject toolResult(const ToolReply& reply, const QString& tool) {
    QJsonArray content;
    if (!reply.jpeg.isEmpty())
        content << QJsonObject{{"type", "image"},
                               {"data", QString::fromLatin1(reply.jpeg.toBase64())},
                               {"mimeType", "image/jpeg"}};
    content << QJsonObject{
        {"type", "text"},
        {"text", reply.fullText() + (reply.failure ? "\ncode: " + wireName(*reply.failure) : QString())}};
    QJsonObject result{{"content", content}};
    if (!tool.isEmpty()) {
        QJsonObject structured = reply.toJson(tool);
        structured.remove("image");
        result["structuredContent"] = structured;
    }
    if (reply.failure)
        result["isError"] = true;
    return result;
}

QString clientName(const QJsonValue& info) {
    return info["name"].toString().isEmpty() ? "MCP client"
                                             : "MCP client " + quoted(info["name"].toString(), 60);
}

} // namespace

Status McpSession::checkGroups(const ToolRegistry& registry, const QStringList& groups) {
    QStringList known = registry.categories() << "flows";
    known.removeDuplicates();
    for (const QString& group : groups)
        if (!known.contains(group))
            return Error{ErrorCode::InvalidArgument,
                         QString("There is no group \"%1\". The groups are: %2.").arg(group, known.join(", "))};
    return {};
}

McpSession::McpSession(const ToolRegistry& registry, Options options, Submit submit)
    : m_registry(registry), m_options(std::move(options)),
      m_submit(std::move(submit)), m_caller{m_options.callerId.isEmpty() ? QUuid::createUuid().toString()
                                                                         : m_options.callerId,
                                            clientName({}), false, m_options.isCompact} {}

McpSession::~McpSession() {
    const std::scoped_lock lock(m_running->mutex);
    for (const auto& job : std::as_const(m_running->byId))
        job->request_stop();
}

QJsonObject McpSession::errorMessage(const QJsonValue& id, int code, const QString& message) const {
    QJsonObject json{{"jsonrpc", "2.0"}, {"error", QJsonObject{{"code", code}, {"message", message}}}};
    if (id.isString() || id.isDouble())
        json["id"] = id;
    else if (m_version < firstWithoutNullId)
        json["id"] = QJsonValue::Null;
    return json;
}

QByteArray McpSession::refusal(const QString& reason) const {
    return compactJson(errorMessage({}, invalidRequest, reason));
}

QByteArray McpSession::changeNotice() {
    if (m_listed.isEmpty() || !handshakeVersions.contains(m_version) || m_listed == listTools())
        return {};
    m_listed = {};
    return compactJson({{"jsonrpc", "2.0"}, {"method", "notifications/tools/list_changed"}});
}

void McpSession::receive(const QByteArray& line, const Channel& channel) {
    if (line.trimmed().isEmpty())
        return;
    const Answer answer = [send = channel.send](const QJsonObject& message) { send(compactJson(message)); };
    const auto message = parseJsonObject(line, "The message");
    if (message)
        return take(*message, answer, channel);
    const QJsonDocument other = QJsonDocument::fromJson(line);
    if (other.isArray() && m_version == batchingVersion)
        return handleBatch(other.array(), channel);
    answer(errorMessage({}, other.isArray() ? invalidRequest : parseError, message.error().message));
}

void McpSession::handleBatch(const QJsonArray& messages, const Channel& channel) {
    if (messages.isEmpty() || messages.size() > longestBatch)
        return channel.send(refusal(QString("A batch has 1 to %1 messages.").arg(longestBatch)));
    struct Answers {
        std::mutex mutex;
        QJsonArray all;
    };
    // The answers are sent together when the last request releases this pointer.
    const std::shared_ptr<Answers> answers(new Answers, [send = channel.send](const Answers* complete) {
        if (!complete->all.isEmpty())
            send(QJsonDocument(complete->all).toJson(QJsonDocument::Compact));
        delete complete;
    });
    for (const QJsonValue message : messages)
        take(
            message.toObject(),
            [answers](const QJsonObject& answer) {
                const std::scoped_lock lock(answers->mutex);
                answers->all << answer;
            },
            channel);
}

void McpSession::take(const QJsonObject& message, const Answer& answer, const Channel& channel) {
    const QJsonValue id = message["id"];
    if (message.contains("result") || message.contains("error"))
        return;
    if (message["jsonrpc"] != "2.0" || !message["method"].isString() ||
        !(id.isUndefined() || id.isString() || id.isDouble()))
        return answer(errorMessage(id, invalidRequest, "This is not a JSON-RPC 2.0 request."));
    if (!id.isUndefined())
        return request(id, message["method"].toString(), message["params"].toObject(), answer, channel);
    if (message["method"] == "notifications/cancelled") {
        const std::scoped_lock lock(m_running->mutex);
        if (const auto job = m_running->byId.take(keyOf(message["params"]["requestId"])))
            job->request_stop();
    }
}

void McpSession::request(const QJsonValue& id, const QString& method, const QJsonObject& params,
                         const Answer& answer, const Channel& channel) {
    if (method == "initialize")
        return answer(resultMessage(id, initialize(params)));

    const QJsonValue version = params["_meta"][metaPrefix + "protocolVersion"];
    const QJsonArray versions = QJsonArray::fromStringList(QStringList{statelessVersion} + handshakeVersions);
    if (version.isString() && !versions.contains(version)) {
        QJsonObject error = errorMessage(id, unsupportedVersion, "Unsupported protocol version");
        error["error"] = merged(error["error"].toObject(),
                                {{"data", QJsonObject{{"supported", versions}, {"requested", version}}}});
        return answer(error);
    }
    m_version = version.toString(m_version);
    QJsonObject envelope;
    QJsonObject cacheable;
    if (version == statelessVersion || method == "server/discover") {
        envelope = {{"resultType", "complete"},
                    {"_meta", QJsonObject{{metaPrefix + "serverInfo", serverInfo()}}}};
        cacheable = merged(envelope, {{"ttlMs", qint64(toolListLifetime.count())}, {"cacheScope", "private"}});
    }
    if (method == "server/discover")
        answer(resultMessage(id, merged(merged(cacheable, introduction()), {{"supportedVersions", versions}})));
    else if (method == "tools/list")
        answer(resultMessage(id, merged(cacheable, {{"tools", m_listed = listTools()}})));
    else if (method == "tools/call")
        callTool(id, params, envelope, answer, channel);
    else if (method == "ping")
        answer(resultMessage(id, envelope));
    else
        answer(errorMessage(id, methodNotFound, QString("There is no method %1.").arg(quoted(method))));
}

QJsonObject McpSession::initialize(const QJsonObject& params) {
    m_caller.name = clientName(params["clientInfo"]);
    const QString wanted = params["protocolVersion"].toString();
    m_version = handshakeVersions.contains(wanted) ? wanted : handshakeVersions.first();
    return merged(introduction(m_options.announcesChanges),
                  {{"protocolVersion", m_version}, {"serverInfo", serverInfo()}});
}

QJsonArray McpSession::listTools() const {
    QJsonArray list;
    for (const ToolSpec& tool : m_registry.all()) {
        if (!offers(tool) || (m_options.isCompact && tool.has(ToolTrait::Redundant)))
            continue;
        QJsonObject entry{
            {"name", tool.name},
            {"description", tool.description},
            {"inputSchema", m_options.isCompact ? compactSchemaOf(tool.params) : jsonSchemaOf(tool.params)}};
        const QJsonObject reads{{"readOnlyHint", tool.kind == ToolSpec::Kind::Reads}};
        const QJsonObject destroys{{"destructiveHint", tool.kind == ToolSpec::Kind::Acts}};
        // By default a tool does not only read, and may destroy.
        if (!m_options.isCompact)
            entry["annotations"] = merged(reads, destroys);
        else if (tool.kind != ToolSpec::Kind::Acts)
            entry["annotations"] = tool.kind == ToolSpec::Kind::Reads ? reads : destroys;
        if (!tool.outputSchema.isEmpty())
            entry["outputSchema"] = tool.outputSchema;
        list << entry;
    }
    return list;
}

void McpSession::callTool(const QJsonValue& id, const QJsonObject& params, const QJsonObject& envelope,
                          const Answer& answer, const Channel& channel) {
    const QString name = params["name"].toString();
    const QJsonValue arguments = params["arguments"];
    const auto tool = m_registry.find(name);
    if (!tool || !offers(*tool))
        return answer(errorMessage(id, invalidParams,
                                   tool ? QString("%1 is not in the groups of this server.").arg(name)
                                        : tool.error().sentence()));
    if (!arguments.isObject() && !arguments.isNull() && !arguments.isUndefined())
        return answer(errorMessage(id, invalidParams, "\"arguments\" must be an object."));

    // The entry is made first, because the job may end before `submit` returns.
    const QString key = keyOf(id);
    const auto job = std::make_shared<std::stop_source>();
    std::unique_lock lock(m_running->mutex);
    if (m_running->byId.contains(key))
        return answer(errorMessage(id, invalidRequest, "A request with this id is still running."));
    m_running->byId.insert(key, job);
    lock.unlock();
    // Nothing more is sent about a request that the client cancelled, even if its id is in use again.
    const auto ifWanted = [running = m_running, key, job](const std::function<void()>& tell) {
        const std::scoped_lock again(running->mutex);
        if (running->byId.value(key) == job)
            tell();
    };

    Call call{m_caller, name, arguments.toObject()};
    if (const QJsonValue info = params["_meta"][metaPrefix + "clientInfo"]; info.isObject())
        call.caller.name = clientName(info);
    if (const QJsonValue token = params["_meta"]["progressToken"]; token.isString() || token.isDouble())
        call.progress = [ifWanted, send = channel.send, token,
                         count = std::make_shared<int>(0)](const QString& text) {
            ifWanted([&] { send(compactJson(progressMessage(token, ++*count, text))); });
        };
    const bool isStructured = m_options.isStructured || !tool->outputSchema.isEmpty();
    *job = m_submit(call, [=, running = m_running](const ToolReply& reply) {
        ifWanted([&] {
            running->byId.remove(key);
            answer(resultMessage(id, merged(toolResult(reply, isStructured ? name : QString()), envelope)));
        });
    });
    channel.started(*job);
}

} // namespace clawd
