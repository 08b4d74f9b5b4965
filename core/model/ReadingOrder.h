#pragma once

#include "core/model/Snapshot.h"

namespace clawd {

// Row by row, and from left to right. In a page they stay in their author's order, but for a table's cells. A
// toolkit's own order is that of creation, or its reverse.
QList<const Node*> childrenInReadingOrder(const Node& parent, const Snapshot& tree);

} // namespace clawd
