#pragma once

#include "core/safety/Approvals.h"
#include "core/safety/Policy.h"
#include "core/safety/Settings.h"

namespace clawd {

// Gets a yes for a Confirm-tier effect: from what the person has already said, or by asking. Used under
// the lease.
class Approver {
public:
    Approver(const Observer& observer, const SettingsFile& settings, Approvals& approvals)
        : m_observer(observer), m_settings(settings), m_approvals(approvals) {}

    // Names the earlier answer that covers this; empty if none does.
    QString standingApproval(const Target& target, const Verdict& verdict, const Context& context);

    // Text that would be typed, as a request shows it. Callers read requests, and must not learn a kept secret.
    QString shown(const QString& text) const;
    // Made while the target is still in sight.
    ApprovalRequest prepare(const Effect& effect, const Target& target, const Verdict& verdict,
                            const Context& context) const;
    Status ask(ApprovalRequest request, const Target& target, const Verdict& verdict, const Context& context);

    // The application's own "Are you sure?" that follows an approved action is not asked about again.
    void expectFollowUp(const Target& target, const Verdict& verdict, const Context& context);
    void forgetFollowUp() { m_followUp.reset(); }

    void actFor(std::optional<ReplayIdentity> script) { m_script = std::move(script); }
    const std::optional<ReplayIdentity>& script() const { return m_script; }

private:
    std::optional<Rule> ruleForScript(const Verdict& verdict) const;

    std::optional<ReplayIdentity> m_script;
    const Observer& m_observer;
    const SettingsFile& m_settings;
    Approvals& m_approvals;
    std::map<std::pair<qint64, WindowId>, Clock::time_point> m_trustedUntil;
    struct FollowUp {
        QString caller;
        qint64 pid;
        QString risk;
        QList<WindowId> earlierWindows;
        WindowId window;
        Clock::time_point until;
    };
    std::optional<FollowUp> m_followUp;
};

} // namespace clawd
