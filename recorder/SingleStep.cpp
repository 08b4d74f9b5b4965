#include "recorder/SingleStep.h"

#include "core/guides/files/FlowFile.h"
#include "core/tools/Common.h"
#include "recorder/RecorderReplies.h"

namespace clawd {
namespace {

Result<Recording> flowOfOneStep(const QString& text) {
    const auto parsed = parseFlow(text.toUtf8(), text.startsWith('{') ? "step.json" : "step.yaml");
    if (!parsed)
        return Error{parsed.error().code, QString(parsed.error().message).remove("step.json, line 1: "),
                     parsed.error().hint};
    Recording flow = *parsed;
    const auto leadsElsewhere = [](const ListedStep& listed) {
        return listed.step->is<action::Call, action::Ask>();
    };
    if (flow.steps.size() != 1 || !flow.setup.isEmpty() || !flow.cleanup.isEmpty() ||
        std::ranges::any_of(flow.allSteps(), leadsElsewhere))
        return Error{ErrorCode::InvalidArgument,
                     "The flow must have one step, and no setup, cleanup, call or ask.",
                     "Use replay for a whole flow."};
    // It has no folder, in which snapshots could be read.
    flow.file.clear();
    return flow;
}

ToolReply singleStepReply(const ReplayState& state) {
    const StepResult* failed = state.failure();
    const StepResult step = failed ? *failed : state.steps.value(0);
    ToolReply reply(step.sentence);
    if (failed) {
        reply = ToolReply::failed(
            {failed->error->code, step.sentence + ": " + failed->error->message, failed->error->hint});
    } else {
        reply.confirmed = state.isConfirmed();
        reply.changes = QStringList(step.evidence.isEmpty() ? 0 : 1, step.evidence);
    }
    QJsonArray steps;
    for (const StepResult& one : state.steps)
        steps << stepJson(one, state.request.pictures);
    reply.data = replayData(state, steps);
    // An object's keys have no order.
    for (const Value& value : state.outputs)
        reply.data->insert("columns", QJsonArray::fromStringList(value.keys()));
    return reply;
}

// Nothing is showing in an application that has crashed, which must not pass for an element's absence.
Status checkIsOpen(qint64 pid, const RecorderServices& services) {
    TRY_SET(const WindowList windows, services.tools.windows());
    if (std::ranges::count(windows.all, pid, &Window::pid) > 0)
        return {};
    return Error{ErrorCode::NotFound, "The application has closed, so its elements cannot be checked."};
}

Result<ToolReply> performStep(const RecorderServices& services, const Arguments& arguments,
                              const Context& context) {
    TRY_SET(const Recording flow, flowOfOneStep(arguments["flow"].toString()));
    // Typed into a plain field, a secret would become the text of a recorded step.
    if (std::ranges::any_of(flow.parameters, &Parameter::secret))
        TRY(services.recorder.checkNotRecording());
    FlowPosition position;
    if (const qint64 pid = arguments["processId"].toInteger(); pid != 0) {
        TRY_SET(const WindowList windows, services.tools.windows());
        position.area.emplace().enterApp(flow.app);
        position.area->enterProcess(pid, windows);
    }
    ReplayRequest request{.recording = flow,
                          .pictures = arguments["pictures"].toBool(),
                          .timeout = timeoutOf(arguments),
                          .position = &position,
                          .rules = {.isSingleStep = true}};
    if (arguments["staleText"].isString())
        request.rules.staleText = arguments["staleText"].toString();
    for (const QString& name : arguments["parameters"].toObject().keys())
        request.parameters[name] = arguments["parameters"][name].toString();
    context.note("step", nameOf(flow.steps.first().action));
    TRY_SET(const ReplayState state, services.replayer.run(request, context));
    if (const auto* check = flow.steps.first().as<action::Assert>();
        check && check->condition.looksAtElements() && arguments["processId"].toInteger() != 0)
        TRY(checkIsOpen(arguments["processId"].toInteger(), services));
    ToolReply reply = singleStepReply(state);
    reply.data->insert("processId", position.area->pid());
    reply.data->insert("site", position.area->site());
    reply.data->insert("showsSecret", position.showsSecret);
    return reply;
}

} // namespace

ToolSpec singleStepTool(const RecorderServices& services) {
    constexpr qsizetype longestFlow = 4 << 20;
    return {.name = "step",
            .kind = ToolSpec::Kind::Acts,
            .params = {{.name = "flow", .required = true, .longest = longestFlow},
                       {.name = "parameters", .type = ParamType::Object, .longest = 100'000},
                       {.name = "staleText", .longest = longestFlow},
                       processIdParam(),
                       timeoutParam(),
                       {"pictures", ParamType::Boolean}},
            .run = std::bind_front(performStep, services)};
}

} // namespace clawd
