#include "core/safety/Lease.h"

namespace clawd {
namespace {

// Long enough for an ordinary action of another caller to end.
constexpr Millis leaseTimeout = 5s;
constexpr Millis leasePollInterval = 2ms;

} // namespace

Result<Lease::Hold> Lease::acquire(const Context& context) {
    std::unique_lock lock(m_mutex);
    m_waiting.push_back(context.job);
    lock.unlock();
    const auto take = [&] {
        const std::scoped_lock again(m_mutex);
        if (m_depth > 0 ? m_job != context.job : m_waiting.front() != context.job)
            return false;
        m_job = context.job;
        m_holder = context.caller.name;
        ++m_depth;
        return true;
    };
    const Result<bool> taken = context.waitUntil(take, leaseTimeout, leasePollInterval);
    lock.lock();
    std::erase(m_waiting, context.job);
    TRY(taken);
    if (!*taken)
        return Error{ErrorCode::Busy, QString("The desktop is in use by %1.").arg(m_holder),
                     "Try again shortly."};
    return Hold(this, [](Lease* lease) {
        const std::scoped_lock again(lease->m_mutex);
        --lease->m_depth;
    });
}

bool Lease::isHeld() const {
    const std::scoped_lock lock(m_mutex);
    return m_depth > 0;
}

} // namespace clawd
