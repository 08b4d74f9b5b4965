#pragma once

#include <QString>

namespace clawd {

// One line of `clawdcursor doctor`.
struct Finding {
    QString name;
    bool ok = true;
    QString detail;
    QString fix;
    bool essential = true; // The tools need it.
};

} // namespace clawd
