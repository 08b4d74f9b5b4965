#pragma once

#include "core/ports/showing/Notifications.h"

namespace clawd::win {

// Windows shows a notification for an icon in the taskbar, which appears with the first one.
std::unique_ptr<Notifications> makeTrayNotifications();

} // namespace clawd::win
