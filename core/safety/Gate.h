#pragma once

#include "core/safety/Lease.h"
#include "core/safety/Permission.h"
#include "core/safety/Surface.h"

namespace clawd {

// The report or error of an effect, and how far it got.
struct EffectResult : Result<Report> {
    bool inputSent = false; // At least in part.
    bool personAsked = false;

    // Nobody has noticed this attempt, so another one can do no harm.
    bool mayRetry() const { return !inputSent && !personAsked; }
};

// The only way to carry out an effect, on any surface: take the lease, resolve the target, judge it, ask the
// person if need be, check that nothing has changed, send, verify.
class Gate {
public:
    Gate(const Permission& permission, const SettingsFile& settings, const SystemConventions& conventions,
         Approvals& approvals)
        : m_permission(permission), m_settings(settings), m_conventions(conventions),
          m_approver(settings, approvals) {}

    EffectResult perform(Surface& surface, const Effect& effect, const Context& context,
                         OutcomeWait wait = OutcomeWait::UntilSeen);

    Lease& lease() { return m_lease; }
    const Permission& permission() const { return m_permission; }

    // Listeners are called on the job's thread. Add them before any job runs.
    using VerdictListener = std::function<void(const Effect&, const Target&, const Verdict&, const Context&)>;
    void addVerdictListener(VerdictListener listener) { m_verdictListeners << std::move(listener); }

    // Called just before input is sent, while the target can still be read. The callback that it returns, if
    // any, gets the result.
    using CompletionCallback = std::function<void(const Result<Report>&)>;
    using SendListener = std::function<CompletionCallback(const Effect&, const Target&, const Context&)>;
    void setSendListener(SendListener listener) { m_sendListener = std::move(listener); }

private:
    friend class GatedAction;

    Result<Policy> loadPolicy() const;

    const Permission& m_permission;
    const SettingsFile& m_settings;
    const SystemConventions& m_conventions;
    Lease m_lease;
    Approver m_approver; // Used under the lease only.
    QList<VerdictListener> m_verdictListeners;
    SendListener m_sendListener;
};

// One call of `Gate::perform`, as its surface sees it.
class GatedAction {
public:
    // Judges an effect on a target that has just been resolved, gets approval if it needs that, and sends it.
    Result<Report> submit(const Effect& effect, Target target);

    const Policy& policy;
    const Context& context;
    const OutcomeWait outcomeWait;

private:
    friend class Gate;

    GatedAction(Gate& gate, Surface& surface, const Policy& rules, const Context& call, OutcomeWait wait)
        : policy(rules), context(call), outcomeWait(wait), m_gate(gate), m_surface(surface) {}

    // Returns the target as it is after the person's yes.
    Result<Target> askPerson(const Effect& effect, const Target& target, const Verdict& verdict);

    Gate& m_gate;
    Surface& m_surface;
    bool m_inputSent = false;
    bool m_personAsked = false;
};

} // namespace clawd
