#pragma once

#include "core/guides/Template.h"
#include "core/model/Role.h"

#include <optional>

namespace clawd {

// An element as a person would name it.
struct TargetQuery {
    Template name;
    std::optional<Role> role;
    Template row;    // A text in its row.
    Template column; // Its column's header.
    Template within; // The name of a container.
    Template matching{Template::Syntax::Pattern};
    QString selector; // CSS, for a page.

    QList<Template*> templates() { return {&name, &row, &column, &within, &matching}; }
    bool isOnlyName() const { return *this == TargetQuery{name}; }
    bool operator==(const TargetQuery&) const = default;
};

// What checks, branches, loops, handlers and waits ask about. It is data, and never code.
struct Condition {
    enum class Kind {
        None,
        Visible, // These eight are about the target.
        Absent,
        Checked,
        Enabled,
        Selected,
        Focused,
        Shows,    // Its value, or else its name, is texts[0].
        Snapshot, // It and all inside it are as in the file that texts[0] names. Without a target, the window
                  // is.
        Window,   // One has texts[0] in its title.
        Running,  // The application texts[0] has a window.
        Equals,   // These five compare texts[0] with texts[1].
        Contains,
        Matches,
        Less,
        Greater,
        All, // These three are about the parts.
        Any,
        Not,
    };

    Kind kind = Kind::None;
    TargetQuery target;
    QList<Template> texts;
    QList<Condition> parts;

    static Condition visible(const Template& name) { return {Kind::Visible, {name}}; }

    bool isEmpty() const { return kind == Kind::None; }
    bool hasTarget() const { return kind >= Kind::Visible && kind <= Kind::Snapshot; }
    bool hasTargetAndText() const { return kind == Kind::Shows || kind == Kind::Snapshot; }
    bool compares() const { return kind >= Kind::Equals && kind <= Kind::Greater; }
    // It says only that a text is visible, as the checks of format 1 do.
    bool isOnlyVisibleText() const { return kind == Kind::Visible && target.isOnlyName(); }
    // These three take in its parts.
    bool looksAtElements() const;
    bool looksAtScreen() const;
    QList<Template*> templates();
};

} // namespace clawd
