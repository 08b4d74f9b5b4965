#pragma once

#include "recorder/Recorder.h"
#include "recorder/replay/Replayer.h"
#include "recorder/show/GuidedRunController.h"

namespace clawd {

// What the recording tools work with. It outlives them.
struct RecorderServices {
    const ToolServices& tools;
    Recorder& recorder;
    Replayer& replayer;
    GuidedRunController& guidedRuns;
};

// start_recording, stop_recording and replay.
void addRecorderTools(ToolRegistry& registry, const RecorderServices& services);
// What `clawdcursor record` and `replay` need beyond those. They skip approval and decide on secrets, so they
// go into a registry that only the command line reaches.
void addCommandLineTools(ToolRegistry& registry, const RecorderServices& services);

QList<Param> replayParams();
Result<ReplayRequest> replayRequestOf(const RecorderServices& services, const Arguments& arguments);
// On a job that holds the lease, unless it only shows.
Result<ToolReply> replayOrShow(const RecorderServices& services, const ReplayRequest& request,
                               const Context& context);

} // namespace clawd
