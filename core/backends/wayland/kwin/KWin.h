#pragma once

#include "core/backends/compositor/Compositor.h"

#include <QProcessEnvironment>

namespace clawd {

Result<std::unique_ptr<Compositor>> openKWin(const QProcessEnvironment& environment);
Result<Subscription> watchKWinKey(const QProcessEnvironment& environment, const Hotkey& hotkey);
// Writes the desktop entry by which KWin lets that program in.
Status admitToKWin(const QProcessEnvironment& environment, const QString& program);

} // namespace clawd
