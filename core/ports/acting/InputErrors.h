#pragma once

#include "core/base/Context.h"

namespace clawd {

// How long input waits for a person to release a modifier or a button, and the error after that.
constexpr Millis heldKeyTimeout = 5s;
inline Error keyIsHeld() {
    return {ErrorCode::Busy, "A modifier key or mouse button is being held down.",
            "Try again once it is released."};
}

// Says how much of a text had gone out before an error.
inline Error withTypingProgress(qsizetype done, qsizetype total, const Error& error) {
    const QString progress = done == 0 ? QString("No key was sent.")
                                       : QString("%1 of %2 characters were sent.").arg(done).arg(total);
    return {error.code, error.message + ' ' + progress, error.hint};
}

} // namespace clawd
