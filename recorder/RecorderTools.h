#pragma once

#include "recorder/Recorder.h"
#include "recorder/replay/Replayer.h"
#include "recorder/show/Tutor.h"

namespace clawd {

// What the recording tools work with. It outlives them.
struct Studio {
    const Workbench& bench;
    Recorder& recorder;
    Replayer& replayer;
    Tutor& tutor;
};

// start_recording, stop_recording and replay.
void addRecorderTools(ToolRegistry& registry, const Studio& studio);
// What `clawdcursor record` and `replay` need beyond those. They skip approval and decide on secrets, so they
// go into a registry that only the command line reaches.
void addPersonalCommands(ToolRegistry& registry, const Studio& studio);

QList<Param> replayParams();
Result<ReplayRequest> replayRequestOf(const Studio& studio, const Arguments& arguments);
// On a job that holds the lease, unless it only shows.
Result<ToolReply> replayOrShow(const Studio& studio, const ReplayRequest& request, const Context& context);
ToolReply savedReply(const StoredRecording& saved, const QStringList& notes);

} // namespace clawd
