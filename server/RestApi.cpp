#include "server/RestApi.h"

#include "core/base/Files.h"
#include "core/base/Native.h"
#include "core/guides/Learning.h"
#include "core/runtime/ArgumentCheck.h"
#include "core/runtime/Manual.h"
#include "server/ActionRoute.h"
#include "server/OpenApi.h"
#include "server/Token.h"

#include <QCoreApplication>

namespace clawd {
namespace {

const Caller restCaller{"rest", "REST client"};

HttpResponse toolError(const ToolReply& reply) {
    return HttpResponse::json(QJsonObject{{"error", reply.text}, {"code", wireName(*reply.failure)}}, 400);
}

} // namespace

void RestApi::handle(const HttpRequest& request, HttpExchange exchange) {
    if (const Status local = request.isFromLocalProgram(); !local)
        return exchange.respond(HttpResponse::error(403, local.error().message));
    if (const QByteArray origin = request.headers.value("origin"); !origin.isEmpty()) {
        exchange.respond = [origin, respond = exchange.respond](HttpResponse response) {
            response.headers += {{"Access-Control-Allow-Origin", origin},
                                 {"Access-Control-Allow-Methods", "GET,POST,DELETE,OPTIONS"},
                                 {"Access-Control-Allow-Headers", "Content-Type, Authorization"},
                                 {"Vary", "Origin"}};
            respond(response);
        };
    }
    if (const auto response = route(request, exchange))
        exchange.respond(*response);
}

RestApi::MaybeResponse RestApi::route(const HttpRequest& request, const HttpExchange& exchange) {
    struct Route {
        QByteArray method;
        MaybeResponse (RestApi::*serve)(const RouteCall&);
        bool open = false;
    };
    static const QHash<QString, Route> routes{{"health", {"GET", &RestApi::health, true}},
                                              {"tools", {"GET", &RestApi::tools, true}},
                                              {"docs", {"GET", &RestApi::docs, true}},
                                              {"openapi.json", {"GET", &RestApi::openApi, true}},
                                              {"status", {"GET", &RestApi::status, true}},
                                              {"execute/", {"POST", &RestApi::execute}},
                                              {"mcp", {"POST", &RestApi::mcp}},
                                              {"confirm", {"POST", &RestApi::confirm}},
                                              {"abort", {"POST", &RestApi::abort}},
                                              {"stop", {"POST", &RestApi::stop}},
                                              {"logs", {"GET", &RestApi::logs}},
                                              {"screenshot", {"GET", &RestApi::screenshot}},
                                              {"action", {"POST", &RestApi::action}},
                                              {"step", {"POST", &RestApi::step}},
                                              {"learn", {"POST", &RestApi::learn}},
                                              {"task", {"POST", &RestApi::task}},
                                              {"run", {"POST", &RestApi::run}},
                                              {"test", {"POST", &RestApi::test}},
                                              {"runs", {"GET", &RestApi::runs}},
                                              {"stop-run", {"POST", &RestApi::stopRun}},
                                              {"task-logs", {"GET", &RestApi::taskLogs}},
                                              {"task-logs/", {"GET", &RestApi::currentTaskLog}}};
    if (request.method == "OPTIONS")
        return HttpResponse{204};
    const QStringList parts = request.path.split('/', Qt::SkipEmptyParts);
    const auto found =
        routes.find(parts.value(0) + QString(parts.size() - std::min<qsizetype>(parts.size(), 1), '/'));
    if (found == routes.end())
        return HttpResponse::error(404, "There is no such route. GET /docs describes the tools.");
    if (found->method != request.method) {
        HttpResponse response =
            HttpResponse::error(405, QString("This route takes %1.").arg(QString::fromLatin1(found->method)));
        response.headers.emplace_back("Allow", found->method);
        return response;
    }
    const bool hasToken =
        request.headers.contains("authorization") && token::authorizes(request.headers.value("authorization"));
    if (!hasToken && !found->open)
        return HttpResponse::error(
            401, "Send the header \"Authorization: Bearer <token>\"; `clawdcursor token` prints the token.");
    const auto body =
        request.body.trimmed().isEmpty() ? QJsonObject() : parseJsonObject(request.body, "The body");
    if (!body)
        return toolError(ToolReply::failed(body.error()));
    return (this->*found->serve)({request, *body, hasToken, exchange});
}

RestApi::MaybeResponse RestApi::submit(const RouteCall& routed, const QString& tool,
                                       const QJsonObject& arguments,
                                       const std::function<HttpResponse(const ToolReply&)>& present) {
    routed.exchange.cancelOnLeave(m_services.dispatcher.submit(
        {restCaller, tool, arguments},
        [present, respond = routed.exchange.respond](const ToolReply& reply) { respond(present(reply)); }));
    return std::nullopt;
}

RestApi::MaybeResponse RestApi::health(const RouteCall& /*routed*/) {
    return HttpResponse::json(QJsonObject{{"status", "ok"},
                                          {"version", QCoreApplication::applicationVersion()},
                                          {"compat", "0.7.5"},
                                          {"tools", m_services.registry.all().size()},
                                          {"platform", native::systemName()}});
}

RestApi::MaybeResponse RestApi::tools(const RouteCall& routed) {
    if (routed.request.query.queryItemValue("format") == "raw")
        return HttpResponse::json(schemasOf(m_services.registry));
    QJsonArray list;
    for (const QJsonValue tool :
         schemasOf(m_services.registry, routed.request.query.queryItemValue("format") == "compact")) {
        QJsonObject function = tool.toObject();
        function.remove("category");
        list << QJsonObject{{"type", "function"}, {"function", function}};
    }
    return HttpResponse::json(list);
}

RestApi::MaybeResponse RestApi::docs(const RouteCall& /*routed*/) {
    return HttpResponse{200, "text/markdown; charset=utf-8", manualOf(m_services.registry).toUtf8()};
}

RestApi::MaybeResponse RestApi::openApi(const RouteCall& routed) {
    const QString address = "http://" + QString::fromLatin1(routed.request.headers.value("host"));
    return HttpResponse::json(openApiOf(m_services.registry, address));
}

RestApi::MaybeResponse RestApi::status(const RouteCall& routed) {
    const QJsonObject json = m_services.status(routed.hasToken);
    if (json.contains("pending"))
        m_shownApproval = json["pending"]["id"].toString();
    return HttpResponse::json(json);
}

RestApi::MaybeResponse RestApi::execute(const RouteCall& routed) {
    const QString name = routed.request.path.split('/', Qt::SkipEmptyParts).last();
    if (const auto tool = m_services.registry.find(name); !tool)
        return HttpResponse::json(
            QJsonObject{{"error", tool.error().sentence()},
                        {"available", QJsonArray::fromStringList(m_services.registry.names())}},
            404);
    return submit(routed, name, routed.body, [name](const ToolReply& reply) {
        return HttpResponse::json(reply.toJson(name), reply.failure ? 400 : 200);
    });
}

RestApi::MaybeResponse RestApi::step(const RouteCall& routed) {
    QJsonObject arguments = routed.body;
    if (const QJsonValue flow = routed.body["flow"]; flow.isObject())
        arguments["flow"] = QString::fromUtf8(compactJson(flow.toObject()));
    routed.exchange.cancelOnLeave(m_services.dispatcher.submit(
        {.caller = restCaller, .arguments = arguments, .unlisted = *m_services.personal.find("step")},
        [respond = routed.exchange.respond](const ToolReply& reply) {
            respond(HttpResponse::json(reply.toJson("step"), reply.failure ? 400 : 200));
        }));
    return std::nullopt;
}

RestApi::MaybeResponse RestApi::mcp(const RouteCall& routed) {
    m_mcp.handle(routed.request, routed.body, routed.exchange);
    return std::nullopt;
}

RestApi::MaybeResponse RestApi::confirm(const RouteCall& routed) {
    const auto arguments = checkArguments(
        {{.name = "approved", .type = ParamType::Boolean, .required = true}, {"id"}}, routed.body);
    if (!arguments)
        return toolError(ToolReply::failed(arguments.error()));
    const bool approved = (*arguments)["approved"].toBool();
    const auto pending = m_services.approvals.pending();
    if (!pending || pending->id != (*arguments)["id"].toString(pending->id))
        return HttpResponse::error(404, "No such approval is waiting.");
    const bool mayApprove = m_services.approvalMode == ApprovalMode::Api ||
                            (m_services.approvalMode == ApprovalMode::Tasks && pending->isForTask);
    if (approved && (!mayApprove || pending->isForRun))
        return HttpResponse::error(
            403, "Only the user can approve this, in the dialog or with `clawdcursor approve`.");
    // An answer meant for an earlier request must not approve one that the caller has not seen.
    if (approved && !arguments->contains("id") && m_shownApproval != pending->id)
        return HttpResponse::error(409, "Read GET /status first, or pass the request's id.");
    if (!m_services.approvals.answer(pending->id, approved ? Answer::Once : Answer::Deny, "POST /confirm"))
        return HttpResponse::error(404, "No such approval is waiting.");
    return HttpResponse::json(QJsonObject{{"confirmed", approved}, {"action", pending->description()}});
}

RestApi::MaybeResponse RestApi::abort(const RouteCall& /*routed*/) {
    m_services.log.add("warn", "POST /abort stopped what was running");
    m_runs.stop({});
    m_services.dispatcher.stopAll();
    return HttpResponse::json(QJsonObject{{"aborted", true}});
}

RestApi::MaybeResponse RestApi::stop(const RouteCall& routed) {
    routed.exchange.respond(
        HttpResponse::json(QJsonObject{{"stopped", true}, {"message", "clawdcursor is ending."}}));
    m_services.shutDown();
    return std::nullopt;
}

RestApi::MaybeResponse RestApi::logs(const RouteCall& /*routed*/) {
    QJsonArray entries;
    for (const QJsonObject& entry : m_services.log.recent())
        entries << entry;
    return HttpResponse::json(entries);
}

RestApi::MaybeResponse RestApi::screenshot(const RouteCall& routed) {
    return submit(routed, "desktop_screenshot", {}, [](const ToolReply& reply) {
        if (reply.failure)
            return toolError(reply);
        const auto number = [&](const char* key) {
            return QByteArray::number(reply.data->value(key).toDouble());
        };
        return HttpResponse{200,
                            "image/jpeg",
                            reply.jpeg,
                            {{"X-Scale-Factor", number("screenshotScaleFactor")},
                             {"X-Screen-Width", number("width")},
                             {"X-Screen-Height", number("height")}}};
    });
}

RestApi::MaybeResponse RestApi::learn(const RouteCall& routed) {
    const auto save = [&guides = m_services.guides](const Arguments& learned,
                                                    const Context&) -> Result<ToolReply> {
        TRY(clawd::learn(guides, learned));
        return ToolReply(learned["processName"].toString());
    };
    const ToolSpec work{.name = "learn",
                        .params = {{.name = "processName", .required = true},
                                   {"task"},
                                   {.name = "actions", .type = ParamType::Objects, .longest = 1000},
                                   {"shortcuts", ParamType::Object},
                                   {.name = "tips", .type = ParamType::Strings, .longest = 1000}},
                        .run = save};
    // Saving waits for the disk, which this thread must not.
    m_services.dispatcher.submit(
        {.caller = restCaller, .arguments = routed.body, .unlisted = work},
        [respond = routed.exchange.respond](const ToolReply& reply) {
            respond(reply.failure
                        ? toolError(reply)
                        : HttpResponse::json(QJsonObject{{"saved", true}, {"processName", reply.text}}));
        });
    return std::nullopt;
}

RestApi::MaybeResponse RestApi::action(const RouteCall& routed) {
    const auto call = translateAction(routed.body);
    if (!call)
        return toolError(ToolReply::failed(call.error()));
    return submit(routed, call->tool, call->arguments, [call = *call](const ToolReply& reply) {
        return reply.failure ? toolError(reply) : HttpResponse::json(call.answer(reply));
    });
}

} // namespace clawd
