#pragma once

#include "app/host/HostRecord.h"
#include "core/model/Finding.h"

namespace clawd {

// Tries each capability on the host's desktop, or on this process's if there is no host. Captures nothing.
// For `ownAdmission`, see Platform::checkDesktop.
QList<Finding> diagnose(const std::optional<HostRecord>& host, const Status& ownAdmission = {});

} // namespace clawd
