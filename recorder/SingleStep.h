#pragma once

#include "recorder/RecorderTools.h"

namespace clawd {

// Behind POST /step: runs a flow of one step that the caller sends, so that a script has a flow's targets and
// conditions.
ToolSpec singleStepTool(const RecorderServices& services);

} // namespace clawd
