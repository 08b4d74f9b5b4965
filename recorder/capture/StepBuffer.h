#pragma once

#include "recorder/capture/Draft.h"
#include "recorder/capture/GestureContext.h"

namespace clawd {

// The steps so far. Later gestures may take earlier steps back, as filling a field does the click into it.
class StepBuffer {
public:
    struct Entry {
        Step step;
        QString handle; // Of its element, while the application runs.
        bool inTerminal = false;
    };
    QList<Entry> entries;
    Draft draft;

    int numberOf(const Window& window);
    // A step of the episode's window, with the element as its target if there is one.
    Entry entry(Action action, const GestureContext& gestureContext, const SampledElement& element = {});
    // Null if there is no step that far back.
    Entry* last(qsizetype back = 0) {
        return back < entries.size() ? &entries[entries.size() - 1 - back] : nullptr;
    }
    void dropWhile(const std::function<bool(const Entry&)>& isNeedless);
    enum class Secrecy { Plain, Unsure, Password };
    // Adds the step, with a parameter for the text.
    void addTyped(Entry entry, const QString& label, const QString& text, Secrecy secrecy);
    // Every parameter's text, secret or not.
    QMap<QString, QString> typed() const;
    Draft finished() const;

private:
    QHash<WindowId, int> m_numbers;
    QMap<QString, QString> m_typed;
};

} // namespace clawd
