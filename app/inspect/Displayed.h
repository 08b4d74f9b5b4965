#pragma once

#include <QString>

namespace clawd {

// One of core's messages in the person's language, and without the escapes that quoted text has for programs.
// Not for approvals, where each character counts.
QString displayed(const QString& message);

} // namespace clawd
