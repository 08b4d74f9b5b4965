#pragma once

#include "core/ports/acting/AssistantPort.h"
#include "core/safety/Surface.h"

namespace clawd {

// A runtime's desktop, of which there are only pictures. What input would hit there cannot be judged, so every
// click, text and key needs approval. It takes those three effects only.
class RemoteDesktopSurface : public Surface {
public:
    explicit RemoteDesktopSurface(RemoteAssistantPort& runtime) : m_runtime(runtime) {}

    // Reads the runtime's front window, which later effects then go to.
    Status refresh(const Context& context);
    const AssistantSnapshot& latest() const { return m_latest; }

private:
    Result<Report> perform(const Effect& effect, GatedAction& action) override;
    Verdict judge(const Policy& policy, const Effect& effect, const Target& target) const override;
    ApprovalScope scopeOf(const Target& target) const override;
    Result<ApprovalRequest> beginApproval(const Effect& effect, const Target& target, const Verdict& verdict,
                                          const Context& context) override;
    Result<Target> resolveAgain(const Effect& effect, const Target& approved, GatedAction& action) override;
    Result<Report> send(const Effect& effect, const Target& target, const Verdict& verdict,
                        GatedAction& action) override;

    RemoteAssistantPort& m_runtime;
    AssistantSnapshot m_latest;
};

} // namespace clawd
