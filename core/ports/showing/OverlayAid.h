#pragma once

#include "core/model/Window.h"

#include <QRegion>

namespace clawd {

// What the overlay needs of the window system and Qt does not offer. For the GUI thread; all in desktop pixels.
class OverlayAid {
public:
    virtual ~OverlayAid() = default;

    struct Surroundings {
        bool blends = false; // Translucent pixels show what lies under them.
        QRegion keepClear;   // The dialogs of every clawdcursor host on this display.

        bool operator==(const Surroundings&) const = default;
    };
    virtual Surroundings surroundings() = 0;

    // From before a window is shown until it is released, window lists and captures leave it out.
    virtual void adopt(WindowId window) = 0;
    virtual void release(WindowId window) = 0;
    // Only this part of the window exists. It counts from the window's corner.
    virtual void cutTo(WindowId window, const QRegion& shape) = 0;
    // Where the screen may show something of the window.
    virtual void setFootprint(WindowId window, const QRegion& footprint) = 0;
};

} // namespace clawd
