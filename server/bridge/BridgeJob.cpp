#include "server/bridge/BridgeJob.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

namespace clawd {
namespace {

// The bridge protocol's limit for delayMs.
constexpr Millis longestCallDelay = 10s;

int bridgeStatusOf(ErrorCode code) {
    switch (code) {
    case ErrorCode::InvalidArgument:
        return 400;
    case ErrorCode::Blocked:
    case ErrorCode::Denied:
    case ErrorCode::NoConsent:
        return 403;
    case ErrorCode::Unsupported:
        return 500;
    default:
        return 409;
    }
}

QString toolNameIn(const QJsonObject& call) {
    return Payload(call)[{"tool", "name"}].toString();
}

Result<QJsonObject> toolArgumentsIn(const QJsonObject& call) {
    const Payload payload(call);
    const QJsonValue given = payload[{"arguments", "args"}];
    if (given.isString())
        return parseJsonObject(given.toString().toUtf8(), "\"arguments\"");
    if (payload.has({"arguments", "args"}) && !given.isObject())
        return badField("arguments", "an object");
    return given.toObject(call);
}

} // namespace

BridgeReply BridgeReply::of(const Result<QJsonObject>& outcome) {
    if (!outcome) {
        BridgeReply reply = refusal(bridgeStatusOf(outcome.error().code), outcome.error().sentence());
        reply.body["code"] = wireName(outcome.error().code);
        return reply;
    }
    BridgeReply reply{outcome->contains("accepted") ? 202 : 200, *outcome};
    reply.body["ok"] = true;
    return reply;
}

BridgeReply BridgeReply::refusal(int status, const QString& message) {
    return {status, {{"ok", false}, {"error", message}}};
}

BridgeReply BridgeReply::tokenNeeded() {
    return refusal(401, "Screenshots and clicks need the header \"Authorization: Bearer <token>\" or "
                        "\"x-openclicky-token: <token>\"; `clawdcursor token` prints the token.");
}

Result<PreparedCommand> BridgeJob::prepare(const BridgeCommand& command, const QJsonObject& fields) const {
    const Payload payload(fields);
    TRY_SET(const ScreenLayout layout, bridge.observer.readPorts().windows.layout());
    TRY_SET(const BridgeCoordinates space, payload.space({layout, bridge.countsFromBottom()}));
    return command.prepare({host, bridge, files, payload, space});
}

BridgeReply BridgeJob::command(const BridgeCommand& command, const QJsonObject& body) const {
    if (command.needsToken && !hasToken)
        return BridgeReply::tokenNeeded();
    const Result<PreparedCommand> prepared = prepare(command, body);
    if (!prepared)
        return BridgeReply::of(prepared.error());
    BridgeReply reply = BridgeReply::of((*prepared)(context));
    executed({{"ok", reply.ok()}});
    return reply;
}

BridgeReply BridgeJob::toolCall(const QJsonObject& body) const {
    const auto found = BridgeCommand::named(toolNameIn(body));
    const auto arguments = found ? toolArgumentsIn(body) : found.error();
    return arguments ? command(**found, *arguments) : BridgeReply::of(arguments);
}

BridgeReply BridgeJob::toolCalls(const QJsonObject& body) const {
    const auto calls = Payload(body).list({"calls", "tool_calls", "tools"}, 100);
    if (!calls)
        return BridgeReply::of(calls.error());
    struct Planned {
        QString tool;
        Millis delay;
        PreparedCommand prepared;
    };
    QList<Planned> plan;
    bool needsToken = false;
    const auto add = [&](const QJsonObject& call) -> Status {
        TRY_SET(const BridgeCommand* found, BridgeCommand::named(toolNameIn(call)));
        needsToken |= found->needsToken;
        TRY_SET(const double delay, Payload(call).number({"delayMs", "waitMs"}, 0));
        TRY_SET(const QJsonObject arguments, toolArgumentsIn(call));
        TRY_SET(const PreparedCommand prepared, prepare(*found, arguments));
        plan << Planned{toolNameIn(call),
                        Millis(qRound(std::clamp(delay, 0.0, double(longestCallDelay.count())))), prepared};
        return {};
    };
    for (const QJsonValue call : *calls) {
        const Status added = add(call.toObject());
        if (needsToken && !hasToken)
            return BridgeReply::tokenNeeded();
        if (!added)
            return BridgeReply::of(
                Error{added.error().code,
                      QString("In call %1, counted from 0: ").arg(plan.size()) + added.error().sentence()});
    }

    QJsonArray results;
    bool allOk = true;
    Status mayContinue;
    for (const Planned& call : std::as_const(plan)) {
        if (mayContinue)
            mayContinue = context.pause(call.delay);
        const Result<QJsonObject> outcome = mayContinue ? call.prepared(context) : mayContinue.error();
        // Stopping one call stops the rest of the batch.
        if (!outcome && outcome.error().code == ErrorCode::Stopped)
            mayContinue = outcome.error();
        const BridgeReply reply = BridgeReply::of(outcome);
        allOk &= reply.ok();
        results << QJsonObject{{"index", results.size()},
                               {"tool", call.tool},
                               {"ok", reply.ok()},
                               {"statusCode", reply.status},
                               {"body", reply.body}};
    }
    executed({{"ok", allOk}, {"count", results.size()}});
    return {allOk ? 200 : 207, {{"ok", allOk}, {"results", results}}};
}

BridgeReply BridgeJob::jsonRpc(const QJsonObject& message) const {
    const auto answer = [&](const QString& key, const QJsonObject& value, int status = 200) {
        const QJsonValue id = message.contains("id") ? message["id"] : QJsonValue::Null;
        return BridgeReply{status, {{"jsonrpc", "2.0"}, {"id", id}, {key, value}}};
    };
    const auto fault = [&](int code, const QString& text) {
        return answer("error", {{"code", code}, {"message", text}});
    };
    const QString method = message["method"].toString();
    if (method.isEmpty())
        return fault(-32600, "The body must be a JSON-RPC request with a \"method\".");
    if (!message.contains("id") && method.startsWith("notifications/"))
        return {202};
    if (method == "initialize")
        return answer("result",
                      {{"protocolVersion", "2024-11-05"},
                       {"serverInfo", QJsonObject{{"name", bridgeName}, {"version", "1.0.0"}}},
                       {"capabilities", QJsonObject{{"tools", QJsonObject{{"listChanged", false}}}}}});
    if (method == "ping")
        return answer("result", {});
    if (method == "tools/list")
        return answer("result", {{"tools", bridgeTools()}});
    if (method != "tools/call")
        return fault(-32601, QString("There is no method %1.").arg(quoted(method)));

    const QJsonObject call = message["params"].toObject();
    if (const auto found = BridgeCommand::named(toolNameIn(call)); !found)
        return fault(-32602, found.error().sentence());
    const BridgeReply reply = toolCall(call);
    const QString text =
        reply.ok() ? QString::fromUtf8(compactJson(reply.body)) : reply.body["error"].toString();
    // Not 202, which tells an MCP client that there is nothing to read.
    return answer(
        "result",
        {{"content", QJsonArray{QJsonObject{{"type", "text"}, {"text", text}}}}, {"isError", !reply.ok()}},
        reply.ok() ? 200 : reply.status);
}

} // namespace clawd
