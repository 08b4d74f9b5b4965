#pragma once

#include "core/runtime/ToolRegistry.h"
#include "core/safety/Gate.h"
#include "core/safety/RemoteDesktopSurface.h"

namespace clawd {

// The agent's tools for a runtime's desktop. Used by one task at a time, under the lease.
class RuntimeTools {
public:
    RuntimeTools(RemoteAssistantPort& runtime, Gate& gate);

    const ToolRegistry& registry() const { return m_registry; }

private:
    Result<ToolReply> read(const Arguments& arguments, const Context& context);
    Result<ToolReply> screenshot(const Arguments& arguments, const Context& context);
    Result<ToolReply> click(const Arguments& arguments, const Context& context);
    Result<ToolReply> type(const Arguments& arguments, const Context& context);
    Result<ToolReply> press(const Arguments& arguments, const Context& context);
    Result<ToolReply> perform(const Effect& effect, const Context& context);

    RemoteDesktopSurface m_surface;
    Gate& m_gate;
    ToolRegistry m_registry;
};

} // namespace clawd
