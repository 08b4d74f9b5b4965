#pragma once

#include "core/base/Result.h"
#include "core/ports/showing/OverlayAid.h"

#include <memory>

namespace clawd {

// For the display that this process's Qt windows are on.
Result<std::unique_ptr<OverlayAid>> openXOverlayAid(const QString& display);

} // namespace clawd
