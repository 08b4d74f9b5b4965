#pragma once

#include "recorder/capture/Gestures.h"

namespace clawd {

// One gesture in an application's window, with the glances around it.
struct GestureContext {
    const Gesture& gesture;
    const Gesture& next;
    Clock::time_point previousEnd; // Of the gesture before.
    Window window;
    Window surface; // The window, or the popup of it that was hit.
    TreeSamples treeSamples;

    // The last that ended before the gesture.
    const TreeSample* before() const;
    // That one, if it also began after the gesture before.
    const TreeSample* freshBefore() const;
    // Those that ended between its beginning and the next gesture's, latest first.
    QList<const TreeSample*> during() const;
    // The last that lies wholly between the two.
    const TreeSample* settled() const;
    // The first few that ended after the next gesture had begun.
    QList<const TreeSample*> later() const;
};

// An element, in the glance that shows it.
struct SampledElement {
    const TreeSample* treeSample = nullptr;
    const Node* node = nullptr;

    explicit operator bool() const { return node != nullptr; }
};

// What the point showed at that moment, by a tree that is known to have been true then. Null if there is none.
SampledElement seenAt(const TreeSamples& treeSamples, const ScreenSample& moment, const Window& surface,
                      ScreenPoint point);

} // namespace clawd
