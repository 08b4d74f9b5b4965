#pragma once

#include "app/cli/Command.h"
#include "core/guides/GuideStore.h"

namespace clawd {

// What replay, run and test make of their words and flags.

// A recording's name has no slash, but may end as a file's does.
bool namesFile(const QString& word);
// Checked, with the flows that it calls.
Result<StoredRecording> loadFlow(const QString& word, const QString& app);

// In any letter case and spacing. Null if there is none.
const Parameter* parameterCalled(const QString& name, const Recording& flow);
// From --set, --secret-file and the environment. With `mayLackSome`, those that the flow lacks are left out.
Result<QJsonObject> parametersFor(const Recording& flow, const Invocation& invocation,
                                  bool mayLackSome = false);

// What tells a host's tools which flow is meant.
QJsonObject argumentsNaming(const Recording& flow);

} // namespace clawd
