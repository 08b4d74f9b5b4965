#include "recorder/RecorderTools.h"

#include "core/base/Text.h"
#include "core/guides/Sentences.h"
#include "core/tools/Common.h"
#include "recorder/capture/TreeWarnings.h"

namespace clawd {
namespace {

Result<ToolReply> startRecording(const RecorderServices& services, const Arguments& arguments,
                                 const Context& context) {
    const qint64 pid = arguments["processId"].toInteger();
    // The person is not asked to approve what would be refused.
    TRY(services.recorder.checkNotRecording());
    if (pid != 0) {
        TRY_SET(const WindowList windows, services.tools.windows());
        TRY(windowsInScope(windows, pid));
    }
    TRY(services.tools.perform(WatchInput{}, context));
    TRY_SET(const QString notice, services.recorder.start(pid, context));
    QStringList lines{
        "Recording. What the person does, and each tool call, becomes a step until stop_recording."};
    if (!notice.isEmpty())
        lines << notice;
    lines << treeWarningsForOpenWindows(services.tools.observer, pid, context);
    return ToolReply(lines.join('\n'));
}

Result<ToolReply> stopRecording(const RecorderServices& services, const Arguments& arguments,
                                const Context& context) {
    TRY_SET(const SavedRecording saved,
            services.recorder.save(arguments["name"].toString(), arguments["app"].toString(), {}, context));
    return savedReply(saved);
}

QJsonObject stepJson(const StepResult& step) {
    QJsonObject json{{"number", step.number},
                     {"status", nameOf(step.status)},
                     {"description", step.sentence},
                     {"verified", step.verified},
                     {"durationMs", step.milliseconds}};
    if (!step.evidence.isEmpty())
        json["evidence"] = step.evidence;
    if (!step.healing.isEmpty())
        json["repair"] = step.healing;
    if (step.error) {
        json["error"] = step.error->sentence();
        json["code"] = wireName(step.error->code);
    }
    return json;
}

Result<ToolReply> replay(const RecorderServices& services, const Arguments& arguments, const Context& context) {
    TRY_SET(const ReplayRequest request, replayRequestOf(services, arguments));
    return replayOrShow(services, request, context);
}

} // namespace

Result<ToolReply> replayOrShow(const RecorderServices& services, const ReplayRequest& request,
                               const Context& context) {
    const Recording& recording = request.recording;
    // Typed into a plain field, a secret would become that step's text.
    if (services.recorder.state().phase == Recorder::Phase::Recording &&
        std::ranges::any_of(recording.parameters, &Parameter::secret))
        return Error{ErrorCode::Busy,
                     "A recording with secrets cannot be replayed while another is being made."};
    if (request.shows)
        return services.guidedRuns.teach(request, context);
    TRY_SET(const ReplayState state, services.replayer.run(request, context));

    QJsonArray steps;
    QJsonObject values;
    QStringList lines;
    for (const StepResult& step : state.steps) {
        QJsonObject json = stepJson(step);
        if (request.pictures) {
            json["before"] = QString::fromLatin1(step.before.toBase64());
            json["after"] = QString::fromLatin1(step.after.toBase64());
        }
        steps << json;
        if (step.status == StepResult::Status::Healed || step.isUnverified())
            lines << lineOf(step, recording.steps.size());
        if (step.value) {
            values[recording.steps[step.number - 1].parameter] = *step.value;
            lines << QString("%1 = %2").arg(oneLine(recording.steps[step.number - 1].parameter),
                                            quoted(*step.value, 2000));
        }
    }
    ToolReply reply;
    if (const StepResult* failed = state.failure()) {
        reply = ToolReply::failed(
            {failed->error->code,
             QString("Replay of %1 stopped at step %2 of %3, %4: %5")
                 .arg(quoted(recording.name), QString::number(failed->number),
                      QString::number(recording.steps.size()), failed->sentence, failed->error->sentence())});
        reply.text = (QStringList{reply.text} + lines).join('\n');
    } else {
        const auto healed = std::ranges::count(state.steps, StepResult::Status::Healed, &StepResult::status);
        reply.text =
            QString("Replayed %1: %2 steps, %3 healed")
                .arg(quoted(recording.name), QString::number(state.steps.size()), QString::number(healed));
        reply.confirmed = state.isConfirmed();
        reply.changes = lines;
    }
    reply.data =
        QJsonObject{{"app", request.guide}, {"name", recording.name}, {"steps", steps}, {"values", values}};
    return reply;
}

QList<Param> replayParams() {
    Param timeout = timeoutParam();
    timeout.description = "How long each step may wait, in milliseconds.";
    return {{.name = "name",
             .description = "The recording; read_guide lists them.",
             .required = true,
             .longest = Recording::longestName},
            {"app", ParamType::String, "Its guide, if several have that name."},
            {.name = "parameters",
             .type = ParamType::Object,
             .description = "Texts by name. Default: as recorded.",
             .longest = 100'000},
            {.name = "mode",
             .description = "show points at each step and waits for the person to do it.",
             .choices = {"run", "show"},
             .fallback = "run"},
            {.name = "from",
             .type = ParamType::Integer,
             .description = "The first step.",
             .minimum = 1,
             .maximum = Recording::mostSteps,
             .fallback = 1},
            {"pictures", ParamType::Boolean, "Add each step's before and after, as base64 JPEG in data."},
            {"strict", ParamType::Boolean, "Stop rather than heal."},
            timeout};
}

Result<ReplayRequest> replayRequestOf(const RecorderServices& services, const Arguments& arguments) {
    TRY_SET(
        const StoredRecording stored,
        services.tools.guides.recording(arguments["name"].toString(), arguments["app"].toString().trimmed()));
    ReplayRequest request{.guide = stored.key,
                          .recording = stored.recording,
                          .from = arguments["from"].toInt(),
                          .pictures = arguments["pictures"].toBool(),
                          .timeout = timeoutOf(arguments),
                          .strict = arguments["strict"].toBool(),
                          .shows = arguments["mode"] == "show"};
    for (const QString& name : arguments["parameters"].toObject().keys())
        request.parameters[name] = arguments["parameters"][name].toString();
    return request;
}

ToolReply savedReply(const SavedRecording& saved) {
    const Recording& recording = saved.recording;
    QStringList lines{QString("Saved %1 in the guide %2: %3 steps")
                          .arg(quoted(recording.name), saved.key, QString::number(recording.steps.size()))};
    QJsonArray steps;
    for (const Step& step : recording.steps) {
        steps << QJsonObject{{"number", steps.size() + 1},
                             {"action", nameOf(step.action)},
                             {"description", sentenceOf(step, recording)}};
        const QString consequence = sentenceOf(step.expect);
        lines << QString("%1. %2%3")
                     .arg(QString::number(steps.size()), sentenceOf(step, recording),
                          consequence.isEmpty() ? QString() : "; " + consequence);
    }
    ToolReply reply((lines + saved.notes + weaknessesOf(recording)).join('\n'));
    reply.data = QJsonObject{{"app", saved.key},
                             {"name", recording.name},
                             {"steps", steps},
                             {"parameters", recording.toJson()["parameters"].toArray()}};
    return reply;
}

void addRecorderTools(ToolRegistry& registry, const RecorderServices& services) {
    using enum ToolSpec::Kind;
    Param process = processIdParam();
    process.description = "Only this application. Default: all.";
    registry.add({"start_recording",
                  "orchestration",
                  Acts,
                  "Records what the person does, and tool calls, as steps to replay. The user must approve.",
                  {process},
                  std::bind_front(startRecording, services)},
                 ToolTrait::NotForAgent);
    // It needs no lease, and must work during a pause.
    registry.add({.name = "stop_recording",
                  .category = "orchestration",
                  .kind = Arranges,
                  .description = "Ends the recording and saves it in an application's guide. Each filled field "
                                 "becomes a parameter.",
                  .params = {{.name = "name",
                              .description = "One of the same name is kept as \"NAME (earlier)\".",
                              .required = true,
                              .longest = Recording::longestName},
                             {"app", ParamType::String, "Default: the one used most."}},
                  .run = std::bind_front(stopRecording, services),
                  .onlyReadsWhen = [](const Arguments&) { return true; }},
                 ToolTrait::NotForAgent | ToolTrait::LongRunning);
    registry.add({"replay",
                  "orchestration",
                  Acts,
                  "Runs a recording, starting its application if need be. Each step is exact, healed or "
                  "failed; it stops rather than guess.",
                  replayParams(),
                  std::bind_front(replay, services),
                  {},
                  [](const Arguments& arguments) { return arguments["mode"] == "show"; }},
                 ToolTrait::LongRunning);
}

} // namespace clawd
