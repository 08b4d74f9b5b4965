#pragma once

#include "runs/Journal.h"
#include "runs/rows/RowPlan.h"

namespace clawd {

// The input's columns, then status, verified, message and the flow's outputs.
Status writeResults(const QString& path, const Recording& flow, const RowPlan& plan, const Journal& journal);

} // namespace clawd
