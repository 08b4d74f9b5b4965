#pragma once

#include "core/guides/Recording.h"
#include "core/safety/Settings.h"
#include "core/tools/Tools.h"

namespace clawd {

struct RiskyStep {
    QString key;
    QString sentence;
};

// Tells a step from those of other flows.
QString keyOf(const Recording& flow, const Step& step);

// The steps of the flow, and of those that it calls, that the gate can be expected to ask about. It goes by
// what the flow says, so the gate may find more when it sees the screen. `sample` holds one row's values.
QList<RiskyStep> riskyStepsOf(const Recording& flow, const Variables& sample, const Settings& settings,
                              const ToolServices& services);

// What keeps the approval of a run for later ones, until the flow changes.
Rule ruleForRuns(const Recording& flow);

} // namespace clawd
