#pragma once

#include "core/base/Result.h"

#include <functional>
#include <thread>

namespace clawd {

// Checks, on a thread of its own, that an X server of ours still answers.
class XServerWatchdog {
public:
    // Calls `failed` once if the server ends or, with `timeout`, freezes. Destroying the watchdog waits for the
    // check that is under way, so call `stop` and end the server first.
    XServerWatchdog(const QString& display, std::function<void(const Error&)> failed);

    void stop() { m_thread.request_stop(); }

private:
    std::jthread m_thread;
};

} // namespace clawd
