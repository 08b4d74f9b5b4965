#pragma once

#include "core/model/Application.h"
#include "core/model/KeyChord.h"
#include "core/model/PageEffect.h"
#include "core/model/Snapshot.h"

#include <variant>

namespace clawd {

// An element that the caller found earlier. The gate looks for it again and trusts nothing else about it.
struct ElementRef {
    WindowId window = 0;
    QString handle;
    QString name;
    ScreenRect bounds; // Where it was, to tell whether it is still moving.
};

enum class Direction { Up, Down, Left, Right };

struct Click {
    ScreenPoint point; // Ignored when there is an element: the gate clicks where it is now.
    MouseButton button = MouseButton::Left;
    int count = 1;
    std::optional<ElementRef> element;
    WindowId window = 0; // If set, a point on any other window is refused.
    Modifiers held;
    std::chrono::milliseconds hold{}; // How long the button stays down, for one plain click.
};

struct Hover {
    ScreenPoint point;
};

struct Scroll {
    ScreenPoint point;
    Direction direction = Direction::Down;
    int notches = 1;
};

struct Drag {
    ScreenPoint from;
    ScreenPoint to;
    QList<ScreenPoint> via; // Corners on the way.
    WindowId window = 0;    // If set, a start on any other window is refused.
};

struct TypeText {
    QString text;
    bool replace = false;
    std::optional<ElementRef> field; // If set, the focus must be in it.
    bool dropsCompletion = false;    // What the field adds and selects after the text is deleted.
    bool mayInsert = false;          // The middle of a long line need not be sent as keys.
};

struct PressKey {
    KeyChord chord;
    // The gate judges only the first press, so this is for keys that just move a highlight or a slider.
    int count = 1;
};

// Asks the application itself, through accessibility.
struct Operate {
    enum class Verb { Invoke, Focus, SetNumber, ScrollIntoView, Expand, SelectText, InsertText };
    ElementRef element;
    Verb verb = Verb::Invoke;
    double number = 0;
    int start = 0; // Of the text to select, in characters.
    int length = 0;
    QString text; // To insert at the caret. It must be ASCII, since toolkits count its length differently.
};

struct FocusWindow {
    WindowId window = 0;
};

struct MinimizeWindow {
    WindowId window = 0;
};

struct WriteClipboard {
    QString text;
};

struct Launch {
    Application application;
};

// Changes nothing, but begins to watch the person's keyboard, which needs their yes.
struct WatchInput {};

// Everything that changes the desktop or the browser. Only the gate performs these.
using Effect = std::variant<Click, Hover, Scroll, Drag, TypeText, PressKey, Operate, FocusWindow,
                            MinimizeWindow, WriteClipboard, Launch, WatchInput, PageEffect>;

template <typename... Kinds, typename Variant>
bool isAnyOf(const Variant& effect) {
    return (std::holds_alternative<Kinds>(effect) || ...);
}

} // namespace clawd
