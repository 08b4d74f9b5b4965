#pragma once

#include "recorder/capture/GestureGrouper.h"

namespace clawd {

// One gesture in an application's window, with the tree samples of that window around it.
struct GestureContext {
    const Gesture& gesture;
    const Gesture& next;
    Clock::time_point previousEnd; // When the previous gesture ended.
    Window window;
    Window hitWindow; // The window, or the popup of it that was hit.
    TreeSamples treeSamples;

    // The last sample that ended before the gesture.
    const TreeSample* before() const;
    // The same, but null unless it also began after the previous gesture.
    const TreeSample* freshBefore() const;
    // The first sample that began after the previous gesture, if it ended before this one.
    const TreeSample* firstSincePrevious() const;
    // The samples that ended between this gesture's beginning and the next one's, latest first.
    QList<const TreeSample*> during() const;
    // The last sample that lies wholly between this gesture and the next.
    const TreeSample* settled() const;
    // The first few samples that ended after the next gesture had begun.
    QList<const TreeSample*> later() const;
    // The best sample of the gesture's result: `settled`, or else the first of `later`.
    const TreeSample* after() const;
};

// An element, with the tree sample that it belongs to.
struct SampledElement {
    const TreeSample* treeSample = nullptr;
    const Node* node = nullptr;

    explicit operator bool() const { return node != nullptr; }
};

// The element at the point when `screen` was sampled. Null unless a tree sample is known to have been true
// then.
SampledElement sampledElementAt(const TreeSamples& treeSamples, const ScreenSample& screen,
                                const Window& hitWindow, ScreenPoint point);

} // namespace clawd
