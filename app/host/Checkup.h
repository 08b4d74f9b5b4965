#pragma once

#include "app/host/HostRecord.h"
#include "app/inspect/Finding.h"

namespace clawd {

// Tries each capability on the host's desktop, or on this display if there is no host. Captures nothing.
QList<Finding> checkUp(const std::optional<HostRecord>& host);

} // namespace clawd
