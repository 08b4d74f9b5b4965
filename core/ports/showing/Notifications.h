#pragma once

#include "core/base/Result.h"

namespace clawd {

struct Notification {
    QString title;
    QString body; // Plain text.
    bool sound = true;
};

// The desktop's own notifications. For workers, since it waits for an answer.
class Notifications {
public:
    virtual ~Notifications() = default;

    // Gives the desktop's name for it.
    virtual Result<QString> post(const Notification& notification) = 0;
};

} // namespace clawd
