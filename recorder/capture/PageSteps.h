#pragma once

#include "core/safety/PageGate.h"
#include "recorder/capture/StepBuffer.h"

// The steps that the browser tools make.
namespace clawd {

// An effect that the page gate carried out.
struct PerformedPageEffect {
    PageEffect effect;
    PageAim aim;
    Clock::time_point sent;
    std::optional<Fingerprint> target;
    bool besidePasswordField = false; // Known for a script only.
    PageReport report;
    qint64 pid = 0; // The browser's.
};

// Looks at the target before the effect goes out, and gives `hear` the whole deed if it comes to pass.
PageGate::CompletionCallback followPageDeed(PageReader& pages, const PageEffect& effect, const PageAim& aim,
                                            std::function<void(const PerformedPageEffect&)> hear,
                                            const Context& context);

void writePageStep(StepBuffer& buffer, const PerformedPageEffect& deed);

// For input to a browser's window: keeps which site it showed, so that the recording goes into that site's
// guide.
void noteSite(StepBuffer& buffer, const GestureContext& gestureContext);

} // namespace clawd
