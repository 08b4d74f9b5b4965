#include "recorder/replay/Replayer.h"

#include "core/base/Text.h"
#include "core/guides/Sentences.h"

namespace clawd {
namespace {

constexpr qsizetype mostStepsWithPictures = 200;

int lastStepOf(const ReplayRequest& request) {
    return request.to > 0 ? request.to : int(request.recording.steps.size());
}

// An application may echo a secret in what a result quotes.
StepResult withoutSecrets(StepResult result, const Recording& recording, const ParameterValues& values) {
    for (const Parameter& parameter : recording.parameters) {
        const QString secret = values.value(parameter.name);
        if (!parameter.secret || secret.size() <= 2)
            continue;
        const QString placeholder = '{' + parameter.name + '}';
        if (result.titleRepair && result.titleRepair->contains(secret))
            result.titleRepair.reset();
        for (const QString& form : {secret, quoted(secret, secret.size()).sliced(1).chopped(1)}) {
            result.evidence.replace(form, placeholder);
            result.healing.replace(form, placeholder);
            if (result.error)
                result.error->message.replace(form, placeholder);
        }
    }
    return result;
}

} // namespace

void applyRepair(Recording& recording, int number, const StepResult& result) {
    Step& step = recording.steps[number - 1];
    // Keys that this version does not know stay with the target.
    if (result.repair) {
        const QJsonObject stored = step.target.value_or(Fingerprint()).stored;
        result.repair->applyTo(step, recording);
        step.target->stored = stored;
    }
    if (result.titleRepair)
        recording.windows[step.window - 1].title = *result.titleRepair;
    if (result.dropRepair) {
        Step destination;
        result.dropRepair->applyTo(destination, recording);
        destination.target->stored = step.dropTarget.value_or(Fingerprint()).stored;
        step.dropTarget = destination.target;
    }
}

Result<Replayer::Prepared> Replayer::prepare(const ReplayRequest& request, const Context& context) const {
    const Recording& recording = request.recording;
    if (request.from < 1 || request.from > lastStepOf(request) || lastStepOf(request) > recording.steps.size())
        return Error{ErrorCode::InvalidArgument, QString("%1 has %2 steps, so it cannot run from step %3.")
                                                     .arg(quoted(recording.name))
                                                     .arg(recording.steps.size())
                                                     .arg(request.from)};
    QStringList names;
    for (const Parameter& parameter : recording.parameters)
        names << parameter.name;
    Prepared prepared;
    for (const QString& given : request.parameters.keys()) {
        const QString name = names.contains(given) ? given : parameterNameFor(given);
        if (!names.contains(name))
            return Error{ErrorCode::InvalidArgument,
                         QString("%1 has no parameter %2.").arg(quoted(recording.name), quoted(given)),
                         names.isEmpty() ? "It takes none."
                                         : QString("It takes: %1.").arg(oneLine(names.join(", ")))};
        prepared.values[name] = request.parameters[given];
    }
    for (const Parameter& parameter : recording.parameters)
        if (!parameter.secret && !prepared.values.contains(parameter.name))
            prepared.values[parameter.name] = parameter.fallback;

    for (const Step& step : recording.steps.mid(request.from - 1, lastStepOf(request) - request.from + 1)) {
        if (!step.usesParameter() || prepared.missing.contains(step.parameter))
            continue;
        if (!prepared.values.contains(step.parameter)) {
            const auto kept = m_secrets.read(recording.secretKey(step.parameter), context);
            TRY(context.check());
            if (!kept) {
                prepared.missing << step.parameter;
                continue;
            }
            prepared.values[step.parameter] = *kept;
            prepared.kept << step.parameter;
        }
        QString& text = prepared.values[step.parameter];
        TRY_SET(text, typableText(text));
        if (step.action == Action::Fill && !recording.isInPage(step) &&
            (text.contains('\n') || text.contains('\t')))
            return Error{ErrorCode::InvalidArgument,
                         QString("The parameter %1 fills one line, so it cannot hold a newline or a tab.")
                             .arg(quoted(step.parameter))};
    }
    return prepared;
}

Status Replayer::keepSecret(const Recording& recording, const QString& parameter, const QString& secret,
                            const Context& context) const {
    return m_secrets.write(recording.secretKey(parameter), secret, context);
}

Result<ReplayState> Replayer::run(ReplayRequest request, const Context& context) {
    TRY_SET(const Prepared prepared, prepare(request, context));
    if (!prepared.missing.isEmpty())
        return Error{
            ErrorCode::InvalidArgument,
            QString("%1 needs a value for each secret: %2.")
                .arg(quoted(request.recording.name), oneLine(prepared.missing.join(", "))),
            "Give them as parameters, or have the user keep them with `clawdcursor replay --remember`."};
    const Recording& recording = request.recording;
    const auto differs = [&](const Parameter& parameter) {
        return parameter.secret || prepared.values[parameter.name] != parameter.fallback;
    };
    const ReplayIdentity identity{recording.name, recording.digest(), request.from == 1,
                                  std::ranges::any_of(recording.parameters, differs)};
    const auto tellListeners = [this](const StepGeometry& stepGeometry) {
        for (const auto& listener : std::as_const(m_geometryListeners))
            listener(stepGeometry);
    };
    WindowBinder binder(recording.windows);
    StepRunner runner(m_services, recording, binder,
                      {prepared.values, request.timeout, request.pictures || m_wantsPictures, identity,
                       tellListeners, prepared.kept, request.strict});
    const auto pinned = m_services.desktop.focus().pin(context);

    const bool hasSecrets = std::ranges::any_of(recording.parameters, &Parameter::secret);
    request.parameters.clear();
    ReplayState state{request, context.caller.name};
    for (int number = request.from; number <= lastStepOf(request) && !state.failure(); ++number) {
        state.running = number;
        publish(state);
        runner.run(number, context);
        if (number == lastStepOf(request) && !runner.results().last().error)
            runner.finish(context);
        runner.keepPicturesOfLast(mostStepsWithPictures);
        state.steps = runner.results();
        if (hasSecrets)
            for (StepResult& step : state.steps)
                step = withoutSecrets(step, recording, prepared.values);
        context.progress(lineOf(state.steps.last(), recording.steps.size()));
    }
    state.running = 0;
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
    int count = 0;
    for (const StepResult& step : state->steps) {
        if (step.hasRepair() && step.status == StepResult::Status::Healed) {
            applyRepair(repaired, step.number, step);
            ++count;
        }
    }
    const auto replace = [&](Guide& guide) -> Status {
        TRY_SET(const Recording saved, guide.recording(repaired.name));
        if (saved.digest() != state->request.recording.digest())
            return Error{ErrorCode::Busy,
                         QString("%1 has changed since it was replayed, so the repairs were not saved.")
                             .arg(quoted(repaired.name))};
        guide.setRecording(repaired);
        return {};
    };
    if (count > 0)
        TRY(m_services.guides.update(state->request.guide, replace, repaired.images));
    return count;
}

} // namespace clawd
