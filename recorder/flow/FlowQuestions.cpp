#include "recorder/flow/FlowQuestions.h"

#include "core/base/Text.h"

namespace clawd {
namespace {

constexpr Millis questionPollInterval = 100ms;

} // namespace

Result<std::optional<QString>> FlowQuestions::ask(FlowQuestion question, Millis timeout, const Context& context,
                                                  const std::function<bool()>& isOver) {
    std::unique_lock lock(m_mutex);
    if (m_pending)
        return Error{ErrorCode::Busy, "Another flow is waiting for the person.", "Answer that one first."};
    question.serial = ++m_lastSerial;
    m_pending = question;
    m_answer.reset();
    lock.unlock();
    m_listener();

    Result<bool> hasEnded = false;
    context.excludeFromDeadline([&](const Context& waiting) {
        hasEnded = waiting.waitUntil([&] { return !pending() || (isOver && isOver()); }, timeout,
                                     questionPollInterval);
    });
    lock.lock();
    const bool wasAnswered = !std::exchange(m_pending, std::nullopt);
    std::optional<QString> answer = std::exchange(m_answer, std::nullopt);
    lock.unlock();
    m_listener();

    TRY(hasEnded);
    if (!*hasEnded)
        return Error{ErrorCode::Timeout, QString("Nobody answered in time: %1.").arg(quoted(question.text))};
    if (wasAnswered && !answer)
        return Error{ErrorCode::Denied, QString("The user declined to answer: %1.").arg(quoted(question.text))};
    return answer;
}

std::optional<FlowQuestion> FlowQuestions::pending() const {
    const std::scoped_lock lock(m_mutex);
    return m_pending;
}

bool FlowQuestions::answer(int serial, const std::optional<QString>& text) {
    const std::scoped_lock lock(m_mutex);
    if (!m_pending || m_pending->serial != serial)
        return false;
    m_pending.reset();
    m_answer = text;
    return true;
}

} // namespace clawd
