#pragma once

#include "core/ports/showing/MarkBoard.h"
#include "core/tools/Tools.h"

namespace clawd {

void addPointingTools(ToolRegistry& registry, const Workbench& bench, MarkBoard& board);

} // namespace clawd
