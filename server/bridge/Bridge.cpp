#include "server/bridge/Bridge.h"

#include "core/base/Files.h"
#include "server/Token.h"

#include <QCryptographicHash>

namespace clawd {
namespace {

constexpr int mostBridgeJobs = 64;

HttpResponse bridgeResponse(const BridgeReply& reply) {
    HttpResponse response = HttpResponse::json(reply.body, reply.status);
    if (reply.body.isEmpty())
        response.body.clear();
    response.headers.emplace_back("Access-Control-Allow-Origin", "http://127.0.0.1");
    response.closes = true;
    return response;
}

bool hasBridgeToken(const HttpRequest& request) {
    const QByteArray own = qgetenv("OPENCLICKY_BRIDGE_TOKEN").trimmed();
    const auto digest = [](const QByteArray& text) {
        return QCryptographicHash::hash(text.trimmed(), QCryptographicHash::Sha256);
    };
    const QByteArray authorization = request.headers.value("authorization");
    const QByteArrayList offers{request.headers.value("x-openclicky-token"),
                                authorization.toLower().startsWith("bearer ") ? authorization.mid(7) : ""};
    return std::ranges::any_of(offers, [&](const QByteArray& offer) {
        return !offer.isEmpty() &&
               ((!own.isEmpty() && digest(offer) == digest(own)) || token::authorizes("Bearer " + offer));
    });
}

} // namespace

Bridge::Bridge(const Services& host, BridgeServices services, QObject* parent)
    : QObject(parent), m_host(host), m_services(std::move(services)), m_files(m_services.screenshotFolder) {
    m_workers.setMaxThreadCount(mostBridgeJobs);
}

Bridge::~Bridge() {
    m_closing.request_stop();
    m_workers.waitForDone();
}

Result<quint16> Bridge::listen(quint16 port) {
    const auto handle = [this](const HttpRequest& request, const HttpExchange& exchange) {
        if (const MaybeResponse reply = route(request, exchange))
            exchange.respond(bridgeResponse(*reply));
    };
    const auto refusal = [](int status, const QString& message) {
        return bridgeResponse(BridgeReply::refusal(status, message));
    };
    TRY_SET(m_port, (new HttpServer(handle, this, refusal))->listen(port));
    return m_port;
}

Bridge::MaybeResponse Bridge::route(const HttpRequest& request, const HttpExchange& exchange) {
    if (const Status local = request.isFromLocalProgram(); !local)
        return BridgeReply::refusal(403, local.error().message);
    const QString& path = request.path;
    if (request.method == "OPTIONS")
        return BridgeReply::of(QJsonObject());
    if (request.method == "GET" && (path == "/" || path == "/health"))
        return BridgeReply::of(health());
    if (request.method == "GET" && (path == "/mcp/tools" || path == "/tools"))
        return BridgeReply::of(QJsonObject{{"tools", bridgeTools()}});
    if (request.method == "GET" && path == "/events") {
        const Status joined =
            m_events.subscribe(exchange, bridgeResponse({}), {{"ok", true}, {"port", m_port}});
        return joined ? MaybeResponse() : BridgeReply::refusal(503, joined.error().message);
    }

    const BridgeCommand* command = BridgeCommand::atPath(path);
    if (command && command->needsToken && !hasBridgeToken(request))
        return BridgeReply::tokenNeeded();
    if (request.method != "POST")
        return BridgeReply::refusal(405, "Use POST, or GET for /health, /mcp/tools and /events.");
    if (command)
        return submit(request, exchange, [command](const BridgeJob& job, const QJsonObject& body) {
            return job.command(*command, body);
        });
    if (path == "/mcp/call" || path == "/tools/call")
        return submit(request, exchange, &BridgeJob::toolCall);
    if (path == "/mcp/calls" || path == "/tools/calls")
        return submit(request, exchange, &BridgeJob::toolCalls);
    if (path == "/mcp")
        return submit(request, exchange, &BridgeJob::jsonRpc);
    return BridgeReply::refusal(404, "There is no such route. GET /mcp/tools lists what the bridge does.");
}

Bridge::MaybeResponse
Bridge::submit(const HttpRequest& request, const HttpExchange& exchange,
               const std::function<BridgeReply(const BridgeJob&, const QJsonObject&)>& work) {
    if (m_jobs >= mostBridgeJobs)
        return BridgeReply::refusal(503, QString("%1 requests are running already.").arg(mostBridgeJobs));
    ++m_jobs;
    const std::stop_source stop;
    exchange.cancelOnLeave(stop);
    const auto executed = [this, path = request.path](QJsonObject event) {
        event["path"] = path;
        m_mailbox.post([this, event] { m_events.publish("command", event); });
    };
    const BridgeJob job{m_host,
                        m_services,
                        m_files,
                        hasBridgeToken(request),
                        Context{{"bridge", "Bridge client"}, 0, stop.get_token()},
                        executed};
    m_workers.start([this, job, work, stop, everything = m_host.dispatcher.untilStopped(), bytes = request.body,
                     respond = exchange.respond] {
        const auto forwardStop = [source = stop]() mutable { source.request_stop(); };
        const std::stop_callback closing(m_closing.get_token(), forwardStop);
        const std::stop_callback aborting(everything, forwardStop);
        // A body that cannot be read counts as empty, and is reported only if the command then fails.
        const auto body = parseJsonObject(bytes, "The body");
        const BridgeReply reply = work(job, body.valueOr({}));
        --m_jobs;
        respond(
            bridgeResponse(reply.status == 400 && !body && !bytes.isEmpty() ? BridgeReply::of(body) : reply));
    });
    return std::nullopt;
}

QJsonObject Bridge::health() const {
    QJsonArray names;
    for (const QJsonValue tool : bridgeTools())
        names << tool["name"];
    const auto capability = [](const QString& id, const QString& title, const Status& usable,
                               const QJsonArray& tools, const QString& policy) {
        return QJsonObject{{"id", id},
                           {"title", title},
                           {"status", usable ? "available" : "unavailable"},
                           {"tools", tools},
                           {"featureFlag", QJsonValue::Null},
                           {"policy", usable ? policy : usable.error().sentence()}};
    };
    const QJsonArray capabilities{
        capability("overlay", "Pointing and drawing", m_services.board.available(),
                   {"show_cursor", "show_cursors", "show_caption", "show_scribble", "show_highlight", "clear"},
                   "Needs no token."),
        capability("screenshot", "Screenshots", m_host.permission.mayRead(), {"screenshot"},
                   "Needs the token."),
        capability("click", "Real clicks", m_host.permission.mayAct(), {"click"},
                   "Needs the token. Risky clicks wait for the user's approval.")};
    return {{"name", bridgeName},
            {"port", m_port},
            {"transport", "local-http+sse"},
            {"bridgeTokenRequired", true},
            {"bridgeTokenConfigured", true},
            {"tools", names},
            {"capabilities", capabilities},
            {"multiToolEndpoints", QJsonArray{"/mcp/calls", "/tools/calls"}},
            {"inferenceProxyEnabled", false}};
}

} // namespace clawd
