#pragma once

#include "recorder/capture/Manuscript.h"

namespace clawd {

// Writes what a click, drag or turn of the wheel meant.
void writePointerStep(Manuscript& manuscript, const Episode& episode, const Observer& observer,
                      const Lookout& lookout);
// Writes the choice of an item, after the steps that open the menus around it.
void writeMenuChoice(Manuscript& manuscript, const Episode& episode, const Seen& item);
// Null unless the element has a state that a click or Space turns over.
std::optional<Manuscript::Entry> checkEntry(Manuscript& manuscript, const Episode& episode,
                                            const Seen& element);

} // namespace clawd
