#pragma once

#include "recorder/flow/RunningFlow.h"
#include "recorder/replay/FingerprintFinder.h"

namespace clawd {

// What a step is for in this run, for a replay and for Show me alike.

// With this run's values in its texts, and in the name or row of its recorded target. What is left with a query
// and no target is found by that query.
Result<Step> stepWithValues(const Step& step, const RunningFlow& flow);

// The recorded window, or the front one where the flow is.
Result<Window> windowOf(const Step& step, RunningFlow& flow, const WindowList& windows,
                        const ToolServices& services);

// `target` is the step's, or where it drops.
Result<Query> locatorQueryOf(const Step& step, const TargetQuery& target);
// One look in the application of that window.
Result<FingerprintMatch> findByQuery(const Step& step, const TargetQuery& target, const Window& window,
                                     const WorkingArea& area, bool thorough, const ToolServices& services,
                                     const Context& context);
// As much as the checks of a replay need to know of an element that was found so.
Fingerprint fingerprintOf(const FingerprintMatch& found);

PageUse pageUseOf(const Step& step);
Result<PageElement> findInPageByQuery(const Step& step, const Tab& tab, PageReader& pages,
                                      const Context& context);

} // namespace clawd
