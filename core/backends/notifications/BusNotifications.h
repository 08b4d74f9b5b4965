#pragma once

#include "core/ports/showing/Notifications.h"

namespace clawd {

// Through org.freedesktop.Notifications on the session bus.
class BusNotifications : public Notifications {
public:
    Result<QString> post(const Notification& notification) override;
};

} // namespace clawd
