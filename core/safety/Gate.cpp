#include "core/safety/Gate.h"

namespace clawd {
namespace {

// After our dialog has closed, a window needs a moment to get its focus back and draw itself.
constexpr Millis recheckTimeout = 2s;
constexpr Millis recheckInterval = 30ms;

// After one of these, a question on the screen is no longer the direct result of the action that was approved.
bool startsSomethingElse(const Effect& effect, const Target& target) {
    const auto* inPage = std::get_if<PageEffect>(&effect);
    if (!inPage)
        return isAnyOf<Click, Operate, TypeText>(effect);
    // Filling in a page's prompt is part of answering it.
    if (isAnyOf<PageFill>(*inPage))
        return !target.page.tab.dialog;
    return !isAnyOf<SwitchTab, PageScroll, PageHover>(*inPage);
}

} // namespace

Result<Policy> Gate::loadPolicy() const {
    TRY(m_permission.mayAct());
    TRY_SET(const Settings settings, m_settings.load());
    return Policy::from(settings, m_conventions);
}

EffectResult Gate::perform(Surface& surface, const Effect& effect, const Context& context, OutcomeWait wait) {
    const auto hold = m_lease.acquire(context);
    const auto policy = hold ? loadPolicy() : hold.error();
    if (!policy)
        return {policy.error()};
    GatedAction action(*this, surface, *policy, context, wait);
    Result<Report> report = surface.perform(effect, action);
    return {std::move(report), action.m_inputSent, action.m_personAsked};
}

Result<Report> GatedAction::submit(const Effect& effect, Target target) {
    const Verdict verdict = m_surface.judge(policy, effect, target);
    context.note("tier", tierName(verdict.tier));
    for (const auto& listener : std::as_const(m_gate.m_verdictListeners))
        listener(effect, target, verdict, context);
    if (verdict.tier == RiskTier::Blocked)
        return Error{ErrorCode::Blocked, verdict.reason, "No approval can allow it."};

    Approver& approver = m_gate.m_approver;
    if (verdict.tier == RiskTier::Confirm) {
        const QString earlier = approver.earlierApproval(m_surface.scopeOf(target), verdict, context);
        if (earlier.isEmpty() && context.replay && context.replay->approval == RunApproval::Withheld)
            return Error{ErrorCode::Denied, "It needs approval, and nobody is asked. " + verdict.reason,
                         "For a test, add --approve-risky. For a run, mark the step with \"risky: true\", so "
                         "that the run's approval covers it."};
        if (earlier.isEmpty()) {
            TRY_SET(target, askPerson(effect, target, verdict));
        } else {
            context.note("answeredBy", earlier);
        }
        approver.expectFollowUp(m_surface.scopeOf(target), verdict, context);
    } else if (startsSomethingElse(effect, target)) {
        approver.forgetFollowUp();
    }

    // Resolving and asking take time, in which the person may have stopped us or withdrawn consent.
    TRY(context.check());
    TRY(m_gate.m_permission.mayAct());
    if (context.replay && context.replay->beforeInput && !isAnyOf<FocusWindow, Scroll, Hover>(effect))
        TRY(context.replay->beforeInput());
    const auto completed = m_gate.m_sendListener ? m_gate.m_sendListener(effect, target, context) : nullptr;
    m_inputSent = true;
    Result<Report> report = m_surface.send(effect, target, verdict, *this);
    if (completed)
        completed(report);
    return report;
}

Result<Target> GatedAction::askPerson(const Effect& effect, const Target& target, const Verdict& verdict) {
    m_personAsked = true;
    TRY_SET(ApprovalRequest request, m_surface.beginApproval(effect, target, verdict, context));
    Status approved = m_gate.m_approver.ask(std::move(request), m_surface.scopeOf(target), verdict, context);
    if (approved)
        approved = m_gate.m_permission.mayAct();
    const Status restored = m_surface.endApproval(target, bool(approved), *this);
    TRY(approved);
    TRY(restored);

    Result<Target> again = targetChangedError();
    const auto isUnchanged = [&] {
        again = m_surface.resolveAgain(effect, target, *this);
        return bool(again);
    };
    TRY(context.waitUntil(isUnchanged, recheckTimeout, recheckInterval));
    return again;
}

} // namespace clawd
