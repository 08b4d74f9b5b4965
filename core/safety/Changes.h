#pragma once

#include "core/model/Effect.h"
#include "core/safety/Target.h"

namespace clawd {

struct Change {
    enum class Weight {
        Incidental, // Would also follow a dead button: focus on it, its menu closing, another application.
        Doubtful,   // Only the digits of a label changed, as a clock's do.
        Proof,
    };
    QString line;
    Weight weight = Weight::Proof;
    QString key;  // For a doubtful change: which label,
    QString from; // and its text before and after.
    QString to;
};

// What differs between two looks, most telling first. `after.view` may be of no window.
QList<Change> compare(const Effect& effect, const Target& before, const Target& after);

} // namespace clawd
