#pragma once

#include "core/ports/acting/Workplace.h"
#include "core/runtime/ToolRegistry.h"
#include "core/safety/Approver.h"

namespace clawd {

// The agent's tools for a runtime's desktop. What they would hit cannot be judged, so every action is Confirm
// tier. Used by one task at a time, under the lease.
class RuntimeTools {
public:
    RuntimeTools(RemoteWorkplace& place, const Observer& observer, const SettingsFile& settings,
                 Approvals& approvals);

    const ToolRegistry& registry() const { return m_registry; }

private:
    Result<ToolReply> read(const Context& context);
    Result<ToolReply> photograph(const Context& context);
    Result<ToolReply> click(const Arguments& arguments, const Context& context);
    Result<ToolReply> type(const Arguments& arguments, const Context& context);
    Result<ToolReply> press(const Arguments& arguments, const Context& context);
    Result<ToolReply> sendOnceApproved(const RemoteWorkplace::Input& input, ApprovalRequest request,
                                       const Context& context);

    RemoteWorkplace& m_place;
    const SettingsFile& m_settings;
    const SystemConventions& m_conventions;
    Approver m_approver;
    ToolRegistry m_registry;
    AssistantSnapshot m_seen; // The latest.
};

} // namespace clawd
