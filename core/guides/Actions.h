#pragma once

#include "core/base/Clock.h"
#include "core/guides/Condition.h"
#include "core/guides/Fingerprint.h"
#include "core/model/Effect.h"

#include <QMap>

#include <variant>

namespace clawd {

struct Step;

// What a step can do. A new action needs its keys in ActionKeys.h, its words in Sentences.cpp and
// Instructions.cpp, and a case in each driver that can do it.
namespace action {

// Something was done that cannot be replayed, so a replay stops here.
struct Unknown {
    QString cause;
};
struct Launch {
    Template application;
    QList<Template> arguments;
};
struct Focus {
    Template window; // An application or part of a title, if the step has no recorded window.
};
struct Minimize {};
struct Click {
    MouseButton button = MouseButton::Left;
    int count = 1;
    KeyChord held;
    Millis hold = 0ms; // Some buttons open a menu only if they are kept down.
};
struct Hover {};
struct Scroll {
    Direction direction = Direction::Down;
    int notches = 1;
    int pixels = 0; // In a page.
};
struct Drag {
    std::optional<Fingerprint> dropTarget;
    int dropWindow = 0;
    std::optional<TargetQuery> to;
};
// Replaces a field's content.
struct Fill {
    Template text;
    QString becomes; // What the field was seen to make of the text, such as "-{amount}".
};
// At the caret.
struct Type {
    Template text;
    Millis delay = 0ms;         // After each key, for an application that drops fast ones.
    bool overSelection = false; // It is meant to replace a selected text, such as the result of a search.
};
struct Press {
    KeyChord key;
    int count = 1;
};
struct Select {
    Template choice;
};
struct Check {
    Template state; // Whatever `truthIn` reads.

    static Check to(bool checked) { return {Template::literal(checked ? "true" : "false")}; }
    bool isChecked() const;
};
// Puts text on the clipboard.
struct Copy {
    Template text;
};
struct Assert {
    Condition condition;
};
struct Read {
    enum class What { Text, Value, State, List, Table, Clipboard };

    QString into;
    What what = What::Text;
    bool mayRepeat = false; // The text may be the same as before the last click or key.
};

// These three are for pages only.
struct Navigate {
    Template address;
};
struct Tab {
    Template
        address; // In a recorded step: what to open if no tab fits. Otherwise part of a title or an address.
};
struct Script {
    QString source; // No template, since a value must not become code.
};

// The interpreter does the rest itself.
struct Set {
    QString name;
    Template value;
    Template matching{Template::Syntax::Pattern}; // Only its first group is kept.
};
struct If {
    Condition condition;
    QList<Step> then;
    QList<Step> otherwise;
};
struct Repeat {
    Template times;
    Condition until;
    int most = 0; // Rounds, with `until`.
    QString counter;
    QList<Step> steps;
};
struct ForEach {
    Template over;         // A list, a table or a text of lines,
    QList<Template> items; // or else these.
    QString item;
    QList<Step> steps;
};
struct Call {
    QString flow; // A recording's name, or a file.
    QMap<QString, Template> inputs;
};
struct Ask {
    Template question;
    QString into; // Without it, the person only says when they are done.
    bool isSecret = false;
    Condition until; // It ends the wait too.
};
struct Stop {
    enum class Ending { Done, Skipped, Rejected };

    Ending ending = Ending::Done;
    Template reason;
};

} // namespace action

// Those up to Script are in format 1.
using Action =
    std::variant<action::Unknown, action::Launch, action::Focus, action::Click, action::Fill, action::Type,
                 action::Press, action::Select, action::Check, action::Scroll, action::Drag, action::Assert,
                 action::Read, action::Copy, action::Minimize, action::Navigate, action::Tab, action::Script,
                 action::Hover, action::Set, action::If, action::Repeat, action::ForEach, action::Call,
                 action::Ask, action::Stop>;

QString nameOf(const Action& action);
QString nameOf(action::Stop::Ending ending);

} // namespace clawd
