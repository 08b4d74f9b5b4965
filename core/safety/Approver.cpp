#include "core/safety/Approver.h"

#include "core/base/Text.h"
#include "core/safety/Wording.h"

namespace clawd {
namespace {

// What the dialog's button for a whole window promises.
constexpr Millis windowTrust = 10min;
// Long enough for a model to read the application's question and answer it.
constexpr Millis followUpWindow = 60s;
// People start a replay or a task and turn to other things, so those wait this many times longer for an answer.
constexpr int unattendedFactor = 6;

// The rule that "always for this recording" saves, where that answer is on offer.
std::optional<Rule> recordingRule(const Verdict& verdict, const Context& context) {
    const auto& replay = context.replay;
    // Text that is run as a command is approved only as it was recorded.
    if (!replay || !replay->isAsRecorded || (replay->hasOtherText && verdict.risk.isEmpty()))
        return std::nullopt;
    return Rule{"recording", replay->name + ' ' + replay->digest};
}

bool isAboutWhatWasSeen(const QString& question, const ApprovalRequest& request) {
    const QString seen = (request.appliesTo + QStringList{request.action, request.window}).join('\n');
    const auto wasSeen = [&](const QString& text) { return hasWords(seen, text.section('/', -1)); };
    return std::ranges::all_of(RiskWords::namesIn(question), wasSeen) &&
           (listsSelection(request.appliesTo) || std::ranges::all_of(RiskWords::countsIn(question), wasSeen));
}

} // namespace

QString textForApproval(const QString& text, const Context& context) {
    if (context.replay && !context.replay->keptSecret.isEmpty())
        return QString("the kept secret %1").arg(quoted(context.replay->keptSecret));
    return quoted(text, text.size());
}

bool Approver::FollowUp::covers(const ApprovalScope& asked, const Verdict& verdict,
                                const Context& context) const {
    const bool isInSameOrNewView = asked.view == scope.view || !scope.openViews.contains(asked.view);
    return verdict.confirms(risk) && asked.owner == scope.owner && isInSameOrNewView &&
           context.caller.id == caller && Clock::now() < until &&
           (!request || isAboutWhatWasSeen(verdict.question, *request));
}

QString Approver::earlierApproval(const ApprovalScope& scope, const Verdict& verdict, const Context& context) {
    m_approvedOnce.reset();
    if (const auto followUp = std::exchange(m_followUp, std::nullopt);
        followUp && followUp->covers(scope, verdict, context))
        return "the approval just before";

    if (context.replay && context.replay->approval == RunApproval::Given)
        return "the approval of the run";
    std::erase_if(m_trustedUntil, [](const auto& entry) { return entry.second <= Clock::now(); });
    if (m_trustedUntil.contains({scope.owner, scope.view}))
        return "a ten-minute approval";

    const auto forRecording = recordingRule(verdict, context);
    for (const Rule& rule : m_settings.load().valueOr({}).rules)
        if (rule.matches({scope.app, verdict.control}) || (forRecording && rule.matches(*forRecording)))
            return "a rule";
    return {};
}

Status Approver::ask(ApprovalRequest request, const ApprovalScope& scope, const Verdict& verdict,
                     const Context& context) {
    TRY_SET(const Settings settings, m_settings.load());
    const auto forRecording = recordingRule(verdict, context);
    const bool isUnattended = context.replay || context.caller.isAgent;
    request.caller = context.caller.name;
    request.window = scope.label;
    request.reason = verdict.reason;
    request.control = verdict.control;
    request.recording = forRecording ? context.replay->name : QString();
    request.deadline = Clock::now() + settings.approvalTimeout * (isUnattended ? unattendedFactor : 1);

    Result<Answer> answer = Answer::Deny;
    context.excludeFromDeadline([&](const Context& waiting) { answer = m_approvals.ask(request, waiting); });
    TRY(answer);
    if (*answer == Answer::Once)
        m_approvedOnce = request;
    if (*answer == Answer::ForWindow && !scope.view.isEmpty())
        m_trustedUntil[{scope.owner, scope.view}] = Clock::now() + windowTrust;
    if (*answer == Answer::ForRecording && forRecording)
        return m_settings.addRule(*forRecording);
    if (*answer == Answer::Always)
        return m_settings.addRule({scope.app, verdict.control});
    return {};
}

void Approver::expectFollowUp(const ApprovalScope& scope, const Verdict& verdict, const Context& context) {
    if (!verdict.risk.isEmpty() && !verdict.answersQuestion)
        m_followUp = {context.caller.id, verdict.risk, scope, Clock::now() + followUpWindow, m_approvedOnce};
}

} // namespace clawd
