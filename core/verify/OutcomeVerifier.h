#pragma once

#include "core/base/Context.h"
#include "core/verify/Observation.h"

#include <QCache>

namespace clawd {

// With more new texts than this another view has opened, whose words are no answer to the input.
constexpr qsizetype mostTextsOfAnswer = 5;

struct Outcome {
    bool confirmed = false;
    bool contradicted = false; // The right result is known, and the surface shows another.
    QString errorText;         // A new text that reports an error. The outcome is then never confirmed.
    QList<Change> changes;     // Without labels that change by themselves.

    // The error, as a line of a reply.
    QStringList errorLines() const;
};

// Decides whether an input took effect. Every wait for the result of an input, on any surface, is this class's.
// An instance remembers which labels change by themselves, and is used by one thread at a time.
class OutcomeVerifier {
public:
    // Applications show a reaction within this time, if they show one at all.
    static constexpr Millis usualTimeout = 500ms;

    struct Timing {
        Millis timeout = usualTimeout; // With zero there is exactly one observation.
        Millis interval = 10ms;
        // While the surface is still taking input the timeout starts again, up to this time in all.
        Millis longestInput = 0ms;
    };

    using Observe = std::function<Result<Observation>()>;
    // Returns at the first proof, or when the time is up without one.
    Result<Outcome> await(const Observe& observe, const Timing& timing, const Context& context);

    // For a caller that knows the right result: true once it is there.
    static Result<bool> awaitExpected(const std::function<bool()>& isAsExpected, Millis timeout,
                                      const Context& context);

private:
    using DoubtfulChanges = QHash<QString, Change>;
    // Drops the changes of ticking labels, and makes proof of the doubtful ones that have held. The rest go
    // into `doubts`.
    void settleDoubts(QList<Change>& changes, DoubtfulChanges& doubts, bool isLastObservation);

    static constexpr qsizetype mostLabels = 1000;
    QCache<QString, bool> m_ticking{mostLabels};   // Labels whose digits were seen to change by themselves.
    QCache<QString, QString> m_steady{mostLabels}; // The last text of labels that changed only after an input.
};

} // namespace clawd
