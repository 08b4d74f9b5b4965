#pragma once

#include "core/guides/Actions.h"
#include "core/guides/Consequence.h"
#include "core/guides/Variables.h"

namespace clawd {

// An action, with what it applies to and what must come of it.
struct Step {
    Action action;
    int window = 0; // In the recording's list, from 1. A step that was written by hand has none.
    std::optional<Fingerprint> target;
    // Without a target, it finds the element. With one, it gives the recorded element another name or row.
    std::optional<TargetQuery> query;
    // From the target's top left: where a click lands if not just anywhere, or a drag's path.
    QList<QPoint> points;
    std::optional<Fingerprint> hoverTarget; // What the pointer must rest on for the target to show.

    Consequence expect;
    QStringList selects; // The rows that a range or an arrow key left selected. {name} stands for a parameter.
    bool mayDiffer = false;  // The application may change the value, or the place may look different.
    bool isCommit = false;   // It submits.
    bool isRisky = false;    // The approval of a run lists it, and covers it.
    bool isOptional = false; // It is skipped if its target is not there.
    std::optional<Millis> timeout;
    QString app;  // Without a window: where this step and the following ones act,
    QString site; // or the site of their page.
    QString thumbnail;

    QString id;     // It stays the same when the recording is edited.
    int number = 0; // These two are not stored.
    int line = 0;   // In its file.
    QJsonObject stored;

    template <typename... Kinds>
    bool is() const {
        return isAnyOf<Kinds...>(action);
    }
    // Null if it is another action.
    template <typename Kind>
    Kind* as() {
        return std::get_if<Kind>(&action);
    }
    template <typename Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&action);
    }

    // What it types, copies or chooses. Null for other actions.
    Template* input();
    const Template* input() const;
    // The name of the parameter or variable that is its whole input; empty if there is none.
    QString parameter() const { return input() ? input()->soleName() : QString(); }
    // The name of the variable that it sets; null if it is no such action.
    QString* variable();
    const QString* variable() const;
    // Empty unless it presses a key.
    KeyChord pressedKey() const { return is<action::Press>() ? as<action::Press>()->key : KeyChord(); }
    bool isLeftClick() const { return is<action::Click>() && as<action::Click>()->button == MouseButton::Left; }
    // One left click, with no key held.
    bool isPlainClick() const;
    // Its own, without those of the steps inside it.
    QList<Template*> templates();
    QStringList namesUsed() const;
    // The lists of steps inside it.
    QList<QList<Step>*> blocks();
    QList<const QList<Step>*> blocks() const;
    void rename(const QString& from, const QString& to);
    // With the values put into its templates.
    Result<Step> filledIn(const Variables& values) const;

    bool isWritten() const { return window == 0; }
    bool takesText() const { return is<action::Fill, action::Type, action::Copy>(); }
    bool onlyReads() const { return is<action::Assert, action::Read>(); }
    // It makes the application do something, which cannot be read back from its own target.
    bool presses() const { return is<action::Click, action::Press, action::Drag, action::Script>(); }
    // The interpreter does it, with no input to any application.
    bool isControl() const;
    // It presses at a point of a canvas, a pane or a bare window, where nothing has a name.
    bool goesByPlace() const;
    // It fills a field, makes a choice or ticks a box, so doing it twice does no harm.
    bool setsValue() const;
    // It sets a value that no later step submits, so the recording has kept what the application said to it.
    bool mayStoreAtOnce() const;
    // It may hand a form's values to the application.
    bool maySubmit() const;
    // It may submit or delete, drops one element on another, or clicks something without a role that may act as
    // a button.
    bool isCommand() const;
    // It is a command after which nothing was seen, so that no change can show that it worked.
    bool lacksEvidence(bool isLast) const;
};

// Steps for what may come at any time.
struct Handler {
    Condition when;
    QList<Step> steps;
    int times = 0; // How often it may run in one replay; 0 for any number.
    int line = 0;
};

// With the values put into its templates. Fails if one of them is empty.
Result<TargetQuery> filledQuery(TargetQuery query, const Variables& values);

} // namespace clawd
