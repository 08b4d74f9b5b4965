#include "recorder/RecorderReplies.h"

#include "core/base/Text.h"
#include "core/guides/Sentences.h"

#include <QJsonArray>

namespace clawd {
namespace {

ToolReply failureReply(const ReplayState& state, const StepResult& failed) {
    const QString name = quoted(state.request.recording.name);
    if (state.ending.status == action::Stop::Ending::Rejected)
        return ToolReply::failed(
            {ErrorCode::Rejected,
             QString("Replay of %1 ended as rejected: %2").arg(name, failed.error->sentence())});
    const QString total = QString::number(failed.total);
    return ToolReply::failed(
        {failed.error->code,
         QString("Replay of %1 stopped at step %2 of %3, %4: %5")
             .arg(name, QString::number(failed.number),
                  failed.flow.isEmpty() ? total : QString("%1 in %2").arg(total, quoted(failed.flow)),
                  failed.sentence, failed.error->sentence())});
}

} // namespace

QJsonObject stepJson(const StepResult& step, bool withPictures) {
    QJsonObject json{{"number", step.number},         {"id", step.id},
                     {"status", nameOf(step.status)}, {"description", step.sentence},
                     {"verified", step.verified},     {"durationMs", step.milliseconds}};
    if (step.depth > 0)
        json["depth"] = step.depth;
    if (!step.flow.isEmpty())
        json["flow"] = step.flow;
    if (step.isCommit)
        json["commit"] = true;
    if (!step.evidence.isEmpty())
        json["evidence"] = step.evidence;
    if (!step.healing.isEmpty())
        json["repair"] = step.healing;
    if (step.error) {
        json["error"] = step.error->sentence();
        json["code"] = wireName(step.error->code);
    }
    if (step.error && !step.expected.isEmpty())
        json["expected"] = step.expected;
    if (withPictures) {
        json["before"] = QString::fromLatin1(step.before.toBase64());
        json["after"] = QString::fromLatin1(step.after.toBase64());
        if (!step.mark.isEmpty())
            json["mark"] = QJsonArray{step.mark.x(), step.mark.y(), step.mark.width(), step.mark.height()};
    }
    return json;
}

ToolReply savedReply(const SavedRecording& saved) {
    const Recording& recording = saved.recording;
    QStringList lines{QString("Saved %1 in the guide %2: %3 steps")
                          .arg(quoted(recording.name), saved.key, QString::number(recording.steps.size()))};
    QJsonArray steps;
    int number = 0;
    for (const ListedStep& listed : recording.allSteps()) {
        const Step& step = *listed.step;
        const QString sentence = sentenceOf(step, recording);
        ++number;
        if (listed.block == ListedStep::Block::Steps)
            steps << QJsonObject{{"number", number},
                                 {"id", step.id},
                                 {"action", nameOf(step.action)},
                                 {"description", sentence},
                                 {"commit", step.isCommit}};
        const QString indent(2 * listed.depth, ' ');
        if (const QString heading = headingOf(listed); !heading.isEmpty())
            lines << indent + heading + ':';
        const QString consequence = sentenceOf(step.expect);
        lines << QString("%1%2. %3%4")
                     .arg(indent, QString::number(number), sentence,
                          consequence.isEmpty() ? QString() : "; " + consequence);
    }
    ToolReply reply((lines + saved.notes + weaknessesOf(recording)).join('\n'));
    reply.data = QJsonObject{{"app", saved.key},
                             {"name", recording.name},
                             {"steps", steps},
                             {"parameters", recording.toJson().value("parameters").toArray()}};
    return reply;
}

QJsonObject replayData(const ReplayState& state, const QJsonArray& steps) {
    QJsonObject values;
    for (const auto& [name, value] : state.outputs.asKeyValueRange())
        values[name] = value.toJson();
    const bool hasFailed = state.failure() && state.ending.status != action::Stop::Ending::Rejected;
    QJsonObject data{{"app", state.request.guide},
                     {"name", state.request.recording.name},
                     {"steps", steps},
                     {"values", values},
                     {"status", hasFailed ? "failed" : nameOf(state.ending.status)}};
    if (!state.ending.reason.isEmpty())
        data["reason"] = state.ending.reason;
    return data;
}

ToolReply replayReply(const ReplayState& state) {
    constexpr qsizetype mostLines = 50;
    QJsonArray steps;
    QStringList lines;
    for (const StepResult& step : state.steps) {
        steps << stepJson(step, state.request.pictures);
        if (step.status == StepResult::Status::Healed || step.isUnverified() ||
            (step.error && &step != state.failure()))
            lines << lineOf(step);
    }
    // A loop may say the same in each round.
    lines.removeDuplicates();
    if (lines.size() > mostLines)
        lines = lines.first(mostLines) +
                QStringList{QString("... and %1 more steps like these").arg(lines.size() - mostLines)};
    for (const auto& [name, value] : state.outputs.asKeyValueRange())
        lines << QString("%1 = %2").arg(oneLine(name), quoted(value.text, 2000));

    ToolReply reply;
    if (const StepResult* failed = state.failure()) {
        reply = failureReply(state, *failed);
        reply.text = (QStringList{reply.text} + lines).join('\n');
    } else {
        const auto healed = std::ranges::count(state.steps, StepResult::Status::Healed, &StepResult::status);
        reply.text = QString("Replayed %1: %2 steps, %3 healed")
                         .arg(quoted(state.request.recording.name), QString::number(state.steps.size()),
                              QString::number(healed));
        if (state.ending.status == action::Stop::Ending::Skipped || !state.ending.reason.isEmpty())
            reply.text +=
                QString("; it ended as %1%2")
                    .arg(nameOf(state.ending.status),
                         state.ending.reason.isEmpty() ? QString() : ": " + quoted(state.ending.reason, 1000));
        reply.confirmed = state.isConfirmed();
        reply.changes = lines;
    }
    reply.data = replayData(state, steps);
    return reply;
}

} // namespace clawd
