#pragma once

#include "core/guides/Condition.h"

#include <QJsonObject>

namespace clawd {

// What else a command was seen to change. These depend more on the data than its main consequence does, so a
// replay that misses one goes on, and is unverified. In texts, {name} stands for a parameter.
struct SideEffects {
    QStringList appeared; // Messages. All must show, and one must be new.
    QStringList gone;     // Messages, of which one will do.
    QStringList listed;   // Each {name} whose value appeared in a list or a table.
    QStringList kept;     // Each {name} whose value stayed in its field.
    QString disabled;     // The label of a command that became disabled, as Save does.
    bool changesList = false;
    bool changesField = false;
    bool isQuiet = false;     // No message appeared.
    bool keepsStatus = false; // Nothing but numbers changed in the status bar.
    bool endsApplication = false;
    QJsonObject stored;

    bool isEvidence() const {
        return !appeared.isEmpty() || !gone.isEmpty() || !listed.isEmpty() || !disabled.isEmpty() ||
               changesList || changesField;
    }
};

// What was seen to follow a step. In texts, {name} stands for a parameter.
struct Consequence {
    enum class Kind {
        None,
        Opens,  // A window with the title texts[0], which says texts[1] if that is given.
        Closes, // The step's own window.
        Menu,
        Shows, // The texts. One will do for a step that only leads to the next.
        Title, // It becomes texts[0].
        Value, // That of the element labelled texts[0] changes.
        Clipboard,
        Still, // Nothing changed in the accessibility tree.
    };
    Kind kind = Kind::None;
    QStringList texts;
    QStringList errors; // Other texts that appeared and read like errors, so that a replay may meet them too.
    SideEffects also;
    Condition condition; // Written by hand: it must not hold before the step, and must after it.
    QJsonObject stored;

    bool isChange() const { return (kind != Kind::None && kind != Kind::Still) || also.isEvidence(); }
};

} // namespace clawd
