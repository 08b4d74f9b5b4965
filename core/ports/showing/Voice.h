#pragma once

#include "core/base/Context.h"

namespace clawd {

// Reads text aloud. Safe to call from any thread.
class Voice {
public:
    virtual ~Voice() = default;

    // Returns once the speech has begun. `busy` while other text is being spoken, unless that is interrupted.
    virtual Status say(const QString& text, bool interrupt, const Context& context) = 0;
    virtual void hush() = 0;
};

} // namespace clawd
