#pragma once

#include "core/safety/Gate.h"
#include "recorder/flow/RunningFlow.h"
#include "recorder/identity/Consequences.h"
#include "recorder/identity/ElementDescription.h"

namespace clawd {

// How well what is on the screen now matches a step's recorded target.
struct StepMatch {
    QString healing;      // What has changed; empty for an exact match.
    bool isGuess = false; // It only stands where the target stood, and is never acted on.
    std::optional<DescribedTarget> repair;
    std::optional<DescribedTarget> dropRepair; // For the destination of a drag.
    std::optional<QString> titleRepair;
    // It has another row or question, which an approval for the recording does not cover.
    bool hasOtherSubject = false;
    bool hidesTypedText = false; // A picture taken after typing would show no secret.
    QString dialog;              // The id of the window or the page's dialog that a written step acts in.
    QString text;                // What its target shows.
    bool isDisabled = false;
    bool isInSheet = false;     // What is typed goes into a spreadsheet's cells.
    qsizetype elementCount = 0; // Of its window. It changes while that is still being filled.
};

struct StepAttempt {
    bool confirmed = false;
    bool wasAlreadySo = false; // Nothing had to be done, so no consequence will follow.
    std::optional<Value> value;
    QString evidence;        // What was seen, or else why that is not enough.
    bool isInDoubt = false;  // The recorded consequence cannot make up for what `evidence` says.
    bool isReadBack = false; // The text is in the field or cell that had the focus, or that was last clicked.
    bool hasLoadFailed = false;
    QString matchedText; // If `value` is only a part of what a pattern has found.
    QString changes;     // What was seen, even if it proves nothing.

    static StepAttempt alreadySo() {
        return {.confirmed = true, .wasAlreadySo = true, .evidence = "it was so already"};
    }
    static StepAttempt of(const Report& report) {
        constexpr qsizetype mostChanges = 3;
        const QString changes = report.changes.mid(0, mostChanges).join("; ");
        return {.confirmed = report.confirmed,
                .evidence = report.confirmed ? changes : report.doubt,
                .isInDoubt = !report.doubt.isEmpty(),
                .isReadBack = report.confirmed && report.heldText,
                .hasLoadFailed = report.hasLoadFailed,
                .changes = changes};
    }
};

// What `StepRunner` needs to replay steps on one surface: the desktop or the browser's pages. One object
// serves one replay, and works on the step that was last given to `begin`.
class ReplayDriver {
public:
    virtual ~ReplayDriver() = default;

    // Fails for a step that could never succeed, and otherwise starts what it needs. The step has this run's
    // values. One that is found by its query gets what was found as its target.
    virtual Status begin(Step& step, RunningFlow& flow, Millis timeout, const Context& context) = 0;
    // One search for the step's window and target. `waited` is the time since the first.
    virtual Result<StepMatch> find(Millis waited, const Context& context) = 0;
    // Does the step to what was just found, with effects through the gate.
    virtual Result<StepAttempt> perform(const Context& context) = 0;
    // Whether to try again after that failure: it may pass, and no input has been sent for this step.
    virtual bool mayRetry(const Error& error) const = 0;

    // What the step's application shows. Right after `find`, it may be what that has read.
    virtual ShownContent content(const Context& context) = 0;
    // An element of the last step's window or tab, as it is now.
    virtual std::optional<Node> control(const QString& handle, const Context& context) const = 0;
    // Around a handler, which may take the focus from a field.
    virtual void noteFocus(const Context& context) = 0;
    virtual void restoreFocus(const Context& context) = 0;

    virtual bool canSee(Consequence::Kind kind) const = 0;
    // One check for the step's recorded consequence.
    virtual ConsequenceCheck checkConsequence(const Context& context) = 0;

    virtual QImage pictureBefore(const Context& context) const = 0;
    // Where the target is in that picture, in its pixels.
    virtual QRectF targetIn(const QImage& before) const = 0;
    virtual QImage pictureAfter(const Context& context) const = 0;
};

} // namespace clawd
