#pragma once

#include "app/cli/Command.h"
#include "core/model/Finding.h"

namespace clawd {

// Reads, clicks, types, records and replays in the sample's address book, and judges by the file that it
// writes. The findings hold nothing from the screen and no path, so that they can be shared.
Result<QList<Finding>> runSelfTest(const Invocation& invocation);

} // namespace clawd
