#pragma once

#include "core/model/Report.h"
#include "core/safety/Approver.h"

namespace clawd {

class GatedAction;

enum class OutcomeWait {
    UntilSeen,
    None, // One observation only, for a caller that then waits for a particular result itself.
};

// A place where effects are carried out: the desktop, the browser's pages, or a runtime's desktop. A surface
// knows how to find a target and send input there; the gate decides whether it may. These functions are
// private, so holding a surface is not enough to act on it. All are called under the lease.
class Surface {
public:
    virtual ~Surface() = default;

private:
    friend class Gate;
    friend class GatedAction;

    // Resolves what the effect would hit and passes that to `action.submit`. An effect that changes its own
    // target on the way, such as a text with a Tab in it, is submitted in several parts.
    virtual Result<Report> perform(const Effect& effect, GatedAction& action) = 0;

    virtual Verdict judge(const Policy& policy, const Effect& effect, const Target& target) const {
        return policy.judge(effect, target);
    }
    virtual ApprovalScope scopeOf(const Target& target) const = 0;

    // Describes the effect for the person, and puts away whatever would keep them from answering.
    virtual Result<ApprovalRequest> beginApproval(const Effect& effect, const Target& target,
                                                  const Verdict& verdict, const Context& context) = 0;
    // Restores what `beginApproval` and our dialog disturbed.
    virtual Status endApproval(const Target& /*target*/, bool /*isApproved*/, GatedAction& /*action*/) {
        return {};
    }
    // One try to find an approved target again. `not_found` if it is no longer what the person saw.
    virtual Result<Target> resolveAgain(const Effect& effect, const Target& approved, GatedAction& action) = 0;

    // Sends the input, and has an `OutcomeVerifier` watch for its result.
    virtual Result<Report> send(const Effect& effect, const Target& target, const Verdict& verdict,
                                GatedAction& action) = 0;
};

// What `Surface::resolveAgain` returns for a target that has changed.
inline Error targetChangedError() {
    return {ErrorCode::NotFound, "The target changed while approval was awaited, so nothing was done.",
            "Look again, and ask again if it is still wanted."};
}

} // namespace clawd
