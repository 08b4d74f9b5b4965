#pragma once

#include "core/guides/Recording.h"
#include "core/locate/Observer.h"

namespace clawd {

// A fingerprint, with the pictures that go with it.
struct DescribedTarget {
    Fingerprint fingerprint;
    ScreenRect bounds;
    QImage symbol;
    QImage thumbnail; // None where it might show a secret.

    // Makes this the step's target, and puts its pictures into the recording.
    void applyTo(Step& step, Recording& recording) const;
};

// The element that a click at the point is meant for; null if the tree has none there.
// `earlier` is an earlier tree of the same window, if there is one.
const Node* elementAt(const View& view, WindowId hitWindow, ScreenPoint point,
                      const Snapshot* earlier = nullptr);
// `frame` shows the screen as the view does, and may be empty.
DescribedTarget describeElement(const View& view, const Node& node, const Frame& frame);
// Whether that description leads back to the element, in the very view that it was made from.
bool canFindAgain(const View& view, const Node& node, const Frame& frame);
// For a step that reads it: a label's text is the value that is read, so it cannot identify the label.
DescribedTarget describeForReading(const View& view, const Node& node, const Frame& frame);
// Describes the text or icon at the point, where the tree has no element. `hitWindow` is the window or one of
// its popups.
DescribedTarget describePixels(const Observer& observer, const Window& window, const Window& hitWindow,
                               const Frame& frame, ScreenPoint point, const Context& context,
                               bool mayBeField = true);

// What OCR read, as a tree of labels.
View viewOfText(const Window& window, const Window& hitWindow, const ScreenText& text);
// The recording's number for such a window, which is added if it has none.
int numberOf(const Window& window, Recording& recording);
RecordedWindow describeWindow(const Window& window);

// The description of a cell, changed to find it whatever it holds. Nothing if its row has no name.
std::optional<Fingerprint> describedByColumn(Fingerprint cell, const View& view, const Node& node);

} // namespace clawd
