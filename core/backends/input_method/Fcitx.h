#pragma once

#include "core/base/Context.h"

namespace clawd {

// Fcitx 5 passes keys through for as long as the returned object lives. Null if it does so anyway.
Result<Subscription> suspendFcitx(const QByteArray& sessionBus, const Context& context);

} // namespace clawd
