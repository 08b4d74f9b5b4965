#pragma once

#include "core/model/Geometry.h"

#include <QList>
#include <QRegion>
#include <QString>
#include <optional>

namespace clawd {

using WindowId = quint64;

enum class WindowKind {
    Normal,
    Dialog,
    Popup,  // A menu or drop-down list.
    Shell,  // A panel or the desktop's background.
    Notice, // A tooltip, notification or splash screen.
};

struct Window {
    WindowId id = 0;
    WindowId owner = 0; // The window that a dialog belongs to.
    qint64 pid = 0;
    QString process;
    QString appClass; // What the application calls itself to the window system.
    QString title;
    WindowKind kind = WindowKind::Normal;
    ScreenRect bounds;      // What the application draws, without its shadow.
    ScreenRect surface;     // With the shadow.
    ScreenRect frame;       // With the window manager's title bar.
    bool minimized = false; // Or on another workspace.
    bool modal = false;
    bool focused = false;
    bool ours = false; // Belongs to any clawdcursor host: never read, never a target.
    // Set where the application cannot know its place on the screen: the pixels for one of its units.
    std::optional<double> scale;

    bool isApplication() const {
        return id != 0 && !ours && (kind == WindowKind::Normal || kind == WindowKind::Dialog);
    }

    // `[process] "title"`
    QString label() const;
};

// A pointer that captures show. It hides writing from OCR, or passes for some.
struct CursorArtifact {
    ScreenPoint pointer;
    ScreenRect area; // Empty where there is none.
};

struct WindowList {
    QList<Window> all; // Topmost first.
    WindowId focused = 0;
    bool keyboardGrabbed = false;  // Keys go to a menu or the like, wherever the focus is.
    CursorArtifact cursorArtifact; // As last known.

    const Window* find(WindowId id) const;

    // The focused window, unless it is ours.
    const Window* active() const;

    // The open menus and drop-down lists of a window's process, topmost first.
    QList<Window> popupsOf(const Window& window) const;

    // The window that a popup belongs to, or the window itself.
    const Window& hostOf(const Window& window) const;
    const Window& hostOf(const Window&& window) const = delete;

    // What other windows hide of it.
    QRegion coveredPartOf(const Window& window) const;

    // The modal dialog that keeps input from a window, if any.
    const Window* blockerOf(const Window& window) const;

    // Where the pointer hides nothing of these windows, if it does now: at the edge of the one that it is on,
    // or of the menu at `next`, where it is about to go. It keeps to its row or takes that of `next`. A menu's
    // highlight then stays true.
    std::optional<ScreenPoint> placeAside(const QList<Window>& parts,
                                          std::optional<ScreenPoint> next = {}) const;
};

} // namespace clawd
