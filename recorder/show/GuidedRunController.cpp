#include "recorder/show/GuidedRunController.h"

#include "core/base/Text.h"
#include "core/guides/Sentences.h"
#include "recorder/show/GuidedRun.h"

#include <QJsonArray>
#include <QScopeGuard>

namespace clawd {
namespace {

ToolReply guidedRunReply(const ReplayRequest& request, const QList<GuidedRun::Entry>& entries,
                         const Status& ended) {
    const Recording& recording = request.recording;
    QJsonArray steps;
    QJsonObject values;
    for (const GuidedRun::Entry& entry : entries) {
        const Step& step = recording.steps[entry.number - 1];
        steps << QJsonObject{{"number", entry.number},
                             {"status", GuidedRun::nameOf(entry.outcome)},
                             {"description", sentenceOf(step, recording)},
                             {"verified", entry.verified}};
        if (entry.value)
            values[step.parameter] = *entry.value;
    }
    const auto count = [&](GuidedRun::Outcome outcome) {
        return QString::number(std::ranges::count(entries, outcome, &GuidedRun::Entry::outcome));
    };
    ToolReply reply(QString("Showed %1: %2 steps done by the person, %3 done for them, %4 skipped")
                        .arg(quoted(recording.name), count(GuidedRun::Outcome::Done),
                             count(GuidedRun::Outcome::Helped), count(GuidedRun::Outcome::Skipped)));
    if (!ended)
        reply =
            ToolReply::failed({ended.error().code,
                               QString("Showing %1 ended at step %2 of %3: %4")
                                   .arg(quoted(recording.name), QString::number(request.from + entries.size()),
                                        QString::number(recording.steps.size()), ended.error().sentence())});
    reply.data =
        QJsonObject{{"app", request.guide}, {"name", recording.name}, {"steps", steps}, {"values", values}};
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

    GuidedRun run(*this, request, prepared.values, own);
    TRY_SET(const auto watch, m_input.watch([&run](const InputEvent& event) { run.addInput(event); }));
    const auto tidy = qScopeGuard([this] {
        m_board.erase(Layer::GuidedRun);
        m_listener({});
    });
    const Status ended = run.run();
    return guidedRunReply(request, run.entries(), ended);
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
