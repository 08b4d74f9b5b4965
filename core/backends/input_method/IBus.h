#pragma once

#include "core/base/Context.h"

#include <QProcessEnvironment>

namespace clawd {

// IBus passes keys through for as long as the returned object lives. Null if it does so anyway.
Result<Subscription> suspendIBus(const QProcessEnvironment& environment, const Context& context);

} // namespace clawd
