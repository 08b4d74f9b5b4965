#include "recorder/replay/Replayer.h"

#include "core/base/Text.h"
#include "core/guides/FlowLoader.h"
#include "core/guides/Sentences.h"
#include "recorder/show/Instructions.h"

namespace clawd {

namespace {

void resume(RunningFlow& flow, const FlowPosition& position, const WindowList& windows) {
    flow.area = position.area.value_or(flow.area);
    flow.binder = position.binder.value_or(flow.binder);
    flow.binder.forgetClosed(windows);
    for (const auto& [name, value] : position.variables.asKeyValueRange())
        flow.variables.set(name, value);
}

FlowPosition positionOf(const RunningFlow& flow, bool showsSecret) {
    FlowPosition position{flow.area, flow.binder, {}, showsSecret};
    for (const QString& name : flow.variables.texts().keys())
        if (const Value* value = flow.variables.find(name); !value->isSecret && !flow.recording.parameter(name))
            position.variables[name] = *value;
    return position;
}

} // namespace

void applyRepair(Recording& recording, const StepResult& result) {
    if (result.newHandler)
        recording.handlers += recording.adopt(*result.newHandler).handlers;
    const auto [siblings, position] = recording.placeOf(result.id);
    if (!siblings || !result.flow.isEmpty())
        return;
    Step& step = (*siblings)[position];
    // Keys that this version does not know stay with the target.
    if (result.repair) {
        const QJsonObject stored = step.target.value_or(Fingerprint()).stored;
        result.repair->applyTo(step, recording);
        step.target->stored = stored;
    }
    if (result.titleRepair)
        recording.windows[step.window - 1].title = *result.titleRepair;
    if (auto* drag = step.as<action::Drag>(); drag && result.dropRepair) {
        Step destination;
        result.dropRepair->applyTo(destination, recording);
        destination.target->stored = drag->dropTarget.value_or(Fingerprint()).stored;
        drag->dropTarget = destination.target;
    }
}

QMap<QString, Value> outputsOf(const RunningFlow& flow, const Trace& trace) {
    QMap<QString, Value> outputs = flow.outputs();
    for (Value& value : outputs) {
        value.text = trace.withoutSecrets(value.text);
        for (QStringList& cells : value.rows)
            for (QString& cell : cells)
                cell = trace.withoutSecrets(cell);
    }
    return outputs;
}

Result<Replayer::Prepared> Replayer::prepare(const ReplayRequest& request, const Context& context) const {
    TRY_SET(const Recording flow, FlowLoader(m_services.guides).load(request.recording, request.guide));
    TRY_SET(Recording part, partOf(flow, request.from, request.to));
    TRY_SET(const FlowInputs inputs,
            inputsOf(flow, part, request.parameters, m_secrets, context, request.rules.checked));
    if (!request.shows)
        TRY(checkSecretsOfCalls(part, m_secrets, context));
    if (request.only) {
        part.steps = *request.only;
        part.setup = part.cleanup = {};
    }
    if (request.stopsBefore > 0)
        part.cleanup.clear();
    return Prepared{inputs, flow, part};
}

Status Replayer::keepSecret(const ReplayRequest& request, const QString& parameter, const QString& secret,
                            const Context& context) const {
    if (!request.recording.file.isEmpty())
        return Error{ErrorCode::InvalidArgument, "Secrets are kept only for a recording in a guide.",
                     "Install the flow, or give the secret through the environment or --secret-file."};
    TRY_SET(const Recording flow, FlowLoader(m_services.guides).load(request.recording, request.guide));
    return m_secrets.write(flow.secretKey(parameter), secret, context);
}

Status Replayer::interpret(const Prepared& prepared, RunningFlow& flow, Trace& trace,
                           const FlowInterpreter::Options& options, FlowEnding& ending,
                           const Context& context) {
    flow.keptSecrets = prepared.kept;
    FlowInterpreter interpreter(m_services, m_secrets, m_questions, trace, options);
    Status ran = interpreter.run(flow, prepared.part, context);
    ending = interpreter.ending();
    return ran;
}

Result<ReplayState> Replayer::run(ReplayRequest request, const Context& context,
                                  const FlowInterpreter::RecordAnswer& recordAnswer) {
    TRY_SET(const Prepared prepared, prepare(request, context));
    const Recording& recording = prepared.flow;
    if (!prepared.missing.isEmpty())
        return Error{
            ErrorCode::InvalidArgument,
            QString("%1 needs a value for each secret: %2.")
                .arg(quoted(recording.name), oneLine(prepared.missing.join(", "))),
            "Give them as parameters, or have the user keep them with `clawdcursor replay --remember`."};

    const auto differs = [&](const Parameter& parameter) {
        return parameter.secret || parameter.isRequired ||
               prepared.values.texts()[parameter.name] != parameter.fallback;
    };
    // What is read or asked for, or comes from another flow, may be another text each time.
    const bool hasOtherText =
        std::ranges::any_of(recording.parameters, differs) || !recording.called.isEmpty() ||
        std::ranges::any_of(recording.namesUsed(),
                            [&](const QString& name) { return !recording.parameter(name); }) ||
        std::ranges::any_of(recording.allSteps(), [](const ListedStep& listed) {
            return listed.step->isWritten() && listed.step->variable();
        });
    const bool isJob = !request.rules.isSingleStep;
    const auto tellListeners = [this, isJob](const StepGeometry& stepGeometry) {
        for (const auto& listener : isJob ? m_geometryListeners : QList<GeometryListener>())
            listener(stepGeometry);
    };
    FlowPosition unkept;
    FlowPosition& position = request.position ? *std::exchange(request.position, nullptr) : unkept;
    const bool takesPictures = (request.pictures || (m_wantsPictures && isJob)) && !position.showsSecret;
    const StepRunner::Options options{
        request.timeout,
        std::make_shared<bool>(takesPictures),
        {recording.name, recording.wholeDigest(), isJob && request.from == 1, hasOtherText},
        tellListeners,
        request.strict,
        std::exchange(request.rules, {})};
    const auto pinned = m_services.desktop.focus().pin(context);
    request.parameters.clear();
    request.recording.numberSteps();
    ReplayState state{request, context.caller.name};
    Trace trace;
    trace.onBegin = [&](const RunningFlow& flow, const Step& step) {
        state.steps = trace.results();
        const auto own = std::find_if(state.steps.crbegin(), state.steps.crend(),
                                      [](const StepResult& result) { return result.flow.isEmpty(); });
        state.running = flow.isCalled && own != state.steps.crend() ? own->number : step.number;
        state.instruction = Instructions::forStep(step, flow.recording, {});
        if (isJob)
            publish(state);
    };

    RunningFlow flow(recording, prepared.values);
    resume(flow, position, position.binder ? m_services.windows().valueOr({}) : WindowList());
    const auto makeRunner = [&] { return std::make_unique<StepRunner>(m_services, recording, trace, options); };
    const Status ran =
        interpret(prepared, flow, trace,
                  {makeRunner, request.timeout, request.strict ? nullptr : recordAnswer, request.stopsBefore},
                  state.ending, context);
    state.steps = trace.results();
    if (!ran && !state.failure() && !state.steps.isEmpty()) {
        state.steps.last().error = ran.error();
        state.steps.last().status = StepResult::Status::Failed;
    }
    state.outputs = outputsOf(flow, trace);
    for (const auto& [name, text] : flow.variables.texts().asKeyValueRange())
        if (!flow.variables.find(name)->isSecret)
            state.variables[name] = trace.withoutSecrets(text);
    position = positionOf(flow, position.showsSecret || takesPictures != *options.pictures);
    state.running = 0;
    if (isJob)
        publish(state);
    return state;
}

void Replayer::publish(const ReplayState& state) {
    const std::scoped_lock lock(m_mutex);
    m_last = state;
    if (m_listener)
        m_listener(state);
}

void Replayer::listen(Listener listener) {
    const std::scoped_lock lock(m_mutex);
    m_listener = std::move(listener);
}

std::optional<ReplayState> Replayer::last() const {
    const std::scoped_lock lock(m_mutex);
    return m_last;
}

Result<int> Replayer::acceptRepairs() const {
    const auto state = last();
    if (!state)
        return 0;
    Recording repaired = state->request.recording;
    QSet<QString> done;
    for (const StepResult& step : state->steps) {
        // A step of a loop is repaired once, and a called flow is not this one's to change.
        const bool isOwn = step.newHandler || (step.flow.isEmpty() && !done.contains(step.id));
        if (step.hasRepair() && step.status == StepResult::Status::Healed && isOwn) {
            applyRepair(repaired, step);
            done << step.flow + step.id;
        }
    }
    const auto count = int(done.size());
    if (count > 0 && !repaired.file.isEmpty())
        return Error{ErrorCode::InvalidArgument,
                     "Repairs are saved only in a guide, so the flow's file is as it was.",
                     "Install the flow, replay it by its name, and export it again."};
    const auto replace = [&](Guide& guide) -> Status {
        TRY_SET(const Recording saved, guide.recording(repaired.name));
        if (saved.digest() != state->request.recording.digest())
            return Error{ErrorCode::Busy,
                         QString("%1 has changed since it was replayed, so the repairs were not saved.")
                             .arg(quoted(repaired.name)),
                         "Replay it again, and save them then."};
        guide.setRecording(repaired);
        return {};
    };
    if (count > 0)
        TRY(m_services.guides.update(state->request.guide, replace, repaired.images));
    return count;
}

} // namespace clawd
