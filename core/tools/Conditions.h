#pragma once

#include "core/guides/Step.h"
#include "core/tools/Tools.h"

namespace clawd {

// Where a condition is looked for.
struct ConditionScope {
    std::optional<qint64> pid =
        0; // Of the elements: 0 for the active application, and none if it has no window.
    QSet<WindowId> ignoredWindows;
    // Which windows count for `window`. By default all that are not minimized.
    std::function<bool(const Window&, const WindowList&)> countsWindow;
    bool isPage = false;           // The elements are those of the current tab.
    QStringList alerts;            // What the page has said in alerts that are closed by now.
    bool isThorough = false;       // OCR also looks for what a tree lacks.
    bool needsSameNumbers = false; // Among the words of a text, 42 is neither -42 nor 42.5.
    bool needsAffirmation = false; // "Booked" is not visible in "Not booked".
    QString snapshotFolder;        // Empty where there can be no snapshot.
    bool updatesSnapshots = false;
};

struct ConditionFinding {
    bool holds = false;
    QString seen; // What is there, as sentences.
    // What a condition that holds has found.
    QStringList texts;
    QStringList dialogs; // By their ids in `ShownContent`.
    std::optional<LocatedElement> element;
    std::optional<Window> window;
};

// One look. A window that cannot be read is an error, and never an absence.
Result<ConditionFinding> checkCondition(const Condition& condition, const Variables& values,
                                        const ConditionScope& scope, const ToolServices& services,
                                        const Context& context);

// `filled` has no placeholders.
Result<Query> locatorQueryOf(const TargetQuery& filled, Purpose purpose);
// What a person would read of it.
QString textOf(const Node& node);

} // namespace clawd
