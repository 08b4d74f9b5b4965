#pragma once

#include "core/safety/Approver.h"
#include "core/safety/FocusMemory.h"
#include "core/safety/Lease.h"
#include "core/safety/OutcomeVerifier.h"
#include "core/safety/Permission.h"
#include "core/safety/TargetResolver.h"

namespace clawd {

// The only way to change the desktop: lease, look, judge, ask, look again, act, watch.
class Gate {
public:
    Gate(const Observer& observer, const ActionPorts& actionPorts, const Permission& permission,
         const SettingsFile& settings, Approvals& approvals);

    Result<Report> perform(const Effect& effect, const Context& context);

    Lease& lease() { return m_lease; }
    FocusMemory& focus() { return m_focus; }
    // Called on the job's thread with each target that is judged. Set it before any job runs.
    using AimListener = std::function<void(quint64 job, const Effect&, const Target&)>;
    void onAim(AimListener listener) { m_onAim = std::move(listener); }
    // The same, with what was made of the target.
    using VerdictListener = std::function<void(const Target&, const Verdict&)>;
    void onVerdict(VerdictListener listener) { m_onVerdict = std::move(listener); }

    // Likewise, with each effect that was carried out.
    using DeedListener =
        std::function<void(const Effect&, const Target&, const Report&, Clock::time_point sent)>;
    void onDeed(DeedListener listener) { m_onDeed = std::move(listener); }
    // Where to learn which keys a window's guide calls consequential. Set it before any job runs.
    using Warnings = std::function<QList<KeyBinding>(const View&)>;
    void heed(Warnings warnings) { m_warnings = std::move(warnings); }
    // Under the lease: whose effects come next, if they are a recording's.
    void actFor(std::optional<ReplayIdentity> script) { m_approver.actFor(std::move(script)); }

private:
    Result<Report> typeInParts(const TypeText& typing, const Policy& policy, const Context& context);
    Result<Report> pressEach(const QList<KeyChord>& keys, const Policy& policy, const Context& context);
    Result<Target> aim(const Effect& effect, const Policy& policy, const Context& context) const;
    Result<Report> carryOut(const Effect& effect, Target target, const Policy& policy, const Context& context);
    Result<Target> seekApproval(const Effect& effect, const Target& target, const Verdict& verdict,
                                const Policy& policy, const Context& context);
    Status reopenMenus(const Policy& policy, const Context& context);
    Result<Report> act(const Effect& effect, const Target& target, const Context& context);
    void remember(const Effect& effect, const Target& target, const Verdict& verdict, const Report& report,
                  const Context& context);

    const Observer& m_observer;
    ActionPorts m_actionPorts;
    const Permission& m_permission;
    const SettingsFile& m_settings;
    Lease m_lease;
    FocusMemory m_focus;
    AimListener m_onAim = [](quint64, const Effect&, const Target&) {};
    VerdictListener m_onVerdict = [](const Target&, const Verdict&) {};

    DeedListener m_onDeed = [](const Effect&, const Target&, const Report&, Clock::time_point) {};
    Warnings m_warnings = [](const View&) { return QList<KeyBinding>(); };

    // The rest is used under the lease only.
    TargetResolver m_aimer;
    OutcomeVerifier m_witness;
    Approver m_approver;
    // What opened the menus that are open now, and what each step hit.
    struct MenuStep {
        Effect effect;
        QString hitName;
        QString approvedControl; // Empty unless the step itself needed approval.
    };
    QList<MenuStep> m_menuTrail;
    // Without a tree, the only clue to where the focus is.
    struct LastClick {
        WindowId window;
        QString label;
        bool tookText;
    };
    std::optional<LastClick> m_lastClick;
};

} // namespace clawd
