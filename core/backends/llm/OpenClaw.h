#pragma once

#include "core/backends/llm/Account.h"

namespace clawd {

// The keys in OpenClaw's profiles and configuration under HOME. A file that cannot be read adds to `problems`.
QList<Account> openClawAccounts(const QProcessEnvironment& environment, QStringList& problems);

} // namespace clawd
