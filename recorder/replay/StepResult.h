#pragma once

#include "recorder/identity/ElementDescription.h"

namespace clawd {

struct StepResult {
    enum class Status { Exact, Healed, Failed };

    int number = 0; // From 1.
    Status status = Status::Failed;
    QString sentence;           // With the values that were used, but no secret.
    QString healing;            // What had changed.
    std::optional<Error> error; // What was expected, and what was there.
    // For a healed step the element that was used, for a failed one a guess. It is saved only if accepted.
    std::optional<DescribedTarget> repair;
    std::optional<DescribedTarget> dropRepair; // Likewise for the destination of a drag,
    std::optional<QString> titleRepair;        // and for the title of its window.
    bool verified = false;                     // Its effect was seen, and nothing contradicts it.
    QString evidence;                          // What was seen, or else why that is not enough.
    std::optional<QString> value;              // What it read.
    qint64 milliseconds = 0;
    QByteArray before; // JPEG pictures of its window, if they were asked for.
    QByteArray after;

    bool hasRepair() const { return repair || dropRepair || titleRepair; }
    bool isUnverified() const { return !error && !verified; }
};

// "exact", "healed" or "failed".
QString nameOf(StepResult::Status status);
// `3/7 healed  Click Button "Save": …`
QString lineOf(const StepResult& result, qsizetype total);

} // namespace clawd
