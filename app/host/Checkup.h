#pragma once

#include "app/host/HostRecord.h"
#include "app/inspect/Finding.h"
#include "core/base/Result.h"

namespace clawd {

// Tries each capability on the host's desktop, or on this display if there is no host. Captures nothing.
// A host gives its `ownAdmission`, since KWin may let a new connection in and still refuse an older one.
QList<Finding> checkUp(const std::optional<HostRecord>& host, const Status& ownAdmission = {});

} // namespace clawd
