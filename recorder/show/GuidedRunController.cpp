#include "recorder/show/GuidedRunController.h"

#include "core/base/Text.h"
#include "core/guides/Sentences.h"
#include "recorder/RecorderReplies.h"
#include "recorder/show/GuidedRun.h"

#include <QJsonArray>
#include <QScopeGuard>

namespace clawd {
namespace {

ToolReply guidedRunReply(const ReplayState& state, const Status& ended) {
    using enum StepResult::Status;
    QJsonArray steps;
    for (const StepResult& step : state.steps)
        if (!step.error)
            steps << QJsonObject{{"number", step.number},
                                 {"id", step.id},
                                 {"status", nameOf(step.status == Exact ? Done : step.status)},
                                 {"description", step.sentence},
                                 {"verified", step.verified}};
    const auto count = [&](StepResult::Status status) {
        return QString::number(std::ranges::count(state.steps, status, &StepResult::status));
    };
    const QString name = quoted(state.request.recording.name);
    ToolReply reply(QString("Showed %1: %2 steps done by the person, %3 done for them, %4 skipped")
                        .arg(name, count(Done), count(Helped), count(Skipped)));
    if (const StepResult* failed = state.failure(); !ended && failed)
        reply = ToolReply::failed(
            {ended.error().code, QString("Showing %1 ended at step %2 of %3: %4")
                                     .arg(name, QString::number(failed->number), QString::number(failed->total),
                                          failed->error->sentence())});
    reply.data = replayData(state, steps);
    return reply;
}

} // namespace

Result<ToolReply> GuidedRunController::teach(const ReplayRequest& request, const Context& context) {
    TRY(m_board.available());
    const std::unique_lock teaching(m_running, std::try_to_lock);
    if (!teaching)
        return Error{ErrorCode::Busy, "Another recording is being shown.", "Stop that one first."};
    TRY_SET(const Replayer::Prepared prepared, m_replayer.prepare(request, context));

    std::stop_source stop;
    {
        const std::scoped_lock lock(m_mutex);
        m_stop = stop;
        m_request.reset();
    }
    const std::stop_callback callerLeft(context.stop, [&stop] { stop.request_stop(); });
    Context own = context;
    own.stop = stop.get_token();

    InputQueue input;
    TRY_SET(const auto watch, m_input.watch([&input](const InputEvent& event) { input.add(event); }));
    const auto tidy = qScopeGuard([this] {
        m_board.erase(Layer::GuidedRun);
        m_listener({});
    });
    Trace trace;
    RunningFlow flow(prepared.flow, prepared.values);
    ReplayState state{request};
    const auto makeGuide = [&] {
        return std::make_unique<GuidedRun>(*this, prepared.flow, request.timeout, trace, input, own);
    };
    const Status ended =
        m_replayer.interpret(prepared, flow, trace, {makeGuide, request.timeout}, state.ending, own);
    state.steps = trace.results();
    state.outputs = outputsOf(flow, trace);
    return guidedRunReply(state, ended);
}

void GuidedRunController::ask(StepRequest request, int step) {
    const std::scoped_lock lock(m_mutex);
    m_request = {request, step};
}

void GuidedRunController::stop() {
    const std::scoped_lock lock(m_mutex);
    m_stop.request_stop();
}

std::optional<GuidedRunController::StepRequest> GuidedRunController::takeRequest(int step) {
    const std::scoped_lock lock(m_mutex);
    const auto request = std::exchange(m_request, std::nullopt);
    return request && request->second == step ? std::optional(request->first) : std::nullopt;
}

} // namespace clawd
