#pragma once

#include "core/base/Context.h"

#include <deque>
#include <memory>
#include <mutex>

namespace clawd {

// Gives the desktop to one job at a time, in the order of asking. A job may take it again while it has it.
class Lease {
public:
    using Hold = Subscription;

    // Waits for its turn, and fails with `busy`, naming the holder, if that takes too long.
    Result<Hold> acquire(const Context& context);
    bool isHeld() const;

private:
    mutable std::mutex m_mutex;
    std::deque<quint64> m_waiting;
    quint64 m_job = 0;
    QString m_holder;
    int m_depth = 0;
};

} // namespace clawd
