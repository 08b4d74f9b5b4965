#pragma once

#include "core/model/ShownContent.h"
#include "recorder/capture/Draft.h"
#include "recorder/capture/GestureContext.h"

namespace clawd {

// The steps so far. A later gesture may remove earlier steps: filling a field makes the click into it needless.
class StepBuffer {
public:
    struct Entry {
        Step step;
        QString handle; // Of its element, which is valid while the application runs.
        bool inTerminal = false;
        bool movesInMenu = false; // A key pressed in an open menu.
        bool wasChecked = false;  // By makeStorable.
        // Of a cell: how to find it whatever it holds, for the case that it is then typed into.
        std::optional<Fingerprint> byColumn;
        StepFacts facts;
        Snapshot treeBefore; // Of a press of Tab.
    };
    QList<Entry> entries;
    Draft draft; // Everything but the steps.
    // Before the last effect in a page. It cannot be read behind the page's dialog, and stands still there.
    ShownContent pageContent;

    // The window's number in the recording, to which it is added if need be.
    int numberOf(const Window& window);
    // -1 if no step has been in it.
    int knownNumberOf(const Window& window) const { return m_windowNumbers.value(window.id, -1); }
    // Makes an entry for the gesture's window, with the element as its target if there is one, without adding
    // it.
    Entry entry(const Action& action, const GestureContext& context, const SampledElement& element = {});
    // Null if there is no step that far back.
    Entry* last(qsizetype back = 0) {
        return back < entries.size() ? &entries[entries.size() - 1 - back] : nullptr;
    }
    // Removes entries from the end.
    void dropWhile(const std::function<bool(const Entry&)>& isNeedless);

    // Unsure: typed where a password cannot be told from other text.
    enum class Secrecy { Plain, Unsure, Password };
    // Adds the step, with a parameter for the text.
    void addTyped(Entry entry, const QString& label, const QString& text, Secrecy secrecy);
    // Adds a step at which a replay stops.
    void addUnknown(const GestureContext& context, const QString& cause);
    // A check or a reading for which the person has pointed at something. `value` is what a reading reads now.
    void addPointedStep(const Window& window, const std::function<Result<Step>(Recording&)>& make,
                        const QString& value);
    // Removes the last step, and those that opened its menu.
    void undo();
    // Tells the person, on saving, of something that was left out.
    void addNote(const QString& note);
    // Call it after each gesture. One step that a guide cannot hold would make the whole recording unsavable,
    // so such a step becomes Unknown, and steps past the limit are cut off with a note.
    void makeStorable();

    // Every parameter's text, secret or not.
    QMap<QString, QString> typed() const;
    Draft toDraft() const;

private:
    QHash<WindowId, int> m_windowNumbers;
    QMap<QString, QString> m_typed;
};

} // namespace clawd
