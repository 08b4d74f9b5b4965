#pragma once

#include "core/backends/compositor/Compositor.h"

namespace clawd {

Result<std::unique_ptr<Compositor>> openGnome(const QProcessEnvironment& environment);
Result<Subscription> watchGnomeKey(const QProcessEnvironment& environment, const Hotkey& hotkey);
// Installs and enables the extension, and lets it answer that program. GNOME loads it at the next login.
Status admitToGnome(const QProcessEnvironment& environment, const QString& program);

} // namespace clawd
