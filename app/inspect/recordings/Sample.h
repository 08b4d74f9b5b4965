#pragma once

#include "core/guides/Recording.h"

// The job and the sheet that a newcomer can try, with the address book that comes with the program.
namespace clawd::sample {

// The address book's program and its arguments.
QStringList command();
QString sheetPath();
// Writes the files that are missing, and gives the job.
Result<Recording> prepare();
bool isItsJob(const QString& guide, const QString& name);

// That of its process, and so of its guide.
inline const QString programName = "clawd-sample";

} // namespace clawd::sample
