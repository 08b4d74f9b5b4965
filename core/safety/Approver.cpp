#include "core/safety/Approver.h"

#include "core/base/Text.h"
#include "core/safety/Wording.h"

namespace clawd {
namespace {

Rule ruleFor(const Target& target, const Verdict& verdict) {
    return {target.view.window.id == 0 ? "open_app" : target.view.window.process, verdict.control};
}

} // namespace

std::optional<Rule> Approver::ruleForScript(const Verdict& verdict) const {
    // Text that is run as a command is approved only as it was recorded.
    if (!m_script || !m_script->isAsRecorded || (m_script->hasOtherText && verdict.risk.isEmpty()))
        return std::nullopt;
    return Rule{"recording", m_script->name + ' ' + m_script->digest};
}

QString Approver::standingApproval(const Target& target, const Verdict& verdict, const Context& context) {
    const Window& window = target.view.window;
    const auto now = Clock::now();
    if (const auto expected = std::exchange(m_followUp, std::nullopt);
        expected && verdict.answersQuestion && expected->risk == verdict.risk && expected->pid == window.pid &&
        expected->caller == context.caller.id && now < expected->until &&
        (window.id == expected->window || !expected->earlierWindows.contains(window.id)))
        return "the approval just before";
    std::erase_if(m_trustedUntil, [&](const auto& entry) { return entry.second <= now; });
    if (m_trustedUntil.contains({window.pid, window.id}))
        return "a ten-minute approval";
    const auto covers = [&, forScript = ruleForScript(verdict)](const Rule& rule) {
        return rule.matches(ruleFor(target, verdict)) || (forScript && rule.matches(*forScript));
    };
    return std::ranges::any_of(m_settings.load().valueOr({}).rules, covers) ? "a rule" : "";
}

QString Approver::shown(const QString& text) const {
    return m_script && !m_script->keptSecret.isEmpty() ? "the kept secret " + quoted(m_script->keptSecret)
                                                       : quoted(text, text.size());
}

ApprovalRequest Approver::prepare(const Effect& effect, const Target& target, const Verdict& verdict,
                                  const Context& context) const {
    const auto* typing = std::get_if<TypeText>(&effect);
    ApprovalRequest request{.caller = context.caller.name,
                            .action = typing ? "Type " + shown(typing->text)
                                             : describeAction(effect, target, verdict),
                            .reason = verdict.reason,
                            .control = verdict.control};
    const Window& window = target.view.window;
    if (window.id == 0)
        return request;
    request.window = window.label();
    request.bounds = verdict.bounds.isEmpty() ? window.bounds : verdict.bounds;
    const ScreenPoint middle = verdict.bounds.centre();
    const int reach = std::clamp(verdict.bounds.height * 3, 90, 240);
    const ScreenRect area = verdict.bounds.isEmpty() ? window.bounds
                                                     : ScreenRect{middle.x - reach * 8 / 3, middle.y - reach,
                                                                  reach * 16 / 3, reach * 2};
    if (const auto frame = m_observer.capture(area.intersected(target.view.bounds()))) {
        request.picture = frame->image;
        request.marked = verdict.bounds.toQRect().translated(-frame->origin.x, -frame->origin.y);
    }
    return request;
}

Status Approver::ask(ApprovalRequest request, const Target& target, const Verdict& verdict,
                     const Context& context) {
    TRY_SET(const Settings settings, m_settings.load());
    request.recording = ruleForScript(verdict) ? m_script->name : QString();
    // People start a replay or a task and turn to other things.
    request.deadline = Clock::now() + settings.approvalTimeout * (m_script || context.caller.isAgent ? 6 : 1);
    TRY_SET(const Answer answer, m_approvals.ask(std::move(request), context));
    const Window& window = target.view.window;
    if (answer == Answer::ForWindow && window.id != 0)
        m_trustedUntil[{window.pid, window.id}] = Clock::now() + 10min;
    if (const auto forScript = ruleForScript(verdict); forScript && answer == Answer::ForRecording)
        return m_settings.addRule(*forScript);
    return answer == Answer::Always ? m_settings.addRule(ruleFor(target, verdict)) : Status();
}

void Approver::expectFollowUp(const Target& target, const Verdict& verdict, const Context& context) {
    if (verdict.risk.isEmpty() || verdict.answersQuestion)
        return;
    const Window& window = target.view.window;
    m_followUp = {context.caller.id, window.pid, verdict.risk, {}, window.id, Clock::now() + 60s};
    for (const Window& other : target.windows.all)
        m_followUp->earlierWindows << other.id;
}

} // namespace clawd
