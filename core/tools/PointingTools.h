#pragma once

#include "core/ports/showing/MarkBoard.h"
#include "core/tools/Tools.h"

namespace clawd {

void addPointingTools(ToolRegistry& registry, const ToolServices& services, MarkBoard& board);

} // namespace clawd
