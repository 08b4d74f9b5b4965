#include "core/runtime/ArgumentCheck.h"
#include "server/RestApi.h"

#include <QDir>
#include <QRegularExpression>

namespace clawd {
namespace {

HttpResponse refusalOf(const Error& error) {
    return HttpResponse::json(QJsonObject{{"error", error.sentence()}, {"code", wireName(error.code)}},
                              error.code == ErrorCode::Busy ? 409 : 400);
}

QList<Param> sharedRunParams() {
    using enum ParamType;
    return {{"report"},      {"jobs", Integer},  {"size"}, {"allowHealing", Boolean},
            {"set", Object}, {"secrets", Object}};
}

// Each key is the flag of that name: "dryRun" is --dry-run.
Result<QStringList> flagsOf(const Arguments& arguments) {
    static const QRegularExpression capital("([A-Z])");
    QStringList flags;
    for (const QString& key : arguments.keys()) {
        const QJsonValue value = arguments[key];
        const QString flag = "--" + QString(key).replace(capital, R"(-\1)").toLower();
        if (QStringList{"rows", "out", "report", "junit"}.contains(key) &&
            !QDir::isAbsolutePath(value.toString()))
            return Error{ErrorCode::InvalidArgument, QString("\"%1\" must be a whole path.").arg(key)};
        for (const QString& name : value.toObject().keys())
            flags << QString("%1=%2=%3").arg(flag, name, value[name].toString());
        if (value.toBool())
            flags << flag;
        else if (value.isString() || value.isDouble())
            flags << flag + '=' + value.toVariant().toString();
    }
    return flags;
}

} // namespace

RestApi::MaybeResponse RestApi::startRun(const QString& command, Result<Arguments> arguments,
                                         const QString& operandKey) {
    const auto start = [&]() -> Result<QJsonObject> {
        TRY(m_services.permission.mayAct());
        TRY(arguments);
        if (arguments->value("approveRisky").toBool() && m_services.approvalMode != ApprovalMode::Api)
            return Error{
                ErrorCode::Denied,
                "Only a host that was started with --approvals api lets a program approve risky steps."};
        const QJsonObject secrets = arguments->take("secrets").toObject();
        const QStringList operands = arguments->take(operandKey).toVariant().toStringList();
        TRY_SET(const QStringList flags, flagsOf(*arguments));
        m_services.keepRunning();
        m_services.log.add("info", QString("REST client started a %1").arg(command));
        return m_runs.start(QStringList{command, "--desktop=" + m_services.permission.desktop()} + flags +
                                QStringList{"--"} + operands,
                            secrets);
    };
    const Result<QJsonObject> started = start();
    return started ? HttpResponse::json(*started) : refusalOf(started.error());
}

RestApi::MaybeResponse RestApi::run(const RouteCall& routed) {
    using enum ParamType;
    const QList<Param> params{{.name = "flow", .required = true},
                              {.name = "rows", .required = true},
                              {"out"},
                              {"app"},
                              {"key"},
                              {"map", Object},
                              {"sheet"},
                              {"encoding"},
                              {"dates"},
                              {"decimal"},
                              {"enterDates"},
                              {"enterDecimal"},
                              {"dryRun", Boolean},
                              {"limit", Integer},
                              {"storeTime", Integer},
                              {"profile"},
                              {"flowChanged", Boolean}};
    return startRun("run", checkArguments(params + sharedRunParams(), routed.body), "flow");
}

RestApi::MaybeResponse RestApi::test(const RouteCall& routed) {
    using enum ParamType;
    const QList<Param> params{{.name = "paths", .type = Strings, .required = true},
                              {"junit"},
                              {"shard"},
                              {"retries", Integer},
                              {"update", Boolean},
                              {"approveRisky", Boolean}};
    return startRun("test", checkArguments(params + sharedRunParams(), routed.body), "paths");
}

RestApi::MaybeResponse RestApi::runs(const RouteCall& /*routed*/) {
    return HttpResponse::json(m_runs.list());
}

RestApi::MaybeResponse RestApi::stopRun(const RouteCall& routed) {
    if (const QString id = routed.body["id"].toString(); id.isEmpty() || !m_runs.stop(id))
        return HttpResponse::error(404, "No run has that \"id\". GET /runs lists them.");
    return HttpResponse::json(QJsonObject{{"stopping", true}});
}

} // namespace clawd
