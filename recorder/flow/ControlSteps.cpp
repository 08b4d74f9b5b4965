#include "core/base/Text.h"
#include "core/guides/Sentences.h"
#include "recorder/flow/FlowInterpreter.h"

namespace clawd {
namespace {

constexpr Millis decisionInterval = 50ms;

bool usesScreenText(const Template& text, const Variables& values) {
    return std::ranges::any_of(text.names(), [&](const QString& name) {
        return values.find(name) && values.find(name)->isFromScreen;
    });
}

// A whole list or table stays one.
Result<Value> valueOf(const Template& text, const Variables& values) {
    if (const Value* whole = values.find(text.soleName()))
        return *whole;
    TRY_SET(const QString filled, values.fill(text));
    return Value{.text = filled, .isFromScreen = usesScreenText(text, values)};
}

Error tooManyRounds(const QString& count) {
    return {ErrorCode::InvalidArgument, QString("A loop cannot run %1 times.").arg(quoted(count)),
            QString("Give it a whole number of rounds, up to %1.").arg(Recording::mostRounds)};
}

} // namespace

// A control step as it runs.
struct FlowInterpreter::Control {
    RunningFlow& flow;
    const Step& step;
    StepResult& result;
    const Context& context;
    Trace& trace;
    const Clock::time_point began = Clock::now();
    bool hasEnded = false;

    // Its line comes before those of the steps inside it.
    void announce(const QString& evidence = {}) {
        result.evidence = evidence;
        if (!std::exchange(hasEnded, true))
            trace.end(result, {}, began, context);
    }
    // For a failure of its own, rather than one of a step inside it.
    Error fail(const Error& error) {
        hasEnded = true;
        trace.end(result, error, began, context);
        return error;
    }
};

Status FlowInterpreter::runControl(RunningFlow& flow, const Step& step, const Context& context) {
    flow.enterPlaceOf(step);
    Control control{flow, step, m_trace.begin(flow, step), context, m_trace};
    control.result.verified = true;
    Status ran = std::visit(
        [&](const auto& action) -> Status {
            if constexpr (requires { this->runStep(action, control); })
                return runStep(action, control);
            return {};
        },
        step.action);
    if (!ran && !control.hasEnded && !m_stopped && !m_trace.endedInHandler)
        return control.fail(ran.error());
    control.announce(control.result.evidence);
    control.result.milliseconds = millisSince(control.began);
    return ran;
}

Result<ConditionFinding> FlowInterpreter::decide(const Condition& condition, Control& control) {
    RunningFlow& flow = control.flow;
    const Context& context = control.context;
    if (!condition.looksAtScreen())
        return checkCondition(condition, flow.variables, {}, m_services, context);

    TRY(m_performer->settle(flow, condition, context));
    const auto began = Clock::now();
    const Millis longestWait = control.step.timeout.value_or(0ms);
    Result<ConditionFinding> finding = ConditionFinding();
    const auto isDecided = [&] {
        const Result<bool> handled =
            m_performer->runHandler ? m_performer->runHandler(nullptr, context) : false;
        const Status settled = handled && *handled ? m_performer->settle(flow, condition, context) : Status();
        if (!handled || !settled) {
            finding = handled ? settled.error() : handled.error();
            return true;
        }
        finding = checkCondition(condition, flow.variables, flow.area.scope(m_services), m_services, context);
        // A window that cannot be read may be busy, and is waited for as a step's target is.
        if (!finding)
            return finding.error().code != ErrorCode::NotResponding &&
                   finding.error().code != ErrorCode::NotFound;
        return finding->holds || Clock::now() - began >= longestWait;
    };
    TRY(context.waitUntil(isDecided, std::max(longestWait, m_options.timeout), decisionInterval));
    if (finding && finding->holds)
        m_performer->takeUp(*finding, context);
    return finding;
}

Status FlowInterpreter::runStep(const action::Set& set, Control& control) {
    const Variables& values = control.flow.variables;
    TRY_SET(Value value, valueOf(set.value, values));
    if (!set.matching.isEmpty()) {
        TRY_SET(const QString source, values.fill(set.matching));
        TRY_SET(const Pattern pattern, Pattern::compile(source));
        TRY_SET(const auto match, pattern.search(value.text));
        if (!match)
            return Error{ErrorCode::NotFound,
                         QString("%1 does not match %2.").arg(quoted(value.text), quoted(source)),
                         "Check the step's \"matching\"."};
        value = {.text = match->group, .isFromScreen = value.isFromScreen};
    }
    control.flow.assign(control.step, value);
    return {};
}

Status FlowInterpreter::runStep(const action::If& branch, Control& control) {
    TRY_SET(const ConditionFinding finding, decide(branch.condition, control));
    if (branch.condition.looksAtElements())
        m_performer->noteDecision(branch.condition, finding.holds);
    control.result.sentence = QString(finding.holds ? "%1: yes" : "%1: no").arg(control.result.sentence);
    control.announce(finding.seen);
    return runInner(control.flow, finding.holds ? branch.then : branch.otherwise, control.context);
}

Status FlowInterpreter::runStep(const action::Repeat& loop, Control& control) {
    RunningFlow& flow = control.flow;
    int rounds = loop.most;
    if (loop.until.isEmpty()) {
        TRY_SET(const QString count, flow.variables.fill(loop.times));
        bool isNumber = false;
        rounds = count.toInt(&isNumber);
        if (!isNumber || rounds < 0 || rounds > Recording::mostRounds)
            return tooManyRounds(count);
    }
    Condition until = loop.until;
    QStringList names;
    for (const Template* text : until.templates())
        names += text->names();
    const auto isKnown = [&](const QString& name) { return flow.variables.find(name); };

    control.announce();
    for (int round = 0;; ++round) {
        control.result.evidence = QString("%1 rounds").arg(round);
        // What it asks about may get its value in the first round.
        if (!until.isEmpty() && (round > 0 || std::ranges::all_of(names, isKnown))) {
            const auto finding = decide(until, control);
            if (!finding)
                return m_trace.endedInHandler ? finding.error() : control.fail(finding.error());
            if (finding->holds)
                return {};
            if (round == rounds)
                return control.fail({ErrorCode::Timeout,
                                     QString("The loop's condition is still not met after %1 rounds. %2")
                                         .arg(QString::number(rounds), finding->seen),
                                     "Check the condition, or raise the loop's \"max\"."});
        }
        if (round == rounds)
            return {};
        if (!loop.counter.isEmpty())
            flow.assign(control.step, {QString::number(round + 1)});
        TRY(runInner(flow, loop.steps, control.context));
    }
}

Status FlowInterpreter::runStep(const action::ForEach& loop, Control& control) {
    RunningFlow& flow = control.flow;
    TRY_SET(const Value list, valueOf(loop.over, flow.variables));
    QList<Value> items = list.items();
    for (const Template& item : loop.items) {
        TRY_SET(items.emplace_back(), valueOf(item, flow.variables));
    }
    if (items.size() > Recording::mostRounds)
        return tooManyRounds(QString::number(items.size()));
    control.announce(QString("%1 items").arg(items.size()));
    for (const Value& item : std::as_const(items)) {
        flow.assign(control.step, item);
        TRY(runInner(flow, loop.steps, control.context));
    }
    return {};
}

Status FlowInterpreter::runStep(const action::Call& call, Control& control) {
    RunningFlow& caller = control.flow;
    const Recording& recording = *caller.recording.called[call.flow];
    QMap<QString, Value> given;
    ParameterValues texts;
    for (const auto& [name, text] : call.inputs.asKeyValueRange()) {
        // A person who is led through the flow types a secret that it does not have.
        if (recording.parameter(name)->secret && !caller.variables.fill(text))
            continue;
        TRY_SET(given[name], valueOf(text, caller.variables));
        texts[name] = given[name].text;
    }
    TRY_SET(const FlowInputs inputs, inputsOf(recording, recording, texts, m_secrets, control.context));

    RunningFlow callee(recording, inputs.values);
    callee.isCalled = true;
    callee.keptSecrets = inputs.kept;
    if (!callee.area.isPage() && callee.area.app().isEmpty())
        callee.area = caller.area;
    for (auto [name, value] : given.asKeyValueRange()) {
        const Value checked = *callee.variables.find(name);
        value.text = checked.text;
        value.isSecret = checked.isSecret;
        callee.variables.set(name, value);
        if (std::ranges::any_of(call.inputs[name].names(),
                                [&](const QString& used) { return caller.keptSecrets.contains(used); }))
            callee.keptSecrets << name;
    }
    control.announce();
    ++m_trace.depth;
    Status ran = runFlow(callee, recording, control.context);
    --m_trace.depth;
    const QMap<QString, Value> outputs = callee.outputs();
    for (const auto& [name, value] : outputs.asKeyValueRange())
        caller.variables.set(name, value);
    return ran;
}

Status FlowInterpreter::runStep(const action::Ask& ask, Control& control) {
    RunningFlow& flow = control.flow;
    TRY_SET(const QString text, flow.variables.fill(ask.question));
    FlowQuestion question{.flow = flow.recording.name, .text = m_trace.withoutSecrets(text)};
    if (!ask.into.isEmpty())
        question.kind = ask.isSecret ? FlowQuestion::Kind::Secret : FlowQuestion::Kind::Text;
    const auto isOver = [&] {
        return !ask.until.isEmpty() && checkCondition(ask.until, flow.variables, flow.area.scope(m_services),
                                                      m_services, control.context)
                                           .valueOr({})
                                           .holds;
    };
    m_trace.onBegin(flow, control.step);
    control.context.progress(
        QString("Waiting for the person: %1. They answer on the screen, or with `clawdcursor answer`.")
            .arg(quoted(question.text, 1000)));
    TRY_SET(const auto answer,
            m_questions.ask(question, control.step.timeout.value_or(askTimeout), control.context, isOver));
    m_performer->forgetInput();
    if (ask.into.isEmpty())
        return {};
    flow.assign(control.step, {.text = *answer, .isSecret = ask.isSecret});
    if (ask.isSecret) {
        flow.keptSecrets << ask.into;
        m_trace.hideSecret(ask.into, *answer);
    }
    return {};
}

Status FlowInterpreter::runStep(const action::Stop& stop, Control& control) {
    TRY_SET(const QString reason, control.flow.variables.fill(stop.reason));
    m_ending = {stop.ending, m_trace.withoutSecrets(reason),
                m_trace.isInHandler ? m_trace.withoutSecrets(m_trigger) : QString()};
    const Error rejection{ErrorCode::Rejected,
                          reason.isEmpty() ? "The flow rejected it." : oneLine(leftWhole(reason, 1000))};
    if (stop.ending == action::Stop::Ending::Rejected)
        control.fail(rejection);
    m_stopped = &control.flow;
    return stop.ending == action::Stop::Ending::Rejected ? rejection
                                                         : Error{ErrorCode::Stopped, "The flow has ended."};
}

Status FlowInterpreter::runStep(const action::Assert& check, Control& control) {
    TRY_SET(const ConditionFinding finding, decide(check.condition, control));
    control.result.evidence = finding.seen;
    control.result.refusesValue = !finding.holds;
    return finding.holds ? Status() : Error{ErrorCode::Rejected, "The check failed. " + finding.seen};
}

} // namespace clawd
