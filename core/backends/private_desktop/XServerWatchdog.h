#pragma once

#include "core/base/Context.h"

#include <thread>

namespace clawd {

// Watches an X server of ours, on a thread of its own that sleeps until something happens.
class XServerWatchdog {
public:
    // Calls `failed` once: if the server ends or, with `timeout`, if it does not answer after the descriptor
    // `endRequest` has become readable. Until then a frozen server is left alone, since it may recover.
    // Destroying the watchdog waits for a check that is under way, so call `stop` and end the server first.
    XServerWatchdog(const QString& display, qint64 server, int endRequest,
                    std::function<void(const Error&)> failed);

    void stop() { m_thread.request_stop(); }

private:
    std::jthread m_thread;
};

} // namespace clawd
