#pragma once

#include "app/cli/Command.h"
#include "app/cli/HostWorker.h"
#include "runs/rows/RowPlan.h"

namespace clawd {

// What must be settled on the machine that enters the rows.

Status chooseProfile(const QCommandLineParser& flags, int jobs, HostWorker::Options& options);
// Gets what only the person can give: missing secrets, and the approval of the risky steps.
Status prepareWithPerson(const Invocation& invocation, const Recording& flow, RowPlan& plan, qsizetype rows,
                         HostWorker::Options& options);

} // namespace clawd
