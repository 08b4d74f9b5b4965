#pragma once

#include "core/base/Result.h"

namespace clawd {

// One line of `clawdcursor doctor`.
struct Finding {
    QString name;
    bool ok = true;
    QString detail;
    QString fix;
    bool essential = true; // The tools need it.

    static Finding problem(const QString& name, const Error& error) {
        return {name, false, error.message, error.hint};
    }
    // For a Result or a Status.
    template <typename Outcome>
    static Finding of(const QString& name, const Outcome& outcome, const QString& detailIfOk) {
        return outcome ? Finding{name, true, detailIfOk} : problem(name, outcome.error());
    }
};

} // namespace clawd
