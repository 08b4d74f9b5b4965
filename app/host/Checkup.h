#pragma once

#include "app/host/HostRecord.h"

namespace clawd {

struct Finding {
    QString name;
    bool ok = true;
    QString detail;
    QString fix;
    bool essential = true; // The tools need it.
};

// Tries each capability on the host's desktop, or on this display if there is no host. Captures nothing.
QList<Finding> checkUp(const std::optional<HostRecord>& host);

} // namespace clawd
