#pragma once

#include "core/ports/reading/AppCatalog.h"

// What a top-level window is, from what Windows says about it.
namespace clawd::win {

struct WindowStyle {
    QString className;
    bool hasCaption = false;
    bool hasOwner = false; // One that is on the screen.
    bool isPopup = false;
    bool isTool = false; // It stays on top, off the taskbar or without the focus.
    bool letsClicksThrough = false;
};

WindowKind kindOf(const WindowStyle& style);

// Whether a program runs the files that it is given. Programs go by their file's name, without ".exe".
bool runsCommands(const QString& program);
CommandInput commandInputOf(const QString& program, const QString& className, bool hostsShell);

} // namespace clawd::win
