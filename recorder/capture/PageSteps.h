#pragma once

#include "core/ports/reading/PageReader.h"
#include "core/safety/Gate.h"
#include "recorder/capture/StepBuffer.h"

namespace clawd {

// An effect that the gate carried out in a page.
struct PerformedPageEffect {
    PageEffect effect;
    PageTarget target;
    Clock::time_point sent;
    std::optional<Fingerprint> fingerprint; // Of the target's element.
    bool besidePasswordField = false;       // Known for a script only.
    ShownContent contentBefore;
    std::function<ShownContent()> readContent; // Of the same tab, as it is when called.
    Report report;
    qint64 pid = 0; // The browser's.
};

// Describes the target before the effect is sent. The callback passes the whole to `performed`, unless it
// failed.
Gate::CompletionCallback followPageEffect(PageReader& pages, const PageEffect& effect, const PageTarget& target,
                                          std::function<void(const PerformedPageEffect&)> performed,
                                          const Context& context);

// Adds the step that a browser tool's effect amounts to. `next` is null unless another such effect followed.
void writePageStep(StepBuffer& buffer, const PerformedPageEffect& performed, const PerformedPageEffect* next);

// For input to a browser's window: keeps which site it showed, so that the recording goes into that site's
// guide.
void noteSite(StepBuffer& buffer, const GestureContext& gestureContext);

} // namespace clawd
