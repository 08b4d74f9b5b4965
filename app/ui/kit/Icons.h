#pragma once

#include "app/inspect/Tone.h"

#include <QIcon>

namespace clawd {

enum class Glyph {
    Pointer,
    Pick,
    Freeze,
    Refresh,
    Stop,
    Pause,
    Run,
    Settings,
    Search,
    Copy,
    Keyboard,
    ZoomIn,
    ZoomOut,
    Fit,
    Window,
    Good,
    Warning,
    Lock,
    List,
    Clock,
    Record,
    RunOne,
    RunTo,
    Up,
    Left,
    Right,
    Table,
    Down,
    Trash,
    Undo,
    Redo,
    Add,
    Pencil,
    Import,
    Export,
    Book,
    Chat,
    Microphone,
};

// Drawn when they are painted, so they are sharp at any scale and follow the theme.
QIcon iconOf(Glyph glyph, Tone tone = Tone::Plain);
QIcon iconOf(Glyph glyph, const QColor& colour);
// Grey while actions are paused.
QIcon productIcon(bool paused = false);

} // namespace clawd
