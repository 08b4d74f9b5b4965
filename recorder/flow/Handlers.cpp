#include "core/base/Text.h"
#include "core/guides/Sentences.h"
#include "recorder/flow/FlowInterpreter.h"

namespace clawd {
namespace {

// Both are for one step of the flow.
constexpr int mostHandlerRuns = 20;
constexpr int mostRunsInVain = 3;
// For what a handler has answered to go away.
constexpr Millis handledTimeout = 2s;
constexpr Millis handledInterval = 25ms;

} // namespace

Result<bool> FlowInterpreter::runHandler(const ShownContent::Dialog* unknown, const Context& context) {
    QList<Frame> frames = m_frames;
    for (const LearnedHandler& learned : std::as_const(m_learned))
        frames.prepend({learned.flow.get(), &learned.recording->handlers});
    for (auto frame = frames.rbegin(); frame != frames.rend(); ++frame) {
        RunningFlow& owner = *frame->flow;
        for (const Handler& handler : *frame->handlers) {
            if (handler.times > 0 && owner.handlerRuns[&handler] >= handler.times)
                continue;
            TRY_SET(const bool due, isDue(handler, owner, context));
            if (!due)
                continue;
            if (++m_handlerRuns > mostHandlerRuns || m_runsInVain[&handler] >= mostRunsInVain)
                return Error{
                    ErrorCode::Rejected,
                    QString("A handler has run %1 times, and its condition still holds: %2.")
                        .arg(QString::number(m_handlerRuns - 1), sentenceOf(handler.when, &owner.variables)),
                    "Check that its steps remove what sets it off."};
            ++owner.handlerRuns[&handler];
            if (unknown && !unknown->text.isEmpty())
                m_trigger = unknown->text;
            TRY(runHandlerSteps(handler, owner, context));
            return true;
        }
    }
    return unknown && m_options.recordAnswer ? learnHandler(*unknown, context) : false;
}

Result<bool> FlowInterpreter::isDue(const Handler& handler, const RunningFlow& owner, const Context& context) {
    Condition when = handler.when;
    for (const Template* text : when.templates())
        if (std::ranges::any_of(text->names(),
                                [&](const QString& name) { return !owner.variables.find(name); }))
            return false;
    const auto finding = checkCondition(when, owner.variables, m_frames.last().flow->area.scope(m_services),
                                        m_services, context);
    TRY(context.check());
    // A window that cannot be read is the step's own matter.
    if (!finding && finding.error().code == ErrorCode::InvalidArgument)
        return finding.error();
    if (finding && finding->holds)
        m_trigger = finding->texts.join(' ');
    return finding && finding->holds;
}

Status FlowInterpreter::runHandlerSteps(const Handler& handler, RunningFlow& owner, const Context& context) {
    // It acts where the interrupted step does, and leaves that step's state alone.
    WorkingArea& area = m_frames.last().flow->area;
    area.alerts.clear();
    const WorkingArea ownArea = std::exchange(owner.area, WorkingArea(area));
    m_performer->beforeHandler(context);
    std::unique_ptr<StepPerformer> interrupted = std::exchange(m_performer, m_options.makePerformer());
    m_trace.isInHandler = true;
    const Status ran = runInner(owner, handler.steps, context);
    m_trace.isInHandler = false;
    m_performer = std::move(interrupted);
    owner.area = ownArea;
    m_trace.endedInHandler = !ran;
    TRY(ran);

    const auto isGone = [&] { return !isDue(handler, owner, context).valueOr(false); };
    const bool isLastRun = handler.times > 0 && owner.handlerRuns[&handler] >= handler.times;
    TRY_SET(const bool hasGone, isLastRun ? true : context.waitUntil(isGone, handledTimeout, handledInterval));
    m_runsInVain[&handler] = hasGone ? 0 : m_runsInVain[&handler] + 1;
    m_performer->afterHandler(context);
    return {};
}

Result<bool> FlowInterpreter::learnHandler(const ShownContent::Dialog& dialog, const Context& context) {
    if (m_declinedDialogs.contains(dialog.id))
        return false;
    const auto answer = m_options.recordAnswer(dialog, context);
    TRY(context.check());
    if (!answer) {
        m_declinedDialogs << dialog.id;
        return false;
    }
    m_performer->afterHandler(context);
    if (!*answer || !m_trace.current())
        return true;
    const auto recording = std::make_shared<const Recording>(**answer);
    m_trace.current()->newHandler = recording;
    // One that types a secret would have no value for it.
    if (const auto inputs = inputsOf(*recording, *recording, {}, m_secrets, context);
        inputs && inputs->missing.isEmpty()) {
        m_learned << LearnedHandler{recording, std::make_shared<RunningFlow>(*recording, inputs->values)};
        m_learned.last().flow->isCalled = true;
    }
    return true;
}

} // namespace clawd
