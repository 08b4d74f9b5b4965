#pragma once

#include "core/safety/PageGate.h"
#include "core/tools/Tools.h"

namespace clawd {

// What the browser's tools work with. It outlives them.
struct BrowserBench {
    const Workbench& desktop;
    PageReader& reader;
    PageLocator& locator;
    PageGate& gate;
};

void addBrowserTools(ToolRegistry& registry, const BrowserBench& bench);

// The tools that only read.
Result<ToolReply> describePage(const BrowserBench& bench, const Arguments& arguments, const Context& context);
Result<ToolReply> readPageText(const BrowserBench& bench, const Arguments& arguments, const Context& context);
Result<ToolReply> awaitSelector(const BrowserBench& bench, const Arguments& arguments, const Context& context);
Result<ToolReply> listTabs(const BrowserBench& bench, const Arguments& arguments, const Context& context);

// `2. "title" — url`
QString tabLine(const Tab& tab, qsizetype number);

} // namespace clawd
