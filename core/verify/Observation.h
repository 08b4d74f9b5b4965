#pragma once

#include <QStringList>
#include <optional>

namespace clawd {

// One difference between the moment before an input and a moment after it.
struct Change {
    enum class Weight {
        Incidental, // Would also follow a dead button: focus on it, its menu closing, another application.
        Doubtful,   // Only the digits or dots of a label changed, as those of a clock or an animation do.
        Proof,
    };

    QString line; // As the reply gives it.
    Weight weight = Weight::Proof;
    // For a doubtful change: which label it is, and its text before and after.
    QString key;
    QString from;
    QString to;
    QStringList newTexts; // What the application says now, and did not before.
};

// What a surface shows at one moment after an input.
struct Observation {
    QList<Change> changes;
    // Set where the right result is known, such as the text that a field must hold. It overrules the changes.
    std::optional<bool> isAsExpected;
    bool isTakingInput = false; // The field's text has changed since the last observation.
    bool isIncomplete = false;  // The content is still being built, so the changes may be only a part.
    bool isFinal = false;       // Further observations cannot add anything.
};

} // namespace clawd
