#pragma once

#include "recorder/identity/ElementDescription.h"

namespace clawd {

struct StepResult {
    // The last two are for a person who is led through the steps: they did it, or had it done.
    enum class Status { Exact, Healed, Failed, Skipped, Done, Helped };

    // What speaks against a step that is unverified.
    enum class Doubt {
        None,     // Only that no sign of success was seen.
        NoAnswer, // Nothing in its window has changed, or not the number that had to.
        Message,  // One that nothing expects has appeared.
        Contrary, // The application has closed, lost a value, or shown an error page.
    };

    int number = 0; // From 1,
    int total = 0;  // of so many in its flow.
    QString id;
    QString flow;  // The name of the called flow that the step is in; empty for the one that was asked for.
    int depth = 0; // Within branches, loops, calls and handlers.
    bool isCommit = false;
    bool isWritten = false;
    Status status = Status::Failed;
    QString sentence;           // With the values that were used, but no secret.
    QString healing;            // What had changed.
    std::optional<Error> error; // What was expected, and what was there.
    // For a healed step the element that was used, for a failed one a guess. It is saved only if accepted.
    std::optional<DescribedTarget> repair;
    std::optional<DescribedTarget> dropRepair;   // Likewise for the destination of a drag,
    std::optional<QString> titleRepair;          // and for the title of its window.
    std::shared_ptr<const Recording> newHandler; // It has one, which is how the person answered a dialog.
    bool verified = false;                       // Its effect was seen, and nothing contradicts it.
    QString evidence;                            // What was seen, or else why that is not enough.
    Doubt doubt = Doubt::None;
    bool refusesValue = false;    // It failed since a control did not take its value.
    QString expected;             // What must follow it.
    std::optional<QString> value; // What it read.
    qint64 milliseconds = 0;
    QByteArray before; // JPEG pictures of its window, if they were asked for.
    QByteArray after;
    QRectF mark; // Its target, in fractions of the picture before.

    bool hasRepair() const { return repair || dropRepair || titleRepair || newHandler; }
    bool isUnverified() const { return !error && !verified; }
};

// Such as "exact".
QString nameOf(StepResult::Status status);
// `3/7 healed  Click Button "Save": …`
QString lineOf(const StepResult& result);

} // namespace clawd
