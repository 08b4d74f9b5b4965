#pragma once

#include "core/backends/compositor/Compositor.h"

#include <QProcessEnvironment>

namespace clawd {

Result<std::unique_ptr<Compositor>> openSway(const QProcessEnvironment& environment);
Result<Subscription> watchSwayKey(const QProcessEnvironment& environment, const Hotkey& hotkey);

} // namespace clawd
