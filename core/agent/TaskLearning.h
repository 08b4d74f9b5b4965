#pragma once

#include "core/agent/TaskMatching.h"

namespace clawd {

// What the tools did during a task, as steps.
struct TaskTrace {
    QString app; // The one used most.
    Recording recording;
    QMap<QString, QString> texts; // What each parameter was, the secrets too.
    QStringList passwords;
};

// The recording that will do the task again, or why a replay could go wrong. `seen` is what the model read.
Result<Recording> recordingLearnedFrom(const QString& task, const TaskTrace& trace, const QString& seen);

// Puts the first `count` steps of the match before those of the trail.
TaskTrace afterReplayed(const TaskMatch& match, int count, const TaskTrace& trace);

} // namespace clawd
