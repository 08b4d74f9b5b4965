#include "recorder/flow/FlowInterpreter.h"

#include <QScopeGuard>

namespace clawd {

FlowInterpreter::FlowInterpreter(const ToolServices& services, SecretStore& secrets, FlowQuestions& questions,
                                 Trace& trace, Options options)
    : m_services(services), m_secrets(secrets), m_questions(questions), m_trace(trace),
      m_options(std::move(options)), m_performer(m_options.makePerformer()) {}

Status FlowInterpreter::run(RunningFlow& flow, const Recording& part, const Context& context) {
    const Status ended = runFlow(flow, part, context);
    return m_stopped && m_ending.status != action::Stop::Ending::Rejected ? Status() : ended;
}

Status FlowInterpreter::runFlow(RunningFlow& flow, const Recording& part, const Context& context) {
    for (const Parameter& parameter : flow.recording.parameters)
        if (const Value* value = flow.variables.find(parameter.name); value && value->isSecret)
            m_trace.hideSecret(parameter.name, value->text);
    m_frames << Frame{&flow, &part.handlers};
    const auto formerHook = m_performer->runHandler;
    if (!m_trace.isInHandler && (!part.handlers.isEmpty() || m_options.recordAnswer))
        m_performer->runHandler = std::bind_front(&FlowInterpreter::runHandler, this);
    const auto leave = qScopeGuard([&] {
        m_frames.removeLast();
        m_performer->runHandler = formerHook;
    });

    // A caller goes on after a flow that it called is done, and ends with one that is skipped or rejected.
    const auto runToEnd = [&](const std::initializer_list<const QList<Step>*> blocks) {
        Status ran;
        for (const QList<Step>* block : blocks)
            ran = ran ? runBlock(flow, *block, context) : ran;
        const bool isDone = m_stopped == &flow && m_ending.status == action::Stop::Ending::Done;
        if (isDone) {
            m_stopped = nullptr;
            ran = {};
            m_ending = flow.isCalled ? FlowEnding() : m_ending;
        }
        const bool isSkipped = m_stopped && m_ending.status == action::Stop::Ending::Skipped;
        if (flow.isCalled || (!ran && !isSkipped))
            return ran;
        const RunningFlow* stopped = std::exchange(m_stopped, nullptr);
        const Status quiet = m_performer->finish(flow, context);
        if (quiet)
            m_stopped = stopped;
        return quiet ? ran : quiet;
    };
    Status ran = runToEnd({&part.setup, &part.steps});
    if (part.cleanup.isEmpty() || !context.check() ||
        (!ran && ran.error().code == ErrorCode::Stopped && !m_stopped))
        return ran;

    // Whatever has ended the steps must not end the cleanup too.
    if (!ran)
        m_performer->forgetInput();
    const RunningFlow* stopped = std::exchange(m_stopped, nullptr);
    const FlowEnding ending = m_ending;
    Status cleaned = runToEnd({&part.cleanup});
    if (ran && !cleaned)
        return cleaned;
    m_stopped = stopped;
    m_ending = ending;
    return ran;
}

Status FlowInterpreter::runBlock(RunningFlow& flow, const QList<Step>& steps, const Context& context) {
    for (qsizetype index = 0; index < steps.size();) {
        const Step& step = steps[index];
        if (step.number == m_options.stopsBefore && step.number > 0 && !flow.isCalled) {
            m_stopped = &flow;
            return Error{ErrorCode::Stopped, "The flow has ended."};
        }
        Status mayGoOn = context.check();
        if (m_trace.size() >= Trace::mostResults)
            mayGoOn = Error{ErrorCode::InvalidArgument,
                            QString("The flow has run %1 steps, which is the limit.").arg(Trace::mostResults),
                            "Look for a loop that does not end, or split the work."};
        if (!mayGoOn) {
            m_trace.end(m_trace.begin(flow, step), mayGoOn, Clock::now(), context);
            return mayGoOn;
        }
        if (!m_trace.isInHandler) {
            m_trace.endedInHandler = false;
            m_handlerRuns = 0;
            m_runsInVain.clear();
        }
        if (step.isControl()) {
            TRY(runControl(flow, step, context));
            ++index;
        } else {
            TRY_SET(index, m_performer->perform(flow, steps, index, context));
        }
    }
    return {};
}

Status FlowInterpreter::runInner(RunningFlow& flow, const QList<Step>& steps, const Context& context) {
    ++m_trace.depth;
    Status ran = runBlock(flow, steps, context);
    --m_trace.depth;
    return ran;
}

} // namespace clawd
