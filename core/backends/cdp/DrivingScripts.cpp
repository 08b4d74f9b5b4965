#include "core/backends/cdp/CdpDriver.h"
#include "core/backends/cdp/PageChangeWatcher.h"
#include "core/base/Text.h"

#include <QRegularExpression>
#include <QScopeGuard>

// The part of the driver that runs callers' scripts, in the main frame and the page's own world.
namespace clawd {
namespace {

constexpr Millis longestScript = 5s;
// The engine's own limit comes first, unless the script waits rather than runs.
constexpr Millis longestScriptReply = 10s;

Error scriptError(const QString& what) {
    return {ErrorCode::InvalidArgument,
            "JS error: " + oneLine(leftWhole(what.section("\n    at ", 0, 0), 1000))};
}

Result<QJsonObject> awaitScript(const CdpPage& page, const QString& method, const QJsonObject& parameters) {
    const auto started = Clock::now();
    auto reply = page.await(page.post(method, parameters), longestScriptReply);
    if (reply)
        return reply;
    const Error& error = reply.error();
    const bool isSilent = error.code == ErrorCode::NotResponding;
    if (isSilent || error.code == ErrorCode::Stopped)
        page.post("Runtime.terminateExecution");
    // The engine has several wordings for a script that it ended.
    if (isSilent || (error.code == ErrorCode::NotFound && Clock::now() - started >= longestScript))
        return Error{ErrorCode::Timeout, "JS error: The script did not return in time, and was ended."};
    return reply;
}

// The engine takes getElementById, and a `const` outside any block, for side effects. Their equals pass.
QString withoutFalseAlarms(QString source) {
    static const QRegularExpression byId(R"(\bdocument\.getElementById\(\s*(['"`])([A-Za-z_][\w-]*)\1\s*\))");
    return '{' + source.replace(byId, R"(document.querySelector(\1#\2\1))") + "\n}";
}

// The engine stops watching when the script returns, and an async function can leave code to run after that.
bool mayGoOnAfterwards(const QString& source) {
    static const QRegularExpression later(R"(\b(async|await|then|Promise)\b)");
    return later.match(source).hasMatch();
}

QString remoteInWords(const QJsonValue& remote) {
    if (remote["type"] == "undefined")
        return "(undefined)";
    return remote["description"].toString(remote["value"].isNull() ? "null"
                                                                   : remote["value"].toVariant().toString());
}

// With `watched`, the engine ends it at the first side effect, and then there is no result.
Result<std::optional<QString>> evaluateScript(const CdpPage& page, const QString& source, bool watched) {
    const QString group = QString("clawdcursor %1").arg(page.context().job);
    const auto release = qScopeGuard([&] {
        page.post("Runtime.releaseObjectGroup", {{"objectGroup", group}});
    });
    // As in the console, `await` works at the top, and a name may be declared again.
    TRY_SET(QJsonObject reply, awaitScript(page, "Runtime.evaluate",
                                           {{"expression", source},
                                            {"throwOnSideEffect", watched},
                                            {"replMode", !watched},
                                            {"userGesture", !watched},
                                            {"objectGroup", group},
                                            {"timeout", qint64(longestScript.count())}}));
    if (const QJsonValue result = reply.value("result");
        result["objectId"].isString() && !reply.contains("exceptionDetails")) {
        const bool isPromise = result["subtype"] == "promise";
        if (isPromise && watched)
            return std::nullopt;
        // A getter or toJSON is code too, so putting the value into words is watched as well.
        const QString presenting =
            (isPromise ? "async function (value) { value = await value;" : "function (value) {") +
            pageScript({"evaluating"}) + "return present(value); }";
        TRY_SET(reply, awaitScript(page, "Runtime.callFunctionOn",
                                   {{"functionDeclaration", presenting},
                                    {"objectId", result["objectId"]},
                                    {"arguments", QJsonArray{QJsonObject{{"objectId", result["objectId"]}}}},
                                    {"throwOnSideEffect", watched},
                                    {"awaitPromise", isPromise}}));
    }
    if (!reply.contains("exceptionDetails"))
        return remoteInWords(reply.value("result"));
    const QString thrown = remoteInWords(reply.value("exceptionDetails")["exception"]);
    if (watched && thrown.startsWith("EvalError"))
        return std::nullopt;
    return scriptError(thrown);
}

} // namespace

Result<std::optional<QString>> CdpDriver::runIfHarmless(const Tab& tab, const QString& source,
                                                        const Context& context) {
    if (mayGoOnAfterwards(source))
        return std::nullopt;
    TRY_SET(const CdpPage page, m_browser.page(tab.id, context));
    const auto plain = evaluateScript(page, source, true);
    // To get as far as a side effect it has parsed, so it cannot break out of a block.
    return !plain || *plain ? plain : evaluateScript(page, withoutFalseAlarms(source), true);
}

Result<Report> CdpDriver::run(const Tab& tab, const QString& source, const Context& context) {
    TRY_SET(CdpPage page, m_browser.page(tab.id, context));
    PageChangeWatcher watcher(m_browser, page);
    const auto result = evaluateScript(page, source, false);
    TRY(context.check());
    if (!result && result.error().code == ErrorCode::InvalidArgument)
        return result.error();
    TRY_SET(Report report, watcher.awaitReport(0ms));
    // A dialog or a navigation cuts it short, and is then all that there is to tell.
    if (!result && (report.changes.isEmpty() || result.error().code == ErrorCode::Timeout))
        return result.error();
    report.result = result.valueOr({}).value_or("(no result) " + report.changes.join("; "));
    return report;
}

} // namespace clawd
