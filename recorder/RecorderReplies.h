#pragma once

#include "recorder/Recorder.h"
#include "recorder/replay/Replayer.h"

namespace clawd {

QJsonObject stepJson(const StepResult& step, bool withPictures);
ToolReply savedReply(const SavedRecording& saved);
ToolReply replayReply(const ReplayState& state);
// What the reply's `data` has, for a replay and for Show me alike.
QJsonObject replayData(const ReplayState& state, const QJsonArray& steps);

} // namespace clawd
