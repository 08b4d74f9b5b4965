#pragma once

#include "recorder/RecorderTools.h"

namespace clawd {

// Offers the person to answer a dialog that a replay does not know, and records that as the one handler of a
// recording. Gives nothing if the dialog closes otherwise, and fails if they decline.
Result<std::optional<Recording>> recordDialogAnswer(const RecorderServices& services, const QString& flow,
                                                    const ShownContent::Dialog& dialog, const Context& context);

} // namespace clawd
