#include "recorder/RecorderTools.h"

#include "core/base/Text.h"
#include "core/guides/Sentences.h"
#include "core/guides/files/FlowFile.h"
#include "core/tools/Common.h"
#include "core/tools/Outline.h"
#include "core/tools/PageSnapshot.h"
#include "core/tools/ReadChanges.h"
#include "recorder/DialogAnswer.h"
#include "recorder/RecorderReplies.h"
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
            services.recorder.save({arguments["name"].toString(), arguments["app"].toString()}, context));
    return savedReply(saved);
}

bool typesSecrets(const Recording& flow) {
    const auto asksForOne = [](const ListedStep& listed) {
        return listed.step->is<action::Ask>() && listed.step->as<action::Ask>()->isSecret;
    };
    // A flow that it calls may have one of its own.
    return std::ranges::any_of(flow.parameters, &Parameter::secret) ||
           std::ranges::any_of(flow.allSteps(), asksForOne) || !flow.called.isEmpty();
}

Result<StoredRecording> flowOf(const RecorderServices& services, const Arguments& arguments) {
    // Only the command line has this argument.
    if (!arguments.contains("file"))
        return services.tools.guides.recording(arguments["name"].toString(),
                                               arguments["app"].toString().trimmed());
    TRY_SET(const Recording flow, readFlowFile(arguments["file"].toString()));
    return StoredRecording{{}, flow};
}

QStringList compactScreen(const ToolServices& services, bool isInPage, const Context& context) {
    if (isInPage) {
        const auto tab = services.pages.tab({}, context);
        return tab ? snapshotOf(services, *tab, {}, context).valueOr({}) : QStringList();
    }
    const WindowList windows = services.windows().valueOr({});
    const auto layout = services.layout();
    if (!windows.active() || !layout)
        return {};
    const View view =
        services.observer.view(windows, *windows.active(), TreeScope::Showing, context).valueOr({});
    return textsOf(Outline(view, *layout, services.ids, OutlineStyle::of(context)).tree());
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
        typesSecrets(services.replayer.prepare(request, context).valueOr({}).flow))
        return Error{ErrorCode::Busy,
                     "A recording with secrets cannot be replayed while another is being made.",
                     "Stop recording first."};
    if (request.shows)
        return services.guidedRuns.teach(request, context);
    FlowInterpreter::RecordAnswer recordAnswer;
    if (request.asksAboutDialogs)
        recordAnswer = std::bind_front(recordDialogAnswer, std::cref(services), recording.name);
    const bool isInPage =
        !recording.site.isEmpty() || std::ranges::any_of(recording.allSteps(), [&](const ListedStep& listed) {
            return listed.step->is<action::Navigate>() || recording.isInPage(*listed.step);
        });
    const QStringList before =
        context.caller.wantsCompact ? compactScreen(services.tools, isInPage, context) : QStringList();
    TRY_SET(const ReplayState state, services.replayer.run(request, context, recordAnswer));
    ToolReply reply = replayReply(state);
    // A secret that went into a plain field would be among the changes.
    if (context.caller.wantsCompact && !reply.failure &&
        !typesSecrets(services.replayer.prepare(request, context).valueOr({}).flow)) {
        constexpr qsizetype mostChanges = 12;
        const QStringList changes = changedLines(before, compactScreen(services.tools, isInPage, context));
        reply.changes += changes.mid(0, mostChanges);
        if (changes.size() > mostChanges)
            reply.changes << QString("and %1 more changes").arg(changes.size() - mostChanges);
    }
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
    TRY_SET(const StoredRecording stored, flowOf(services, arguments));
    ReplayRequest request{.guide = stored.key,
                          .recording = stored.recording,
                          .from = arguments["from"].toInt(),
                          .pictures = arguments["pictures"].toBool(),
                          .timeout = timeoutOf(arguments),
                          .strict = arguments["strict"].toBool(),
                          .shows = arguments["mode"] == "show",
                          .asksAboutDialogs = arguments["askAboutDialogs"].toBool()};
    for (const QString& name : arguments["parameters"].toObject().keys())
        request.parameters[name] = arguments["parameters"][name].toString();
    return request;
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
                  .description = "Ends the recording and saves it. Each filled field becomes a parameter.",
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
                  "Runs a recording, starting its application if need be. It stops rather than guess.",
                  replayParams(),
                  std::bind_front(replay, services),
                  {},
                  [](const Arguments& arguments) { return arguments["mode"] == "show"; }},
                 ToolTrait::LongRunning | ToolTrait::UsualOnDesktop | ToolTrait::UsualInPage);
}

} // namespace clawd
