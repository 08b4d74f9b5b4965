#pragma once

#include "core/safety/Approvals.h"
#include "core/safety/Policy.h"
#include "core/safety/Settings.h"

namespace clawd {

// Where an effect goes, in the terms that earlier approvals are matched by.
struct ApprovalScope {
    QString app;   // What an "always" rule names: a program or a site.
    QString owner; // One run of that program, or the site.
    QString view;  // The window or tab; empty if the effect goes to none.
    QString label; // That window or tab, for the person.
    QStringList openViews;
};

// Gets a yes for a Confirm-tier effect: from what the person has already said, or by asking. Used under
// the lease.
class Approver {
public:
    Approver(const SettingsFile& settings, Approvals& approvals)
        : m_settings(settings), m_approvals(approvals) {}

    // Names the earlier answer that covers this effect; empty if none does.
    QString earlierApproval(const ApprovalScope& scope, const Verdict& verdict, const Context& context);
    // The request needs only its action and picture; the rest is filled in here.
    Status ask(ApprovalRequest request, const ApprovalScope& scope, const Verdict& verdict,
               const Context& context);

    // The application's own "Are you sure?" that follows an approved action is not asked about again, unless
    // it names something that the person did not see in the request.
    void expectFollowUp(const ApprovalScope& scope, const Verdict& verdict, const Context& context);
    void forgetFollowUp() { m_followUp.reset(); }

private:
    struct FollowUp {
        QString caller;
        QString risk;
        ApprovalScope scope;
        Clock::time_point until;
        std::optional<ApprovalRequest> request; // If the person approved only this.

        bool covers(const ApprovalScope& asked, const Verdict& verdict, const Context& context) const;
    };

    const SettingsFile& m_settings;
    Approvals& m_approvals;
    std::map<std::pair<QString, QString>, Clock::time_point> m_trustedUntil; // By owner and view.
    std::optional<FollowUp> m_followUp;
    std::optional<ApprovalRequest> m_approvedOnce; // For the effect that is being judged.
};

// Text that would be typed, as a request shows it. Callers read requests, and must not learn a kept secret.
QString textForApproval(const QString& text, const Context& context);

} // namespace clawd
