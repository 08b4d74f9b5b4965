#pragma once

#include "core/backends/windows/native/Win32.h"

namespace clawd::win {

// Holds the id of the process that a child is to end with.
constexpr const char* parentVariable = "CLAWDCURSOR_PARENT";

Handle openForQuery(qint64 pid);
// The whole path. Empty if Windows does not tell.
QString programOf(qint64 pid);
// The user's security identifier, as text.
QString userOf(HANDLE process);
// Whether it runs with more rights than we do, so that Windows drops our input and our messages to it.
bool outranksUs(qint64 pid);

} // namespace clawd::win
