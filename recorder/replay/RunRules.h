#pragma once

#include "core/base/Context.h"
#include "core/guides/Recording.h"

namespace clawd {

// What a run, a test or a script adds to a replay. The functions may be empty.
struct RunRules {
    std::function<RunApproval(const Recording&, const Step&)> approvalOf;
    // The step has this run's values. Its input is sent only if this succeeds.
    std::function<Status(const Step&)> beforeInput;
    bool updatesSnapshots = false;
    // When to watch long for a late error, even after a message of success. It would slow every row of a run.
    enum class LongWatch { Never, AfterCommit, Always };
    LongWatch longWatch = LongWatch::AfterCommit;
    // The caller decides what follows, so only a commit is watched afterwards, and no job is shown as running.
    bool isSingleStep = false;
    std::optional<QString> staleText; // What a read gave before the caller's last action. It must change.
    QStringList leftovers;            // What a row that was not stored has typed at a caret.
    QStringList checked; // Parameters that fitted their types before they were spelt for the application.
};

} // namespace clawd
