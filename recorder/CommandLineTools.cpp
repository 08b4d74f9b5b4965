#include "core/base/Text.h"
#include "core/tools/Common.h"
#include "recorder/RecorderTools.h"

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
    return jsonReply({{"unsure", unsure}});
}

Result<ToolReply> saveDraft(const RecorderServices& services, const Arguments& arguments,
                            const Context& context) {
    TRY_SET(const SavedRecording saved,
            services.recorder.save(arguments["name"].toString(), arguments["app"].toString(),
                                   arguments["plain"].toVariant().toStringList(), context));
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
            TRY(services.replayer.keepSecret(request.recording, name, request.parameters[name], context));
            ++kept;
        }
    }
    return ToolReply(QString("Secrets kept in the keyring: %1.").arg(kept));
}

Result<ToolReply> acceptRepairs(const RecorderServices& services, const Arguments& arguments,
                                const Context& /*context*/) {
    TRY_SET(const ReplayRequest request, replayRequestOf(services, arguments));
    const auto last = services.replayer.last();
    if (!last || last->request.recording.digest() != request.recording.digest())
        return Error{ErrorCode::Busy, "Another replay has run since, so the repairs were not saved."};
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
                  .params = {{"name"}, {"app"}, {"plain", ParamType::Strings}},
                  .run = std::bind_front(saveDraft, services)},
                 ToolTrait::LongRunning | ToolTrait::Unstoppable);
    registry.add({.name = "missing_secrets",
                  .params = replayParams(),
                  .run = std::bind_front(listMissingSecrets, services)});
    registry.add(
        {.name = "keep_secrets", .params = replayParams(), .run = std::bind_front(keepSecrets, services)});
    registry.add(
        {.name = "accept_repairs", .params = replayParams(), .run = std::bind_front(acceptRepairs, services)});
}

} // namespace clawd
