#pragma once

#include "app/cli/Command.h"
#include "core/guides/GuideStore.h"
#include "runs/rows/RowRun.h"

namespace clawd {

// The two ends of a run whose rows another program schedules, as clients/temporal does. Each speaks lines of
// JSON on standard input and output.

// `run --coordinate`. Describes the run, and then answers each {row: N} with that row, its entry and what is to
// be done with it. With {row: N, entry}, it adds that entry to the journal first.
Status coordinateRows(const Recording& flow, const RowPlan& plan, const RowRun& run, Journal& journal,
                      Millis storeTime, const PictureFolder& pictures);

// `run --work`. Names its flow, and then enters each {run, row, entry} on one private desktop. It prints each
// {entry}, goes on once that is answered with {kept: true}, and prints {finished: true} after the row.
Result<int> workOnRows(const Invocation& invocation, const StoredRecording& stored,
                       const ParameterValues& ownValues);

} // namespace clawd
