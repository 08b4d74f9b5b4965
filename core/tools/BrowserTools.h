#pragma once

#include "core/tools/ReadChanges.h"
#include "core/tools/Tools.h"

namespace clawd {

void addBrowserTools(ToolRegistry& registry, const ToolServices& services);

// The tools that only read.
Result<ToolReply> describePage(const ToolServices& services, const Arguments& arguments,
                               const Context& context);
Result<ToolReply> readSnapshot(const ToolServices& services, const std::shared_ptr<LastReads>& lastReads,
                               const Arguments& arguments, const Context& context);
Result<ToolReply> photographPage(const ToolServices& services, const Arguments& arguments,
                                 const Context& context);
Result<ToolReply> readPageText(const ToolServices& services, const Arguments& arguments,
                               const Context& context);
Result<ToolReply> awaitSelector(const ToolServices& services, const Arguments& arguments,
                                const Context& context);
Result<ToolReply> listTabs(const ToolServices& services, const Arguments& arguments, const Context& context);

// `2. "title" — url`
QString tabLine(const Tab& tab, qsizetype number);

} // namespace clawd
