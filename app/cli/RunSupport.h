#pragma once

#include "app/cli/Command.h"
#include "app/cli/HostWorker.h"
#include "runs/Progress.h"

namespace clawd {

// What `run` and `test` share.

// A whole number within these bounds, or `fallback` if the flag is not given.
Result<int> numberFlag(const Invocation& invocation, const QString& flag, int fallback, int least, int most);
Result<int> jobsOf(const Invocation& invocation);
// The worker has a private desktop if `isPrivate`, and else that of --desktop.
Result<HostWorker::Options> workerOptionsOf(const Invocation& invocation, const QString& command,
                                            bool isPrivate);

// Does the work on another thread, and shows its progress until it ends. Ctrl+C and a pause stop the progress.
void followProgress(const Invocation& invocation, Progress& progress, const std::function<void()>& work);

// `facts` go into the JSON, and `lines` follow the counts otherwise.
void printSummary(const Invocation& invocation, const Progress& progress, QJsonObject facts,
                  const QStringList& lines);

} // namespace clawd
