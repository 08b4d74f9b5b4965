#pragma once

#include "core/tools/Tools.h"

namespace clawd {

void addBrowserTools(ToolRegistry& registry, const Workbench& bench);

// The tools that only read.
Result<ToolReply> describePage(const Workbench& bench, const Arguments& arguments, const Context& context);
Result<ToolReply> readPageText(const Workbench& bench, const Arguments& arguments, const Context& context);
Result<ToolReply> awaitSelector(const Workbench& bench, const Arguments& arguments, const Context& context);
Result<ToolReply> listTabs(const Workbench& bench, const Arguments& arguments, const Context& context);

// `2. "title" — url`
QString tabLine(const Tab& tab, qsizetype number);

} // namespace clawd
