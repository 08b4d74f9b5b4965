#pragma once

#include "recorder/capture/Gestures.h"

namespace clawd {

// One gesture in an application's window, with the glances around it.
struct Episode {
    const Gesture& gesture;
    const Gesture& next;
    Clock::time_point previousEnd; // Of the gesture before.
    Window window;
    Window surface; // The window, or the popup of it that was hit.
    Glances glances;

    // The last that ended before the gesture.
    const Glance* before() const;
    // That one, if it also began after the gesture before.
    const Glance* freshBefore() const;
    // Those that ended between its beginning and the next gesture's, latest first.
    QList<const Glance*> during() const;
    // The last that lies wholly between the two.
    const Glance* settled() const;
    // The first few that ended after the next gesture had begun.
    QList<const Glance*> later() const;
};

// An element, in the glance that shows it.
struct Seen {
    const Glance* glance = nullptr;
    const Node* node = nullptr;

    explicit operator bool() const { return node != nullptr; }
};

// What the point showed at that moment, by a tree that is known to have been true then. Null if there is none.
Seen seenAt(const Glances& glances, const Moment& moment, const Window& surface, ScreenPoint point);

} // namespace clawd
