#include "server/Services.h"

namespace clawd {

QJsonObject Services::status(bool detailed) const {
    const auto pending = approvals.pending();
    QJsonObject json{{"status", pending          ? "waiting_confirm"
                                : lease.isHeld() ? "acting"
                                                 : "idle"},
                     {"stepsCompleted", 0},
                     {"stepsTotal", 0}};
    if (detailed)
        json["paused"] = permission.isPaused();
    if (detailed && pending)
        json["pending"] = QJsonObject{{"id", pending->id},
                                      {"description", pending->description()},
                                      {"caller", pending->caller},
                                      {"reason", pending->reason}};
    return json;
}

} // namespace clawd
