#include "core/base/Text.h"
#include "recorder/identity/NameSimilarity.h"
#include "recorder/replay/StepRunner.h"

namespace clawd {
namespace {

// An inexact match is used only once it has stayed the same for this long, so that a window which is slow to
// fill is not taken for one that has changed.
constexpr Millis healingDelay = 1200ms;

} // namespace

bool StepRunner::mayMeanSomethingElse(const std::optional<DescribedTarget>& found) const {
    if (!found || !m_step.target || !m_step.target->role || m_step.onlyReads())
        return false;
    const Fingerprint& then = *m_step.target;
    const Fingerprint& now = found->fingerprint;
    // An id says which value a field holds. A button keeps its id while it turns from Save to Publish.
    if (!m_step.presses() && !then.id.isEmpty() && then.id == now.id)
        return false;
    return !surelyMeansTheSame(then.name, now.name, m_flow->recording.windows.value(m_step.window - 1).title);
}

Status StepRunner::checkHealing(const StepMatch& match, Clock::time_point searchBegan) {
    if (match.healing.isEmpty())
        return {};
    const QString state = match.healing + QString::number(match.elementCount);
    if (std::exchange(m_healedState, state) != state)
        m_healedSince = Clock::now();
    // With a timeout of zero the caller wants no waiting at all.
    const Millis delay = std::min(healingDelay, m_timeout / 2);
    const bool isGuess = match.isGuess || (mayStore() && mayMeanSomethingElse(match.repair));
    if (!m_options.strict && !isGuess && (delay == 0ms || searchBegan - m_healedSince >= delay))
        return {};
    const QString sought =
        m_step.target ? m_step.target->label() : m_flow->recording.windows.value(m_step.window - 1).label();
    // A step whose target is there, in a window with another title, is not one to skip.
    const bool isThere = m_step.isOptional && match.titleRepair && !match.repair;
    return Error{
        isThere ? ErrorCode::Ambiguous : ErrorCode::NotFound,
        QString("%1 was not found for certain: %2.").arg(sought, match.healing),
        m_options.strict
            ? "Healing is off. If that is the right one, pick it as the step's target, or allow healing."
            : "If that is the right one, pick it as the step's target."};
}

} // namespace clawd
