#pragma once

#include "core/ports/reading/Microphone.h"

namespace clawd {

// Records through the clawdcursor-voice program, which runs only for as long as that takes.
class ProcessMicrophone : public Microphone {
public:
    Result<QByteArray> record(const std::function<bool(std::optional<double>)>& goesOn,
                              const Context& context) override;
};

} // namespace clawd
