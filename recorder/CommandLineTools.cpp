#include "core/base/Text.h"
#include "core/tools/Common.h"
#include "recorder/RecorderReplies.h"
#include "recorder/RecorderTools.h"
#include "recorder/SingleStep.h"

namespace clawd {
namespace {

// Lasts as long as the recording, which ends if its client leaves.
Result<ToolReply> record(const RecorderServices& services, const Arguments& /*arguments*/,
                         const Context& context) {
    TRY(services.recorder.recordUntilStopped(context));
    return ToolReply("The recording has ended.");
}

// Unlike the tools that review and save, this does not end a recording that is running.
Result<ToolReply> findDraft(const RecorderServices& services, const Arguments& /*arguments*/,
                            const Context& /*context*/) {
    TRY(services.recorder.checkNotRecording());
    if (const Recorder::State state = services.recorder.state(); state.phase != Recorder::Phase::Unsaved)
        return Error{ErrorCode::NotFound, "There is no unsaved recording.", state.recoveryProblem};
    return ToolReply("There is an unsaved recording.");
}

Result<ToolReply> discardDraft(const RecorderServices& services, const Arguments& arguments,
                               const Context& context) {
    TRY(findDraft(services, arguments, context));
    services.recorder.discard();
    return ToolReply("Discarded the unsaved recording.");
}

Result<ToolReply> reviewDraft(const RecorderServices& services, const Arguments& /*arguments*/,
                              const Context& context) {
    services.recorder.stop(true);
    TRY_SET(const Draft draft, services.recorder.draft(context));
    QJsonArray unsure;
    for (const QString& name : draft.unsure)
        unsure << QJsonObject{{"name", name}, {"length", draft.recording.parameter(name)->fallback.size()}};
    return jsonReply({{"unsure", unsure}, {"dialogs", QJsonArray::fromStringList(draft.incidentalDialogs())}});
}

Result<ToolReply> saveDraft(const RecorderServices& services, const Arguments& arguments,
                            const Context& context) {
    TRY_SET(const SavedRecording saved,
            services.recorder.save({.name = arguments["name"].toString(),
                                    .app = arguments["app"].toString(),
                                    .plain = arguments["plain"].toVariant().toStringList(),
                                    .keptDialogs = arguments["keptDialogs"].toVariant().toStringList(),
                                    .after = arguments["after"].toInt(-1)},
                                   context));
    return savedReply(saved);
}

Result<ToolReply> listMissingSecrets(const RecorderServices& services, const Arguments& arguments,
                                     const Context& context) {
    TRY_SET(const ReplayRequest request, replayRequestOf(services, arguments));
    TRY_SET(const Replayer::Prepared prepared, services.replayer.prepare(request, context));
    return jsonReply({{"missing", QJsonArray::fromStringList(prepared.missing)}});
}

Result<ToolReply> keepSecrets(const RecorderServices& services, const Arguments& arguments,
                              const Context& context) {
    TRY_SET(const ReplayRequest request, replayRequestOf(services, arguments));
    int kept = 0;
    for (const QString& name : request.parameters.keys()) {
        if (const Parameter* parameter = request.recording.parameter(name); parameter && parameter->secret) {
            TRY(services.replayer.keepSecret(request, name, request.parameters[name], context));
            ++kept;
        }
    }
    return ToolReply(QString("Secrets kept in the keyring: %1.").arg(kept));
}

Result<ToolReply> runFlow(const RecorderServices& services, const Arguments& arguments,
                          const Context& context) {
    TRY_SET(const ReplayRequest request, replayRequestOf(services, arguments));
    return replayOrShow(services, request, context);
}

Result<ToolReply> describeQuestion(const RecorderServices& services, const Arguments& /*arguments*/,
                                   const Context& /*context*/) {
    const auto question = services.replayer.questions().pending();
    if (!question)
        return Error{ErrorCode::NotFound, "No flow is waiting for an answer."};
    return jsonReply({{"serial", question->serial},
                      {"flow", question->flow},
                      {"text", question->text},
                      {"wantsValue", question->wantsValue()},
                      {"secret", question->kind == FlowQuestion::Kind::Secret},
                      {"isAboutDialog", question->kind >= FlowQuestion::Kind::NewDialog}});
}

Result<ToolReply> answerQuestion(const RecorderServices& services, const Arguments& arguments,
                                 const Context& /*context*/) {
    const bool declines = arguments["decline"].toBool();
    if (!services.replayer.questions().answer(
            arguments["serial"].toInt(), declines ? std::nullopt : std::optional(arguments["text"].toString())))
        return Error{ErrorCode::NotFound, "That question is no longer waiting."};
    return ToolReply(declines ? "Declined." : "Answered.");
}

QList<Param> flowParams() {
    return replayParams() + QList<Param>{{"file"}, {"askAboutDialogs", ParamType::Boolean}};
}

Result<ToolReply> acceptRepairs(const RecorderServices& services, const Arguments& arguments,
                                const Context& /*context*/) {
    TRY_SET(const ReplayRequest request, replayRequestOf(services, arguments));
    const auto last = services.replayer.last();
    if (!last || last->request.recording.digest() != request.recording.digest())
        return Error{ErrorCode::Busy, "Another replay has run since, so the repairs were not saved.",
                     "Replay it again, and save them then."};
    TRY_SET(const int count, services.replayer.acceptRepairs());
    return ToolReply(QString("Repairs saved: %1.").arg(count));
}

} // namespace

void addCommandLineTools(ToolRegistry& registry, const RecorderServices& services) {
    registry.add({.name = "record", .run = std::bind_front(record, services)}, ToolTrait::LongRunning);
    registry.add({.name = "find_draft", .run = std::bind_front(findDraft, services)});
    registry.add({.name = "discard_draft", .run = std::bind_front(discardDraft, services)});
    registry.add({.name = "review_recording", .run = std::bind_front(reviewDraft, services)},
                 ToolTrait::LongRunning | ToolTrait::Unstoppable);
    registry.add({.name = "save_recording",
                  .params = {{"name"},
                             {"app"},
                             {"plain", ParamType::Strings},
                             {"keptDialogs", ParamType::Strings},
                             {"after", ParamType::Integer}},
                  .run = std::bind_front(saveDraft, services)},
                 ToolTrait::LongRunning | ToolTrait::Unstoppable);
    // In place of the tool of that name, which reads no file and asks nobody.
    registry.add({.name = "replay",
                  .kind = ToolSpec::Kind::Acts,
                  .params = flowParams(),
                  .run = std::bind_front(runFlow, services),
                  .onlyReadsWhen = [](const Arguments& arguments) { return arguments["mode"] == "show"; }},
                 ToolTrait::LongRunning);
    registry.add(singleStepTool(services), ToolTrait::LongRunning);
    registry.add({.name = "pending_question", .run = std::bind_front(describeQuestion, services)});
    registry.add({.name = "answer_question",
                  .params = {{"serial", ParamType::Integer},
                             {.name = "text", .longest = 100'000, .use = Param::Use::Copied},
                             {"decline", ParamType::Boolean}},
                  .run = std::bind_front(answerQuestion, services)});
    registry.add({.name = "missing_secrets",
                  .params = flowParams(),
                  .run = std::bind_front(listMissingSecrets, services)});
    registry.add(
        {.name = "keep_secrets", .params = flowParams(), .run = std::bind_front(keepSecrets, services)});
    registry.add(
        {.name = "accept_repairs", .params = flowParams(), .run = std::bind_front(acceptRepairs, services)});
}

} // namespace clawd
