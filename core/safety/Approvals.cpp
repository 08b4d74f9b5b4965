#include "core/safety/Approvals.h"

#include <QUuid>

namespace clawd {

namespace {

// Clients end a call that reports no progress for long.
constexpr Millis progressInterval = 2s;
constexpr Millis answerPollInterval = 10ms;

} // namespace

void ApprovalRequest::setPicture(const QImage& whole, QPoint middle, const QRect& target) {
    const QRect area = QRect(middle.x() - 320, middle.y() - 120, 640, 240) & whole.rect();
    picture = whole.copy(area);
    marked = target.translated(-area.topLeft());
}

Result<Answer> Approvals::ask(ApprovalRequest request, const Context& context) {
    request.id = QUuid::createUuid().toString(QUuid::Id128).left(12);
    request.isForTask = context.caller.isAgent;
    std::unique_lock lock(m_mutex);
    m_pending = request;
    m_answer = Answer::Deny;
    m_answerer.clear();
    lock.unlock();
    m_listener();

    Result<bool> answered = false;
    while (answered && !*answered && Clock::now() < request.deadline) {
        context.progress(QString("Waiting for the user to approve: %1").arg(request.description()));
        const Millis left = std::chrono::ceil<Millis>(request.deadline - Clock::now());
        answered = context.waitUntil([this] { return !pending(); }, std::min(left, progressInterval),
                                     answerPollInterval);
    }
    lock.lock();
    m_pending.reset();
    const Answer answer = m_answer;
    const QString answerer = m_answerer;
    lock.unlock();
    m_listener();

    TRY(answered);
    context.note("answeredBy", answerer.isEmpty() ? "timeout" : answerer);
    if (answer == Answer::Deny)
        return Error{ErrorCode::Denied,
                     QString(answerer.isEmpty() ? "Nobody approved in time: %1." : "The user denied: %1.")
                         .arg(request.description()),
                     "Nothing was done. Do not look for another way; ask the user."};
    return answer;
}

std::optional<ApprovalRequest> Approvals::pending() const {
    const std::scoped_lock lock(m_mutex);
    return m_pending;
}

bool Approvals::answer(const QString& id, Answer answer, const QString& answerer) {
    const std::scoped_lock lock(m_mutex);
    if (!m_pending || m_pending->id != id)
        return false;
    m_pending.reset();
    m_answer = answer;
    m_answerer = answerer;
    return true;
}

} // namespace clawd
