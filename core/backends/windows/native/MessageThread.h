#pragma once

#include "core/backends/windows/native/Win32.h"
#include "core/base/Context.h"

namespace clawd::win {

// Hooks and windows are served by the thread that made them. This runs `setUp` on a new thread, which takes
// messages while the result lives, and then drops what `setUp` gave.
Result<Subscription> runMessageThread(const std::function<Result<Subscription>()>& setUp);

} // namespace clawd::win
