#include "core/agent/TaskState.h"

#include <QRegularExpression>

namespace clawd {
namespace {

QString logResultOf(const TaskStep& step) {
    if (!step.hasFailed())
        return "success";
    if (step.result == "blocked" || step.result == "denied")
        return "blocked";
    return step.result == "timeout" ? "timeout" : "fail";
}

} // namespace

void TaskState::hide(const QStringList& secrets) {
    static const QRegularExpression keyLike(
        R"(\b(sk-|xai-|pplx-|gsk_|fw_|AIza|AQ\.|ghp_)[\w-]{16,}|\b[0-9a-f]{40,}\b|(?<=Bearer )\S{16,})");
    // A task may end before its password was typed.
    static const QRegularExpression announced(
        R"re((?i)\b((?:password|passphrase|pin|secret|token)(?: is| to)?[:= ]+)("[^"]+"|'[^']+'|(?=\S*[0-9@#$%&*_])\S+))re");
    QList<QString*> texts{&task, &doing, &summary};
    for (TaskStep& step : steps)
        texts << &step.description;
    for (QString* text : std::as_const(texts)) {
        for (const QString& secret : secrets)
            if (!secret.isEmpty())
                text->replace(secret, "[secret]");
        text->replace(keyLike, "[secret]").replace(announced, "\\1[secret]");
    }
}

QJsonObject TaskState::result() const {
    QJsonArray all;
    QJsonArray completed;
    for (const TaskStep& step : steps) {
        all << QJsonObject{{"description", step.description}, {"stage", step.stage}, {"result", step.result}};
        if (!step.hasFailed())
            completed << step.description;
    }
    QJsonObject json{
        {"success", succeeded()},   {"verified", outcome == Outcome::Verified},
        {"summary", summary},       {"steps", all},
        {"modelCalls", modelCalls}, {"tokens", QJsonObject{{"input", inputTokens}, {"output", outputTokens}}}};
    if (isPartial) {
        json["partial"] = true;
        json["stepsCompleted"] = completed;
        json["context"] = summary;
    }
    if (!savedAs.isEmpty())
        json["savedAs"] = savedAs;
    if (!notSavedBecause.isEmpty())
        json["notSavedBecause"] = notSavedBecause;
    return json;
}

QJsonArray TaskState::logLines() const {
    QJsonArray lines;
    for (const TaskStep& step : steps) {

        QJsonObject line{{"stepIndex", lines.size()},
                         {"timestamp", step.began.toString(Qt::ISODateWithMs)},
                         {"layer", step.stage},
                         {"actionType", step.tool},
                         {"description", step.description},
                         {"result", logResultOf(step)},
                         {"durationMs", step.milliseconds}};
        if (step.hasFailed())
            line["error"] = step.result;
        else if (step.result != "ok")
            line["verification"] =
                QJsonObject{{"method", "observed change"}, {"verified", step.result == "confirmed"}};
        lines << line;
    }
    if (outcome == Outcome::Running)
        return lines;
    QJsonArray layers;
    for (const int used : stagesUsed)
        layers << used;
    static const QStringList statuses{
        "in_progress", "verified_success", "unverified_success", "failed", "aborted", "needs_human", "timeout"};
    QVariantMap last = result().toVariantMap();
    last.insert({{"_type", "task_summary"},
                 {"task", task},
                 {"status", statuses[int(outcome)]},
                 {"totalSteps", steps.size()},
                 {"layersUsed", layers},
                 {"llmCallCount", modelCalls},
                 {"durationMs", began.msecsTo(ended)},
                 {"startedAt", began.toString(Qt::ISODateWithMs)},
                 {"completedAt", ended.toString(Qt::ISODateWithMs)}});
    return lines << QJsonObject::fromVariantMap(last);
}

} // namespace clawd
