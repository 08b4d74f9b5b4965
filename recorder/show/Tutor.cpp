#include "recorder/show/Tutor.h"

#include "core/base/Text.h"
#include "core/guides/Sentences.h"
#include "recorder/show/Lesson.h"

#include <QJsonArray>
#include <QScopeGuard>

namespace clawd {
namespace {

ToolReply lessonReply(const ReplayRequest& request, const QList<Lesson::Entry>& entries, const Status& ended) {
    const Recording& recording = request.recording;
    QJsonArray steps;
    QJsonObject values;
    for (const Lesson::Entry& entry : entries) {
        const Step& step = recording.steps[entry.number - 1];
        steps << QJsonObject{{"number", entry.number},
                             {"status", Lesson::nameOf(entry.outcome)},
                             {"description", sentenceOf(step, recording)},
                             {"verified", entry.verified}};
        if (entry.value)
            values[step.parameter] = *entry.value;
    }
    const auto count = [&](Lesson::Outcome outcome) {
        return QString::number(std::ranges::count(entries, outcome, &Lesson::Entry::outcome));
    };
    ToolReply reply(QString("Showed %1: %2 steps done by the person, %3 done for them, %4 skipped")
                        .arg(quoted(recording.name), count(Lesson::Outcome::Done),
                             count(Lesson::Outcome::Helped), count(Lesson::Outcome::Skipped)));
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

Result<ToolReply> Tutor::teach(const ReplayRequest& request, const Context& context) {
    TRY(m_board.available());
    const std::unique_lock teaching(m_teaching, std::try_to_lock);
    if (!teaching)
        return Error{ErrorCode::Busy, "Another recording is being shown.", "Stop that one first."};
    TRY_SET(const Replayer::Prepared prepared, m_replayer.prepare(request, context));

    std::stop_source stop;
    {
        const std::scoped_lock lock(m_mutex);
        m_stop = stop;
        m_wish.reset();
    }
    const std::stop_callback callerLeft(context.stop, [&stop] { stop.request_stop(); });
    Context own = context;
    own.stop = stop.get_token();

    Lesson lesson(*this, request, prepared.values, own);
    TRY_SET(const auto watch, m_input.watch([&lesson](const InputEvent& event) { lesson.hear(event); }));
    const auto tidy = qScopeGuard([this] {
        m_board.erase(Layer::Lesson);
        m_listener({});
    });
    const Status ended = lesson.run();
    return lessonReply(request, lesson.entries(), ended);
}

void Tutor::ask(Wish wish, int step) {
    const std::scoped_lock lock(m_mutex);
    m_wish = {wish, step};
}

void Tutor::stop() {
    const std::scoped_lock lock(m_mutex);
    m_stop.request_stop();
}

std::optional<Tutor::Wish> Tutor::takeWish(int step) {
    const std::scoped_lock lock(m_mutex);
    const auto wish = std::exchange(m_wish, std::nullopt);
    return wish && wish->second == step ? std::optional(wish->first) : std::nullopt;
}

} // namespace clawd
