#pragma once

#include "core/base/Context.h"

namespace clawd {

// Safe to call from any thread but the main one.
class Microphone {
public:
    virtual ~Microphone() = default;

    // A WAV file's bytes. `goesOn` gets the loudness of the last moment, from 0 to 1, or none before the first
    // sound arrives.
    virtual Result<QByteArray> record(const std::function<bool(std::optional<double>)>& goesOn,
                                      const Context& context) = 0;
};

} // namespace clawd
