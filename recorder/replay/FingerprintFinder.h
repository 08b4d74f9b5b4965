#pragma once

#include "core/locate/Locator.h"
#include "recorder/identity/ElementDescription.h"

namespace clawd {

// A step's target as it is now.
struct FingerprintMatch {
    LocatedElement element; // Without a node if only pixels showed it.
    ScreenRect bounds;
    WindowId hitWindow = 0;
    double scale = 1;     // Of the window, against the recording.
    QString healing;      // What has changed; empty for an exact match.
    bool isGuess = false; // Never to be acted on; see Recognition.
    std::optional<DescribedTarget> repair;
    QImage placePicture; // What must be drawn around the recorded point; null if anything may.

    ScreenRect visibleBounds() const { return element.node() ? element.node()->visible : bounds; }
    // A point that was recorded relative to the target.
    ScreenPoint pointAt(QPoint recorded, const Fingerprint& print) const;
};

// Looks for recorded targets. It only reads, so it needs no lease.
class FingerprintFinder {
public:
    // `isForInput` allows a quicker read, since the gate reads the target again.
    FingerprintFinder(const Observer& observer, const Recording& recording, bool isForInput = false)
        : m_observer(observer), m_recording(recording), m_isForInput(isForInput) {}

    // One look. A thorough one also tries what is out of view, and OCR in place of a tree that has gone.
    Result<FingerprintMatch> look(const Fingerprint& print, const WindowList& windows, const Window& window,
                                  bool thorough, const Context& context) const;

private:
    Result<FingerprintMatch> inTree(const Fingerprint& print, const View& view) const;
    Result<FingerprintMatch> inPixels(const Fingerprint& print, const WindowList& windows, const View& view,
                                      const Context& context) const;
    Result<FingerprintMatch> byText(const Fingerprint& print, const WindowList& windows, const View& view,
                                    const Window& hitWindow, const Context& context) const;
    Result<FingerprintMatch> bySymbol(const Fingerprint& print, const View& view,
                                      const Window& hitWindow) const;

    const Observer& m_observer;
    const Recording& m_recording;
    const bool m_isForInput;
};

} // namespace clawd
